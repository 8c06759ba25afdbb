#include "ui/jobs/job_runner.h"

#include "ui/jobs/job_channel.h"

namespace houghlens {

JobRunner::JobRunner(Mode mode) : m_mode(mode)
{
    // Threads are created on demand. The limit is high so that a click never queues behind a long job.
    m_pool.setMaxThreadCount(64);
}

bool JobRunner::isIdle() const
{
    return std::ranges::none_of(m_channels, &JobChannel::isRunning);
}

bool JobRunner::hasInteractiveJobs() const
{
    return std::ranges::any_of(m_channels, [](const JobChannel* channel) {
        return channel->isRunning() && channel->getOptions().title.isEmpty();
    });
}

bool JobRunner::hasOutputJobs() const
{
    return std::ranges::any_of(m_channels, [](const JobChannel* channel) {
        return channel->isRunning() && channel->getOptions().writesOutput;
    });
}

void JobRunner::post(quint64 jobId, std::function<void(JobChannel&)> action)
{
    QMetaObject::invokeMethod(
        this,
        [this, jobId, action = std::move(action)] {
            const auto channel = std::ranges::find(std::as_const(m_channels), jobId, &JobChannel::m_jobId);
            if (channel != m_channels.cend()) {
                action(**channel);
            }
        },
        Qt::QueuedConnection);
}

} // namespace houghlens
