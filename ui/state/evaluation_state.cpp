#include "ui/state/evaluation_state.h"

#include "engine/backends/registry.h"
#include "engine/io/messages.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/results_import.h"
#include "ui/report/error_text.h"
#include "ui/state/run_log.h"

#include <QFileInfo>

namespace houghlens {

std::shared_ptr<const Evaluation> selectClasses(const std::shared_ptr<const Evaluation>& evaluation,
                                                const std::function<bool(const std::string&)>& isIncluded)
{
    if (!evaluation || std::ranges::all_of(evaluation->classes, isIncluded, &ClassEvaluation::className)) {
        return evaluation;
    }
    const auto selected = std::make_shared<Evaluation>(*evaluation);
    std::erase_if(selected->classes,
                  [&](const ClassEvaluation& entry) { return !isIncluded(entry.className); });
    std::erase_if(selected->outcomes, [&](const Outcome& outcome) { return !isIncluded(outcome.className); });
    const bool hasGroundTruth = std::ranges::any_of(
        selected->classes, [](const ClassEvaluation& entry) { return entry.score.objectCount > 0; });
    return hasGroundTruth ? selected : nullptr;
}

EvaluationState::EvaluationState(const DatasetState& datasetState, const ModelState& modelState,
                                 JobRunner& jobs)
    : m_datasetState(datasetState), m_modelState(modelState), m_scoringJobs(jobs),
      m_importJobs(jobs, {.title = tr("Importing")}), m_runDetectionJobs(jobs, {.title = tr("Comparing")}),
      m_sharingJobs(jobs, {.title = tr("Measuring")})
{
    for (JobChannel* channel : {&m_scoringJobs, &m_importJobs, &m_runDetectionJobs}) {
        channel->cancelOn(datasetState, &DatasetState::datasetAboutToChange);
        channel->cancelOn(datasetState, &DatasetState::labelsChanged);
    }
    connect(&datasetState, &DatasetState::datasetAboutToChange, this, [this] {
        m_sets.clear();
        m_index.reset();
        invalidateSharing();
    });
    connect(&datasetState, &DatasetState::dataChanged, this, &EvaluationState::setsChanged);
    connect(&datasetState, &DatasetState::labelsChanged, this, &EvaluationState::onLabelsChanged);
    connect(&datasetState, &DatasetState::classFilterChanged, this, [this] {
        invalidateSharing();
        Q_EMIT setsChanged();
    });
    connect(&modelState, &ModelState::protocolChanged, this, &EvaluationState::evaluateSets);
    connect(&modelState, &ModelState::modelAboutToChange, this, [this] { m_index.reset(); });
    connect(&modelState, &ModelState::modelChanged, this, [this] {
        if (m_sharingModel.get() != m_modelState.getModel()) {
            invalidateSharing();
        }
        Q_EMIT setsChanged();
    });
}

void EvaluationState::onLabelsChanged()
{
    const auto& dataset = m_datasetState.getData().dataset;
    // A set remains valid for a split that has lost images, but not for one that has gained some.
    std::erase_if(m_sets, [&](const DetectionSet& set) {
        const auto split = dataset->splits.find(set.data.split);
        return !set.data.split.empty() &&
               (split == dataset->splits.end() || !std::ranges::includes(set.data.images, split->second));
    });
    for (DetectionSet& set : m_sets) {
        set.data = selectPart(dataset, toQString(set.data.split), Purpose::Everything);
        set.evaluation.reset();
    }
    invalidateSharing();
    if (!m_sets.empty()) {
        evaluateSets();
    }
}

void EvaluationState::invalidateSharing()
{
    m_sharingJobs.cancel();
    m_sharingModel.reset();
    m_sharing.reset();
    m_sharingError.clear();
    Q_EMIT sharingChanged();
}

void EvaluationState::addModelDetections(const DataPart& data, std::vector<ImageDetections> images,
                                         std::shared_ptr<const DetectionIndex> index)
{
    const Detector& detector = *m_modelState.getDetector();
    const Model& model = detector.getModel();
    const int runNumber = m_modelState.getRunNumber();
    QString name = runNumber > 0 ? RunLog::formatRunName(runNumber)
                                 : QFileInfo(m_modelState.getModelPath()).completeBaseName();
    if (name.isEmpty()) {
        name = tr("unsaved model");
    }
    if (getVoting(detector.getSettings()) == Voting::Separate) {
        name = tr("%1, separate").arg(name);
    }
    DetectionSet added{
        .name = name,
        .data = {m_datasetState.getData().dataset, data.split, data.images},
        .classNames = model.getClassNames(),
        .images = std::make_shared<const std::vector<ImageDetections>>(std::move(images)),
        .source = m_modelState.getActive(),
        .runNumber =
            normalizeSettings(detector.getSettings()) == normalizeSettings(model.settings) ? runNumber : 0};
    std::erase_if(m_sets, [&](const DetectionSet& set) {
        return set.data.split == data.split && (set.source.lock() == m_modelState.getActive() ||
                                                (added.runNumber > 0 && set.runNumber == added.runNumber));
    });
    m_sets.push_back(std::move(added));
    m_index = std::move(index);
    evaluateSets();
}

void EvaluationState::importResultsFile(const QString& path)
{
    const std::string& classFilter = m_datasetState.getClassFilter();
    m_importJobs.start(
        [path, data = m_datasetState.getData(),
         classNames = classFilter.empty() ? QStringList()
                                          : QStringList(toQString(classFilter))](const Context& context) {
            ImportedResults results = importResults(data, {path}, classNames, context);
            return DetectionSet{
                .name = QFileInfo(path).fileName(),
                .data = data,
                .classNames = results.classNames,
                .images = std::make_shared<const std::vector<ImageDetections>>(std::move(results.images))};
        },
        [this](DetectionSet set) {
            m_sets.push_back(std::move(set));
            evaluateSets();
        });
}

void EvaluationState::detectWithRuns(std::set<int> runNumbers)
{
    std::erase_if(runNumbers, [&](int runNumber) { return findRunSet(runNumber); });
    if (runNumbers.empty()) {
        return;
    }
    m_runDetectionJobs.start(
        [runNumbers, data = m_datasetState.getData()](const Context& context) {
            std::vector<DetectionSet> sets;
            for (const int runNumber : runNumbers) {
                const Detector detector(std::make_shared<const Model>(
                    loadModel(RunStore(*data.dataset).getModelPath(runNumber).toStdString())));
                DatasetDetections detections =
                    detectImages(detector, data, context.createSubtask(sets.size(), runNumbers.size()));
                sets.push_back({.name = RunLog::formatRunName(runNumber),
                                .data = data,
                                .classNames = detector.getModel().getClassNames(),
                                .images = std::make_shared<const std::vector<ImageDetections>>(
                                    std::move(detections.images)),
                                .runNumber = runNumber});
            }
            return sets;
        },
        [this](const std::vector<DetectionSet>& sets) {
            std::ranges::copy_if(sets, std::back_inserter(m_sets),
                                 [&](const DetectionSet& set) { return !findRunSet(set.runNumber); });
            evaluateSets();
        });
}

const DetectionSet* EvaluationState::findRunSet(int runNumber) const
{
    const std::vector<const DetectionSet*> sets = getShownSets();
    const auto set = std::ranges::find(sets, runNumber, &DetectionSet::runNumber);
    return set == sets.end() || runNumber == 0 ? nullptr : *set;
}

void EvaluationState::removeOtherSets()
{
    std::erase_if(m_sets, [&](const DetectionSet& set) {
        return !m_modelState.getActive() || set.source.lock() != m_modelState.getActive();
    });
    evaluateSets();
}

std::vector<const DetectionSet*> EvaluationState::getShownSets() const
{
    std::vector<const DetectionSet*> sets;
    for (const DetectionSet& set : m_sets) {
        if (set.data.split == m_datasetState.getData().split) {
            sets.push_back(&set);
        }
    }
    return sets;
}

const DetectionSet* EvaluationState::getCurrentSet() const
{
    for (const DetectionSet* set : getShownSets()) {
        if (m_modelState.getActive() && set->source.lock() == m_modelState.getActive()) {
            return set;
        }
    }
    return nullptr;
}

std::shared_ptr<const Evaluation> EvaluationState::getShownEvaluation(const DetectionSet* set) const
{
    return selectClasses(set ? set->evaluation : nullptr, [this](const std::string& className) {
        return m_datasetState.isClassShown(className);
    });
}

void EvaluationState::setTrainingImagePolicy(TrainingImagePolicy policy)
{
    m_policy = policy;
    for (DetectionSet& set : m_sets) {
        set.evaluation.reset();
    }
    evaluateSets();
}

void EvaluationState::evaluateSets()
{
    m_scoringJobs.start(
        [sets = m_sets, protocol = m_modelState.getProtocol(), policy = m_policy](const Context&) {
            std::vector<DetectionSet> scoredSets = sets;
            for (DetectionSet& set : scoredSets) {
                try {
                    if (!set.evaluation || set.evaluation->protocol != protocol) {
                        set.evaluation = std::make_shared<const Evaluation>(
                            evaluateDetections(set.data, *set.images, set.classNames, protocol, {}, policy));
                        set.errorMessage.clear();
                    }
                } catch (const Error& error) {
                    set.evaluation.reset();
                    set.errorMessage = formatError(error, FrontEnd::Window);
                }
            }
            return scoredSets;
        },
        [this](std::vector<DetectionSet> scoredSets) {
            m_sets = std::move(scoredSets);
            Q_EMIT setsChanged();
        });
}

void EvaluationState::measureSharing()
{
    const auto& dataset = m_datasetState.getData().dataset;
    if (!m_modelState.getActive() || !dataset || m_sharing || !m_sharingError.isEmpty() ||
        isMeasuringSharing()) {
        return;
    }
    m_sharingModel = m_modelState.getDetector()->getSharedModel();
    std::optional<std::size_t> classIndex;
    if (!m_datasetState.getClassFilter().empty()) {
        const std::vector<ModelClass>& classes = m_sharingModel->classes;
        const auto shown = std::ranges::find_if(classes, [&](const ModelClass& modelClass) {
            return m_modelState.isClassShown(modelClass.name);
        });
        if (shown == classes.end()) {
            return;
        }
        classIndex = shown - classes.begin();
    }
    m_sharingJobs.start(
        [model = m_sharingModel, data = selectPart(dataset, {}, Purpose::Training), classIndex](
            const Context& context) { return houghlens::measureSharing(model, data, classIndex, context); },
        [this](Sharing sharing) {
            m_sharing = std::move(sharing);
            Q_EMIT sharingChanged();
        },
        [this](const QString& errorMessage) {
            m_sharingError = errorMessage;
            Q_EMIT sharingChanged();
        });
}

} // namespace houghlens
