#include "core/base/parallel.hpp"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace flipsheet::core {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex failure_lock;
    std::exception_ptr failure;
    std::size_t failed_at = count;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            try {
                work(i);
            } catch (...) {
                next = count;
                const std::scoped_lock lock{failure_lock};
                if (i < failed_at) std::tie(failed_at, failure) = std::pair{i, std::current_exception()};
            }
        }
    };

    // The caller works too, and only idle threads join it, so nested calls cannot deadlock.
    QThreadPool* pool = QThreadPool::globalInstance();
    QSemaphore done;
    int started = 0;
    const auto help = [&] {
        drain();
        done.release();
    };
    while (started + 1 < pool->maxThreadCount() && static_cast<std::size_t>(started) + 1 < count &&
           pool->tryStart(help))
        ++started;
    drain();
    done.acquire(started);
    if (failure) std::rethrow_exception(failure);
}

}  // namespace flipsheet::core
