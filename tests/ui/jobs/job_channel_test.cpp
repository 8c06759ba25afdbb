#include "tests/support/testing.h"
#include "ui/jobs/job_channel.h"

#include <QSemaphore>

namespace houghlens {

class JobChannelTest : public QObject {
    Q_OBJECT

    QSemaphore m_started;
    QSemaphore m_released;
    QList<int> m_results;

    /// Work that blocks until m_released is released.
    auto makeBlockingWork(int result)
    {
        return [this, result](const Context&) {
            m_started.release();
            m_released.acquire();
            return result;
        };
    }

    static auto makeWork(int result)
    {
        return [result](const Context&) { return result; };
    }

    auto makeRecorder()
    {
        return [this](int result) { m_results.append(result); };
    }

    void releaseAndDrain(JobRunner& runner)
    {
        m_released.release();
        QTRY_VERIFY(runner.isIdle());
        runner.waitForWorkers();
        QCoreApplication::processEvents();
    }

private Q_SLOTS:
    void init() { m_results.clear(); }

    void newerJobDiscardsTheOlderResult()
    {
        JobRunner runner;
        JobChannel channel(runner);
        channel.start(makeBlockingWork(1), makeRecorder());
        m_started.acquire();
        channel.start(makeWork(2), makeRecorder());
        releaseAndDrain(runner);
        QCOMPARE(m_results, QList{2});
    }

    void coalescingDeliversTheRunningAndTheLatestRequest()
    {
        JobRunner runner;
        JobChannel channel(runner);
        channel.startCoalesced(makeBlockingWork(1), makeRecorder());
        m_started.acquire();
        channel.startCoalesced(makeWork(2), makeRecorder());
        channel.startCoalesced(makeWork(3), makeRecorder());
        releaseAndDrain(runner);
        QCOMPARE(m_results, (QList{1, 3}));
    }

    void invalidatingSignalDiscardsRunningAndPendingRequests()
    {
        JobRunner runner;
        JobChannel channel(runner);
        JobChannel otherChannel(runner);
        QObject source;
        channel.cancelOn(source, &QObject::objectNameChanged);
        channel.start(makeBlockingWork(1), makeRecorder());
        m_started.acquire();
        channel.startCoalesced(makeWork(2), makeRecorder());
        otherChannel.start(makeWork(3), makeRecorder());
        source.setObjectName("changed");
        releaseAndDrain(runner);
        QCOMPARE(m_results, QList{3});
    }

    void destroyedChannelDeliversNothing()
    {
        JobRunner runner;
        {
            JobChannel channel(runner);
            channel.start(makeBlockingWork(1), makeRecorder());
            m_started.acquire();
        }
        releaseAndDrain(runner);
        QVERIFY(m_results.isEmpty());
    }
};

HOUGHLENS_TEST(JobChannelTest)

} // namespace houghlens

#include "job_channel_test.moc"
