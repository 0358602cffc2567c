#include "ui/model/jobs.hpp"

#include "ui/model/wording.hpp"

namespace flipsheet::ui {

bool Jobs::Job::report(double done) {
    fraction = done;
    if (done >= 1 && !cancelled && !title.isEmpty()) committed = true;
    return goes_on();
}

Jobs::Jobs() { pool_.setMaxThreadCount(threads); }

Jobs::~Jobs() {
    for (const auto& job : running_)
        if (job->title.isEmpty()) job->cancelled = true;
    pool_.waitForDone();
}

std::shared_ptr<Jobs::Job> Jobs::run(const QString& title, Work work) {
    auto job = running_.emplace_back(std::make_shared<Job>());
    job->title = title;
    pool_.start([this, job, work = std::move(work)] {
        Finish result;
        try {
            result = work(std::bind_front(&Job::report, job));
        } catch (const std::exception&) {
            result = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        QMetaObject::invokeMethod(
            this, [this, job, result] { finish(job, result); }, Qt::QueuedConnection);
    });
    Q_EMIT changed();
    return job;
}

std::shared_ptr<Jobs::Job> Jobs::shown() const {
    for (const auto& job : running_)
        if (!job->title.isEmpty()) return job;
    return {};
}

void Jobs::finish(const std::shared_ptr<Job>& job, const Finish& result) {
    std::erase(running_, job);
    try {
        if (result && job->goes_on()) result();
    } catch (const std::exception& error) {
        Q_EMIT failed(words_for(error));
    }
    Q_EMIT changed();
}

}  // namespace flipsheet::ui
