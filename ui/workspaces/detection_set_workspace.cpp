#include "ui/workspaces/detection_set_workspace.h"

namespace houghlens {

DetectionSetWorkspace::DetectionSetWorkspace(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session)
{
    connect(&session.getEvaluations(), &EvaluationState::setsChanged, this,
            &DetectionSetWorkspace::scheduleRefresh);
    connect(&session.getEvaluations(), &EvaluationState::sharingChanged, this,
            &DetectionSetWorkspace::scheduleRefresh);
    connect(&session.getModelState(), &ModelState::thresholdChanged, this,
            &DetectionSetWorkspace::scheduleRefresh);
    connect(&session.getDetectAllJobs(), &JobChannel::changed, this, &DetectionSetWorkspace::scheduleRefresh);

    const auto startIfVisible = [this] {
        if (isVisible()) {
            startWork();
        }
    };
    for (const auto signal :
         {&DatasetState::labelsChanged, &DatasetState::dataChanged, &DatasetState::classFilterChanged}) {
        connect(&session.getDatasetState(), signal, this, startIfVisible, Qt::QueuedConnection);
    }
    connect(&session.getModelState(), &ModelState::modelChanged, this, startIfVisible, Qt::QueuedConnection);
}

void DetectionSetWorkspace::startWork()
{
    const DatasetState& datasetState = m_session.getDatasetState();
    const ModelState& modelState = m_session.getModelState();
    if (modelState.getActive() && datasetState.getData().dataset &&
        !m_session.getEvaluations().getCurrentSet() && !m_session.getDetectAllJobs().isRunning()) {
        m_session.detectAllImages();
    }
}

std::shared_ptr<const Evaluation> DetectionSetWorkspace::getEvaluation() const
{
    return m_session.getEvaluations().getShownEvaluation(m_session.getEvaluations().getCurrentSet());
}

QString DetectionSetWorkspace::getNoEvaluationHint() const
{
    const DetectionSet* set = m_session.getEvaluations().getCurrentSet();
    if (set && !set->errorMessage.isEmpty()) {
        return set->errorMessage;
    }
    if (set && set->evaluation) {
        return tr("The model lacks the chosen class, or this split has no ground truth for it.");
    }
    if (!m_session.getModelState().getActive() || !m_session.getDatasetState().getData().dataset) {
        return tr(
            "This needs labelled images and a model. Open a data set, then press Train or open a model.");
    }
    return m_session.getDetectAllJobs().isRunning()
               ? tr("Detecting in all images of the split…")
               : tr("Press Detect All to score the model on this split.");
}

void DetectionSetWorkspace::showEvent(QShowEvent* /*event*/)
{
    startWork();
    if (std::exchange(m_isStale, false)) {
        refresh();
    }
}

void DetectionSetWorkspace::scheduleRefresh()
{
    m_isStale = !isVisible();
    if (isVisible()) {
        refresh();
    }
}

} // namespace houghlens
