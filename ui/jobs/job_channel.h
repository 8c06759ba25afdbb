#pragma once

#include "engine/core/context.h"
#include "ui/jobs/job_runner.h"

namespace houghlens {

struct JobChannelOptions {
    QString title; ///< If not empty, the status bar shows it with the progress and a Cancel button.
    bool writesOutput = false; ///< The user confirms before quitting during such a job.
};

/// Runs one job at a time off the UI thread; the latest request wins. Different channels run concurrently.
/// Work captures values only. Callbacks may capture the channel's owner, because destruction cancels the job.
class JobChannel : public QObject {
    Q_OBJECT

public:
    using FailureCallback = std::function<void(const QString&)>;

    explicit JobChannel(JobRunner& runner, JobChannelOptions options = {});
    ~JobChannel() override;

    /// Cancels the running job, calls `work(context)` on a worker, and then `onResult(result)` on this
    /// thread. An error goes to `onFailure`, or else to JobRunner::failed().
    template <class Work, class ResultCallback>
    void start(Work work, ResultCallback onResult, FailureCallback onFailure = {})
    {
        cancel();
        launch({bindResult(std::move(work), std::move(onResult)), std::move(onFailure)});
    }

    /// Like start(), but the running job completes first, and only the latest waiting request is kept. A
    /// continuous stream of requests, such as a drag, thus keeps producing results.
    template <class Work, class ResultCallback>
    void startCoalesced(Work work, ResultCallback onResult)
    {
        Request request{bindResult(std::move(work), std::move(onResult)), {}};
        if (isRunning()) {
            m_pendingRequest = std::move(request);
        } else {
            launch(std::move(request));
        }
    }

    void cancel();

    /// Declares a signal that invalidates this channel's jobs.
    template <class Sender, class Signal>
    void cancelOn(const Sender& sender, Signal signal)
    {
        connect(&sender, signal, this, &JobChannel::cancel);
    }

    bool isRunning() const { return m_jobId != 0; }
    const JobChannelOptions& getOptions() const { return m_options; }

Q_SIGNALS:
    /// A job started or ended.
    void changed();
    void progressed(const QString& text, double fraction);

private:
    friend class JobRunner;

    using Completion = std::function<void()>;
    using Task = std::function<Completion(const Context&)>;
    struct Request {
        Task task;
        FailureCallback onFailure;
    };

    template <class Work, class ResultCallback>
    static Task bindResult(Work work, ResultCallback onResult)
    {
        return
            [work = std::move(work), onResult = std::move(onResult)](const Context& context) -> Completion {
                return [onResult, result = std::make_shared<decltype(work(context))>(work(context))] {
                    onResult(std::move(*result));
                };
            };
    }

    void launch(Request request);
    Context createContext() const;
    void finish(const Completion& completion);

    JobRunner& m_runner;
    JobChannelOptions m_options;
    quint64 m_jobId = 0; ///< 0 while idle.
    Context m_context;
    std::optional<Request> m_pendingRequest;
};

} // namespace houghlens
