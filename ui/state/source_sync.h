#pragma once

#include "ui/jobs/job_channel.h"
#include "ui/state/editor.h"

#include <QTimer>

namespace houghlens {

/// Merges the open data set's source files when they change, and writes edits back to them. It polls, because
/// a data set can have more files than the system can watch, and network file systems send no events.
class SourceSync : public QObject {
    Q_OBJECT

public:
    SourceSync(Editor& editor, DatasetState& datasetState, JobRunner& jobs);

    void writeBack();

Q_SIGNALS:
    void reported(const QString& message);

private:
    void pollSource();

    Editor& m_editor;
    QTimer m_timer;
    std::uint64_t m_polledSignature = 0;
    std::uint64_t m_unreadableSignature = 0;
    JobChannel m_pollJobs;
    JobChannel m_writeJobs;
};

} // namespace houghlens
