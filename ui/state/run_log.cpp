#include "ui/state/run_log.h"

#include "engine/io/messages.h"

namespace houghlens {

RunLog::RunLog(const DatasetState& datasetState, JobRunner& jobs) : m_datasetState(datasetState), m_jobs(jobs)
{
    connect(&datasetState, &DatasetState::labelsChanged, this, &RunLog::refresh);
}

void RunLog::refresh()
{
    using RunStatuses = std::pair<std::vector<TrainingRun>, std::set<int>>;
    m_jobs.start(
        [dataset = m_datasetState.getData().dataset](const Context& context) {
            const std::vector<TrainingRun> runs = RunStore(*dataset).listRuns();
            return RunStatuses{runs,
                               findOutdatedRuns(runs, selectPart(dataset, {}, Purpose::Training), context)};
        },
        [this](RunStatuses checked) {
            std::tie(m_runs, m_outOfDate) = std::move(checked);
            Q_EMIT changed();
        });
}

} // namespace houghlens
