#pragma once

#include "core/base/notes.hpp"

#include <QThreadPool>

#include <atomic>
#include <memory>

namespace flipsheet::ui {

/// Runs long work off the interface thread.
class Jobs : public QObject {
    Q_OBJECT
public:
    using Finish = std::function<void()>;
    /// Runs on another thread, so it must own what it uses. What it returns is run on the interface thread.
    using Work = std::function<Finish(const core::Progress&)>;
    struct Job {
        QString title;  ///< Empty for work that the user is not waiting for.
        std::atomic<bool> cancelled = false;
        std::atomic<double> fraction = 0;
        std::atomic<bool> committed = false;

        bool goes_on() const { return committed || !cancelled; }
        /// Its `Progress`.
        bool report(double done);
    };

    /// Enough that a short job never waits behind a long one.
    static constexpr int threads = 8;

    Jobs();
    /// Waits for the jobs that have a title, and cancels the others.
    ~Jobs() override;

    /// A job that is cancelled does not finish. One with a title changes files only after it has reported a progress of
    /// 1, and from then on it is too late to cancel it.
    std::shared_ptr<Job> run(const QString& title, Work work);
    /// The oldest running job that has a title, if any.
    std::shared_ptr<Job> shown() const;
    bool idle() const { return running_.empty(); }

Q_SIGNALS:
    void changed();
    void failed(const QString& reason);

private:
    void finish(const std::shared_ptr<Job>& job, const Finish& result);

    std::vector<std::shared_ptr<Job>> running_;
    QThreadPool pool_;
};

}  // namespace flipsheet::ui
