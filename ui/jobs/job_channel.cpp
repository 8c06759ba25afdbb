#include "ui/jobs/job_channel.h"

#include "engine/core/stopwatch.h"
#include "ui/report/error_text.h"
#include "ui/report/progress_text.h"

namespace houghlens {

JobChannel::JobChannel(JobRunner& runner, JobChannelOptions options)
    : m_runner(runner), m_options(std::move(options))
{
    runner.m_channels.append(this);
    connect(this, &JobChannel::changed, &runner, &JobRunner::changed);
}

JobChannel::~JobChannel()
{
    m_context.requestStop();
    m_runner.m_channels.removeOne(this);
}

void JobChannel::cancel()
{
    m_pendingRequest.reset();
    if (isRunning()) {
        m_jobId = 0;
        m_context.requestStop();
        Q_EMIT changed();
    }
}

Context JobChannel::createContext() const
{
    constexpr double minReportIntervalSeconds = 0.05;
    const auto onProgress = [runner = &m_runner, jobId = m_jobId, stopwatch = Stopwatch(),
                             lastReportSeconds = -1.0](const Progress& progress) mutable {
        const double seconds = stopwatch.getElapsedSeconds();
        if (seconds - lastReportSeconds > minReportIntervalSeconds) {
            lastReportSeconds = seconds;
            runner->post(jobId, [progress, seconds](JobChannel& channel) {
                Q_EMIT channel.progressed(formatProgress(progress, seconds), progress.fraction);
            });
        }
    };
    const auto onWarning = [runner = &m_runner, jobId = m_jobId](const Message& message) {
        runner->post(jobId, [runner, message](JobChannel&) {
            Q_EMIT runner->warningReported(translateMessage(message));
        });
    };
    return {onProgress, onWarning};
}

void JobChannel::launch(Request request)
{
    if (m_runner.m_mode == JobRunner::Mode::Synchronous) {
        request.task({})();
        return;
    }
    m_jobId = ++m_runner.m_lastJobId;
    m_context = createContext();
    m_runner.m_pool.start(
        [runner = &m_runner, jobId = m_jobId, context = m_context, request = std::move(request)] {
            Completion completion;
            try {
                context.throwIfStopped();
                completion = request.task(context);
            } catch (const Cancelled&) {
                return;
            } catch (const std::exception& error) {
                completion = [runner, onFailure = request.onFailure,
                              message = formatError(error, FrontEnd::Window)] {
                    if (onFailure) {
                        onFailure(message);
                    } else {
                        Q_EMIT runner->failed(message);
                    }
                };
            }
            runner->post(jobId, [completion](JobChannel& channel) { channel.finish(completion); });
        });
    Q_EMIT changed();
}

void JobChannel::finish(const Completion& completion)
{
    m_jobId = 0;
    // The pending request starts first, so that a request made by `completion` supersedes it.
    if (std::optional<Request> next = std::exchange(m_pendingRequest, std::nullopt)) {
        launch(std::move(*next));
    }
    completion();
    Q_EMIT changed();
}

} // namespace houghlens
