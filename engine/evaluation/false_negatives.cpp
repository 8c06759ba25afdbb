#include "engine/evaluation/false_negatives.h"

#include "engine/voting/maxima.h"

namespace houghlens {
namespace {

constexpr double truePositiveIou = 0.5;
constexpr double localizationErrorIou = 0.1;
/// A local maximum belongs to an object if it lies in the central half of its box, on a level within this
/// factor of its height.
constexpr double heightTolerance = 1.5;

/// A hypothesis, with the detection that it became or that suppressed it.
struct TracedCandidate {
    SuppressedCandidate hypothesis;
    std::size_t detection;
    double score;
};

class FalseNegativeTracer {
public:
    FalseNegativeTracer(const Detector& detector, const DetectionResult& result, std::size_t classIndex,
                        const Box& object, double threshold)
        : m_detector(detector), m_detections(result.detections), m_space(*result.spaces.at(classIndex)),
          m_object(object), m_threshold(threshold)
    {
        const Calibration& calibration = detector.getModel().calibrations[classIndex];
        for (std::size_t i = 0; i < m_detections.size(); ++i) {
            const Detection& detection = m_detections[i];
            if (detection.classIndex != classIndex) {
                continue;
            }
            m_candidates.push_back({detection.toCandidate(), i, detection.score});
            for (const SuppressedCandidate& candidate : detection.suppressedCandidates) {
                const double score =
                    calibration.computeProbability(candidate.voteScore + candidate.secondStageScore);
                m_candidates.push_back({candidate, i, std::min(score, detection.score)});
            }
        }
        std::ranges::stable_sort(m_candidates, std::greater(), &TracedCandidate::score);
    }

    FalseNegativeDiagnosis diagnose(std::span<const Object> objects) const
    {
        const TracedCandidate* matching = findBestCandidate([&](const SuppressedCandidate& candidate) {
            return computeIou(candidate.box, m_object) >= truePositiveIou;
        });
        if (matching && matching->score >= m_threshold) {
            return diagnoseCandidate(*matching);
        }
        if (const std::optional<FalseNegativeDiagnosis> diagnosis = findLocalizationError(objects)) {
            return *diagnosis;
        }
        for (std::size_t i = 0; i < m_detections.size() && m_detections[i].score >= m_threshold; ++i) {
            if (m_detections[i].classIndex != m_space.classIndex &&
                computeIou(m_detections[i].box, m_object) >= truePositiveIou) {
                return {FalseNegativeCause::WrongClass, i,
                        matching ? std::optional(matching->hypothesis.peak) : std::nullopt,
                        matching ? matching->score : 0};
            }
        }
        if (matching) {
            return diagnoseCandidate(*matching);
        }
        if (const auto [minHeight, maxHeight] = getSearchedHeights(m_space);
            m_object.getHeight() < minHeight || m_object.getHeight() > maxHeight) {
            return {FalseNegativeCause::OutsideScaleRange};
        }
        const TracedCandidate* centred = findBestCandidate([&](const SuppressedCandidate& candidate) {
            const Peak& peak = candidate.peak;
            return isMatchingLevel(peak.level) &&
                   getCentralRegion().contains(m_space.levels[peak.level].grid.mapToImage(peak.cell));
        });
        return centred ? diagnoseCandidate(*centred) : diagnoseLocalMaximum();
    }

private:
    Box getCentralRegion() const { return m_object.scaleBy(0.5); }

    bool isMatchingLevel(std::size_t level) const
    {
        const double ratio = m_object.getHeight() / m_space.levels[level].objectHeight;
        return std::max(ratio, 1 / ratio) <= heightTolerance * m_space.levels[level].heightRange;
    }

    const TracedCandidate*
    findBestCandidate(const std::function<bool(const SuppressedCandidate&)>& predicate) const
    {
        const auto best = std::ranges::find_if(m_candidates, predicate, &TracedCandidate::hypothesis);
        return best == m_candidates.end() ? nullptr : &*best;
    }

    FalseNegativeDiagnosis diagnoseCandidate(const TracedCandidate& candidate) const
    {
        const SuppressedCandidate& hypothesis = candidate.hypothesis;
        if (candidate.score >= m_threshold) {
            return {FalseNegativeCause::Suppressed, candidate.detection, hypothesis.peak, candidate.score};
        }
        const bool isRejected =
            std::min(hypothesis.secondStageScore, m_detections[candidate.detection].secondStageScore) < 0;
        return {.cause =
                    isRejected ? FalseNegativeCause::RejectedBySecondStage : FalseNegativeCause::TooFewVotes,
                .peak = hypothesis.peak,
                .score = candidate.score};
    }

    /// A detection whose IoU with this object is its highest, and still too low.
    std::optional<FalseNegativeDiagnosis> findLocalizationError(std::span<const Object> objects) const
    {
        for (std::size_t i = 0; i < m_detections.size() && m_detections[i].score >= m_threshold; ++i) {
            const Detection& detection = m_detections[i];
            const double iou = computeIou(detection.box, m_object);
            if (detection.classIndex == m_space.classIndex && iou >= localizationErrorIou &&
                !findMaxIouIndex(objects, detection.box, iou)) {
                return FalseNegativeDiagnosis{FalseNegativeCause::LocalizationError, i,
                                              detection.support.peak, detection.score};
            }
        }
        return std::nullopt;
    }

    /// The object had no hypothesis. The proposal limit is the cause if its best local maximum would have
    /// matched it.
    FalseNegativeDiagnosis diagnoseLocalMaximum() const
    {
        std::optional<Peak> peak;
        for (std::size_t level = 0; level < m_space.levels.size(); ++level) {
            const std::optional<Peak> maximum = isMatchingLevel(level)
                                                    ? findHighestMaximum(m_space, level, getCentralRegion())
                                                    : std::nullopt;
            peak = maximum && (!peak || maximum->density > peak->density) ? maximum : peak;
        }
        const std::optional<Detection> probed = peak ? m_detector.probe(m_space, *peak) : std::nullopt;
        const bool wouldMatch =
            probed && probed->score >= m_threshold && computeIou(probed->box, m_object) >= truePositiveIou;
        return {.cause = wouldMatch ? FalseNegativeCause::ProposalLimit : FalseNegativeCause::TooFewVotes,
                .peak = peak,
                .score = probed ? probed->score : 0};
    }

    const Detector& m_detector;
    const std::vector<Detection>& m_detections;
    const VoteSpace& m_space;
    Box m_object;
    double m_threshold;
    std::vector<TracedCandidate> m_candidates; ///< Best first.
};

} // namespace

std::pair<double, double> getSearchedHeights(const VoteSpace& space)
{
    return space.levels.empty()
               ? std::pair(0.0, 0.0)
               : std::pair(space.levels.front().objectHeight / space.levels.front().heightRange,
                           space.levels.back().objectHeight * space.levels.back().heightRange);
}

FalseNegativeDiagnosis diagnoseFalseNegative(const Detector& detector, const DetectionResult& result,
                                             std::size_t classIndex, std::span<const Object> objects,
                                             std::size_t objectIndex, double threshold)
{
    return FalseNegativeTracer(detector, result, classIndex, objects[objectIndex].box, threshold)
        .diagnose(objects);
}

} // namespace houghlens
