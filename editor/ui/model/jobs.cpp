#include "ui/model/jobs.hpp"

namespace flipsheet::ui {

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
            result = work([job](double fraction) {
                job->fraction = fraction;
                if (fraction >= 1 && !job->cancelled && !job->title.isEmpty()) job->committed = true;
                return job->committed || !job->cancelled;
            });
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
        if (result && (job->committed || !job->cancelled)) result();
    } catch (const std::exception& error) {
        Q_EMIT failed(QString::fromUtf8(error.what()));
    }
    Q_EMIT changed();
}

}  // namespace flipsheet::ui
