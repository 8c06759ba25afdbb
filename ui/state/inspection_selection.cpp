#include "ui/state/inspection_state.h"

namespace houghlens {

// The part of InspectionState that selects a hypothesis and explains it.

namespace {

/// The hypothesis whose score a diagnosis quotes: the detection that has or suppressed its peak, if the score
/// is that detection's, and otherwise a probe at the peak.
std::optional<Detection> findDiagnosedHypothesis(const Detector& detector, const DetectionResult& result,
                                                 std::size_t classIndex,
                                                 const FalseNegativeDiagnosis& diagnosis)
{
    if (!diagnosis.peak) {
        return std::nullopt;
    }
    const auto isDiagnosedPeak = [&](const Peak& peak) {
        return peak.level == diagnosis.peak->level && peak.cell == diagnosis.peak->cell;
    };
    for (const Detection& detection : result.detections) {
        if (detection.classIndex == classIndex && detection.score == diagnosis.score &&
            (isDiagnosedPeak(detection.support.peak) ||
             std::ranges::any_of(detection.suppressedCandidates, isDiagnosedPeak,
                                 &SuppressedCandidate::peak))) {
            return detection;
        }
    }
    return detector.probe(*result.spaces.at(classIndex), *diagnosis.peak);
}

VoteFilter makeSelectionFilter(const Detection& detection, const std::optional<Box>& region,
                               const std::vector<BrushStamp>& brush)
{
    if (!brush.empty()) {
        return makeBrushFilter(detection.support, brush);
    }
    return region ? makeRegionFilter(detection.support, detection.box.getPart(*region)) : VoteFilter();
}

} // namespace

std::optional<std::size_t> InspectionState::getSelection() const
{
    return m_request.rank && *m_request.rank < getDetections().size() ? m_request.rank : std::nullopt;
}

const Detection* InspectionState::getSelected() const
{
    const bool hasResizedSupport =
        m_request.radiusInCells && m_explanation && m_explainedRequest.rank == m_request.rank;
    if (m_request.rank && !hasResizedSupport) {
        return &m_result->result.detections[*m_request.rank];
    }
    return m_explanation && !m_request.isEmpty() ? &m_explanation->detection : nullptr;
}

const Estimate& InspectionState::getSelectedEstimate() const
{
    return m_request.rank ? getEstimate(*m_request.rank) : m_explanation->estimate;
}

std::optional<Peak> InspectionState::getSelectedPeak() const
{
    return m_request.probe || !getSelected() ? m_request.probe : getSelected()->support.peak;
}

std::optional<ObjectLocation> InspectionState::getSelectedLocation() const
{
    if (!m_image.index) {
        return std::nullopt;
    }
    if (m_request.falseNegative) {
        return ObjectLocation::fromObject(*m_image.index, getGroundTruth()[*m_request.falseNegative]);
    }
    if (const Detection* detection = getSelected()) {
        return ObjectLocation{.image = *m_image.index,
                              .box = detection->box,
                              .className = m_modelState.getLabelClass(getClassName(*detection))};
    }
    return std::nullopt;
}

void InspectionState::select(std::optional<std::size_t> rank)
{
    if (rank && *rank >= getDetections().size()) {
        rank.reset();
    }
    if (rank ? rank != m_request.rank : !m_request.isEmpty()) {
        setRequest({.rank = rank});
    }
}

void InspectionState::selectFalseNegative(std::size_t object)
{
    setRequest({.falseNegative = object});
}

void InspectionState::selectLocation(const ObjectLocation& location)
{
    const std::optional<std::size_t> object = findObjectIndex(getGroundTruth(), location.objectId);
    if (object && isFalseNegative(*object)) {
        selectFalseNegative(*object);
    } else {
        setRequest({.rank = findDetection(location)});
    }
}

void InspectionState::probe(const Peak& peak)
{
    setRequest({.probe = peak, .radiusInCells = m_request.radiusInCells});
}

void InspectionState::setSupportRadius(double radiusInCells)
{
    if (getSelected()) {
        Request request = m_request;
        request.radiusInCells = std::clamp(radiusInCells, 1.0, 16.0);
        setRequest(request);
    }
}

void InspectionState::scaleSupportRadius(double factor)
{
    if (const Detection* selected = getSelected()) {
        setSupportRadius(factor * m_request.radiusInCells.value_or(selected->support.radiusInCells));
    }
}

void InspectionState::setRequest(Request request)
{
    // A drag repeats a request with other values. Any other request supersedes the running job at once.
    const bool continuesDrag =
        (request.probe && m_request.probe) || (request.radiusInCells && m_request.radiusInCells);
    if (!continuesDrag || request.isEmpty()) {
        m_explanationJobs.cancel();
    }
    const bool discardsExplanation = request.isEmpty() || request.falseNegative != m_request.falseNegative;
    request.id = m_request.id + 1;
    m_request = request;
    m_brush.clear();
    m_example.reset();

    if (request.rank) {
        const Detection& detection = m_result->result.detections[*request.rank];
        setVoteMap(detection.classIndex, detection.support.peak.level);
    } else if (request.probe) {
        setVoteLevel(request.probe->level);
    } else if (request.falseNegative) {
        setVoteMap(m_matches.objectClassIndices[*request.falseNegative], m_voteLevel);
    }
    if (discardsExplanation) {
        setExplanation(nullptr, {});
    }
    if (request.rank == 0U && !request.radiusInCells && !m_region) {
        setExplanation(m_result->bestExplanation, request);
    } else {
        startExplanation();
    }
    Q_EMIT selectionChanged();
    Q_EMIT regionChanged();
    Q_EMIT exampleChanged();
}

void InspectionState::startExplanation()
{
    if (m_request.isEmpty()) {
        return;
    }
    struct Output {
        std::shared_ptr<const Explanation> explanation;
        std::optional<FalseNegativeDiagnosis> diagnosis;
    };
    // If only the filter has changed, the rest of the explanation is reused.
    const auto reusable = m_explainedRequest.id == m_request.id ? m_explanation : nullptr;
    const auto work = [active = m_modelState.getActive(), imageResult = m_result, classIndex = m_voteClass,
                       request = m_request, reusable, region = m_region, brush = m_brush,
                       diagnose = m_request.falseNegative ? makeDiagnoser() : Diagnoser()](const Context&) {
        const DetectionResult& result = imageResult->result;
        const VoteSpace& space = *result.spaces.at(classIndex);
        Output output;
        std::optional<Explanation> explanation;
        std::optional<Detection> hypothesis;
        if (reusable) {
            explanation = *reusable;
        } else if (request.rank) {
            hypothesis = result.detections[*request.rank];
        } else if (request.probe) {
            hypothesis = active->detector.probe(space, *request.probe);
        } else if (request.falseNegative) {
            output.diagnosis = diagnose(*request.falseNegative);
            hypothesis = findDiagnosedHypothesis(active->detector, result, classIndex, *output.diagnosis);
        }
        if (hypothesis) {
            if (request.radiusInCells) {
                hypothesis->support = space.computeSupport(hypothesis->support.peak, request.radiusInCells);
            }
            explanation = active->explain(result, std::move(*hypothesis));
        }
        if (explanation) {
            if (VoteFilter filter = makeSelectionFilter(explanation->detection, region, brush);
                filter || explanation->filter) {
                explanation->setFilter(std::move(filter));
            }
            output.explanation = std::make_shared<const Explanation>(std::move(*explanation));
        }
        return output;
    };
    m_explanationJobs.startCoalesced(work, [this, request = m_request](const Output& output) {
        if (output.diagnosis && request.falseNegative) {
            m_diagnoses[*request.falseNegative] = *output.diagnosis;
            setVoteLevel(output.diagnosis->peak ? output.diagnosis->peak->level : m_voteLevel);
        }
        setExplanation(output.explanation, request);
    });
}

void InspectionState::setExplanation(std::shared_ptr<const Explanation> explanation, const Request& request)
{
    const bool isNewHypothesis = !explanation || request.id != m_explainedRequest.id;
    m_explanation = std::move(explanation);
    m_explainedRequest = request;
    if (isNewHypothesis) {
        Q_EMIT explanationChanged();
    }
    Q_EMIT filteredVotesChanged();
}

void InspectionState::setRegion(std::optional<Box> region)
{
    m_region = region;
    setBrush({});
}

void InspectionState::setBrush(std::vector<BrushStamp> stamps)
{
    m_brush = std::move(stamps);
    startExplanation();
    Q_EMIT regionChanged();
}

void InspectionState::setExample(std::optional<ExampleId> example)
{
    if (m_example != example) {
        m_example = example;
        Q_EMIT exampleChanged();
    }
}

} // namespace houghlens
