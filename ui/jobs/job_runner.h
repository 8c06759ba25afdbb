#pragma once

#include <QList>
#include <QObject>
#include <QThreadPool>
#include <functional>

namespace houghlens {

class JobChannel;

/// The thread pool that all job channels share. It must outlive them.
class JobRunner : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        Threaded,
        Synchronous ///< For code that is already on a worker: jobs complete in start(), and errors propagate.
    };

    explicit JobRunner(Mode mode = Mode::Threaded);
    /// Waits for the cancelled jobs that are still running.
    ~JobRunner() override { waitForWorkers(); }

    const QList<JobChannel*>& getChannels() const { return m_channels; }
    bool isIdle() const;
    /// Whether a job without a progress indicator is running. Such jobs update the shown image.
    bool hasInteractiveJobs() const;
    /// Whether quitting would discard the output of a running job.
    bool hasOutputJobs() const;
    /// Blocks until all workers have returned, including those of cancelled jobs.
    void waitForWorkers() { m_pool.waitForDone(); }

Q_SIGNALS:
    void warningReported(const QString& message);
    void failed(const QString& message);
    /// A job started or ended in any channel.
    void changed();

private:
    friend class JobChannel;

    /// Calls `action` on this object's thread, unless the job has been cancelled by then.
    void post(quint64 jobId, std::function<void(JobChannel&)> action);

    Mode m_mode;
    QList<JobChannel*> m_channels;
    quint64 m_lastJobId = 0;
    QThreadPool m_pool;
};

} // namespace houghlens
