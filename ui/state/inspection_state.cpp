#include "ui/state/inspection_state.h"

namespace houghlens {

InspectionState::InspectionState(const DatasetState& datasetState, const ModelState& modelState,
                                 JobRunner& jobs)
    : m_datasetState(datasetState), m_modelState(modelState), m_explanationJobs(jobs), m_diagnosisJobs(jobs)
{
    connect(&datasetState, &DatasetState::datasetAboutToChange, this, [this] {
        setImage(m_image.index ? ShownImage()
                               : ShownImage{.pyramid = m_image.pyramid, .pixels = m_image.pixels});
    });
    connect(&modelState, &ModelState::modelAboutToChange, this, [this] {
        replaceResult(nullptr);
        m_voteClass = 0;
    });
    connect(&modelState, &ModelState::modelChanged, this, &InspectionState::onMatchingInputChanged);
    connect(&modelState, &ModelState::thresholdChanged, this, &InspectionState::onMatchingInputChanged);
    connect(&datasetState, &DatasetState::labelsChanged, this, &InspectionState::onMatchingInputChanged);
    connect(&datasetState, &DatasetState::classFilterChanged, this, [this] {
        const bool hidesSelection = getSelected() && !m_modelState.isClassShown(getClassName(*getSelected()));
        onMatchingInputChanged();
        if (hidesSelection && !m_shownRanks.empty()) {
            select(m_shownRanks.front());
        } else if (hidesSelection) {
            select(std::nullopt);
        }
    });
}

void InspectionState::setImage(ShownImage image)
{
    setRequest({});
    m_image = std::move(image);
    replaceResult(nullptr);
    Q_EMIT imageChanged();
}

const ImageEntry* InspectionState::getEntry() const
{
    return m_image.index ? &m_datasetState.getData().dataset->images[*m_image.index] : nullptr;
}

void InspectionState::setResult(std::shared_ptr<const ImageDetectionResult> result)
{
    replaceResult(std::move(result));
    const std::vector<Detection>& detections = m_result->result.detections;
    const auto best = std::ranges::find_if(detections, [&](const Detection& detection) {
        return m_modelState.isClassShown(getClassName(detection));
    });
    if (best != detections.end()) {
        setVoteMap(best->classIndex, best->support.peak.level);
        select(best - detections.begin());
    }
    Q_EMIT detected();
}

void InspectionState::replaceResult(std::shared_ptr<const ImageDetectionResult> result)
{
    setRequest({});
    m_baseResult = std::move(result);
    m_result = m_baseResult;
    updateMatches();
    Q_EMIT resultChanged();
    Q_EMIT matchesChanged();
}

void InspectionState::setPreview(std::shared_ptr<const ImageDetectionResult> result)
{
    const Request previous = m_request;
    const std::optional<ObjectLocation> location = getSelectedLocation();
    const std::optional<Peak> peak = getSelectedPeak();
    const std::optional<ExampleId> example = m_example;

    m_explanationJobs.cancel();
    m_request = {.id = previous.id};
    m_explainedRequest = {};
    m_result = std::move(result);
    updateMatches();
    Q_EMIT resultChanged();
    Q_EMIT matchesChanged();

    Request request{.radiusInCells = previous.radiusInCells};
    if (previous.falseNegative && isFalseNegative(*previous.falseNegative)) {
        request.falseNegative = previous.falseNegative;
    } else if (location && !previous.probe) {
        request.rank = findDetection(*location);
    }
    if (request.isEmpty() && peak && getVoteSpace()) {
        request.probe = getVoteSpace()->getPeak(peak->level, peak->cell);
    }
    setRequest(request);
    setExample(example);
}

void InspectionState::onMatchingInputChanged()
{
    // The index of a false negative may now be another object's.
    if (m_request.falseNegative) {
        setRequest({});
    }
    const std::optional<std::size_t> selection =
        m_request.rank && std::ranges::binary_search(m_shownRanks, *m_request.rank) ? m_request.rank
                                                                                    : std::nullopt;
    updateMatches();
    if (selection && *selection >= getDetections().size()) {
        setRequest({});
    }
    Q_EMIT matchesChanged();
}

void InspectionState::updateMatches()
{
    const auto& dataset = m_datasetState.getData().dataset;
    const Model* model = m_modelState.getModel();
    m_classNames = model ? model->getClassNames() : dataset ? dataset->classes : std::vector<std::string>();
    const auto boxes = m_result ? std::span(m_result->summary.boxes) : std::span<const ScoredBox>();
    m_matches = m_image.index
                    ? matchImage(*dataset, *m_image.index, boxes, m_classNames, m_modelState.getProtocol())
                    : ImageMatches();

    m_shownRanks.clear();
    for (std::size_t rank = 0; rank < getDetections().size(); ++rank) {
        if (m_modelState.isClassShown(boxes[rank].className)) {
            m_shownRanks.push_back(rank);
        }
    }
    startDiagnoses();
}

std::span<const Detection> InspectionState::getDetections() const
{
    if (!m_result) {
        return {};
    }
    return std::span(m_result->result.detections)
        .first(selectAboveThreshold(m_result->summary.boxes, m_modelState.getThreshold()).size());
}

std::optional<std::size_t> InspectionState::findDetection(const ObjectLocation& location) const
{
    if (!m_result) {
        return std::nullopt;
    }
    std::vector<ScoredBox> candidates = m_result->summary.boxes;
    for (ScoredBox& candidate : candidates) {
        if (m_modelState.getLabelClass(candidate.className) != location.className) {
            candidate.box = {};
        }
    }
    return findMaxIouIndex(candidates, location.box);
}

std::string InspectionState::getConflictingView(std::size_t rank) const
{
    const std::optional<DetectionMatch> match = getMatch(rank);
    if (!match || !match->object || match->status != MatchStatus::TruePositive) {
        return {};
    }
    const std::string& labelledView = getGroundTruth()[*match->object].view;
    const std::string& estimatedView = getEstimate(rank).view;
    return estimatedView.empty() || estimatedView == labelledView ? std::string() : labelledView;
}

bool InspectionState::isObjectShown(std::size_t object) const
{
    return m_modelState.isClassShown(m_classNames[m_matches.objectClassIndices[object]]);
}

bool InspectionState::isFalseNegative(std::size_t object) const
{
    return m_result && m_matches.isFalseNegative(object, getDetections().size()) && isObjectShown(object);
}

const FalseNegativeDiagnosis* InspectionState::getDiagnosis(std::size_t object) const
{
    const auto diagnosis = m_diagnoses.find(object);
    return diagnosis == m_diagnoses.end() ? nullptr : &diagnosis->second;
}

InspectionState::Diagnoser InspectionState::makeDiagnoser() const
{
    return [active = m_modelState.getActive(), result = m_result, objects = m_matches.groundTruth,
            classIndices = m_matches.objectClassIndices,
            threshold = m_modelState.getThreshold()](std::size_t object) {
        const auto classRange = std::ranges::equal_range(classIndices, classIndices[object]);
        const auto firstObject = static_cast<std::size_t>(classRange.begin() - classIndices.begin());
        return diagnoseFalseNegative(active->detector, result->result, classIndices[object],
                                     std::span(objects).subspan(firstObject, classRange.size()),
                                     object - firstObject, threshold);
    };
}

void InspectionState::startDiagnoses()
{
    m_diagnosisJobs.cancel();
    m_diagnoses.clear();
    std::vector<std::size_t> falseNegatives;
    for (std::size_t object = 0; object < getGroundTruth().size(); ++object) {
        if (isFalseNegative(object)) {
            falseNegatives.push_back(object);
        }
    }
    if (falseNegatives.empty()) {
        return;
    }
    m_diagnosisJobs.start(
        [falseNegatives, diagnose = makeDiagnoser()](const Context& context) {
            std::map<std::size_t, FalseNegativeDiagnosis> diagnoses;
            for (const std::size_t object : falseNegatives) {
                context.throwIfStopped();
                diagnoses[object] = diagnose(object);
            }
            return diagnoses;
        },
        [this](std::map<std::size_t, FalseNegativeDiagnosis> diagnoses) {
            m_diagnoses = std::move(diagnoses);
            Q_EMIT diagnosesChanged();
        });
}

std::shared_ptr<const VoteSpace> InspectionState::getVoteSpace() const
{
    const auto space = m_result ? m_result->result.spaces.at(m_voteClass) : nullptr;
    return space && !space->levels.empty() ? space : nullptr;
}

std::size_t InspectionState::getVoteLevel() const
{
    const auto space = getVoteSpace();
    return space ? std::min(m_voteLevel, space->levels.size() - 1) : 0;
}

void InspectionState::setVoteClass(std::size_t classIndex)
{
    if (classIndex == m_voteClass) {
        return;
    }
    setRequest({});
    // Classes differ in size, so the level follows the best detection of the new class.
    const auto detections = m_result ? std::span(m_result->result.detections) : std::span<const Detection>();
    const auto best = std::ranges::find(detections, classIndex, &Detection::classIndex);
    setVoteMap(classIndex, best == detections.end() ? m_voteLevel : best->support.peak.level);
}

void InspectionState::setVoteMap(std::size_t classIndex, std::size_t level)
{
    if (classIndex != m_voteClass || level != m_voteLevel) {
        m_voteClass = classIndex;
        m_voteLevel = level;
        Q_EMIT voteMapChanged();
    }
}

} // namespace houghlens
