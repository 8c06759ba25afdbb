#pragma once

#include "engine/workflows/training_runs.h"
#include "ui/jobs/job_channel.h"
#include "ui/state/dataset_state.h"

#include <set>

namespace houghlens {

/// The stored runs of the open data set, and whether its labels have changed since each.
class RunLog : public QObject {
    Q_OBJECT

public:
    RunLog(const DatasetState& datasetState, JobRunner& jobs);

    static QString formatRunName(int runNumber) { return tr("run %1").arg(runNumber); }

    /// Oldest first.
    const std::vector<TrainingRun>& getRuns() const { return m_runs; }
    bool isOutOfDate(int number) const { return m_outOfDate.contains(number); }
    /// There must be a data set.
    RunStore getStore() const { return RunStore(*m_datasetState.getData().dataset); }

    /// Reads the list again, and checks it against the labels.
    void refresh();

Q_SIGNALS:
    void changed();

private:
    const DatasetState& m_datasetState;
    JobChannel m_jobs;
    std::vector<TrainingRun> m_runs;
    std::set<int> m_outOfDate;
};

} // namespace houghlens
