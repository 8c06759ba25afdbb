#pragma once

#include "engine/detection/detector.h"

namespace houghlens {

/// The stage of the pipeline at which an object was lost.
enum class FalseNegativeCause : std::uint8_t {
    OutsideScaleRange,
    TooFewVotes,
    ProposalLimit, ///< Its local maximum would have been a true positive, but was not among the proposals.
    RejectedBySecondStage,
    Suppressed,
    LocalizationError,
    WrongClass ///< A detection of another class has its box.
};

struct FalseNegativeDiagnosis {
    FalseNegativeCause cause = FalseNegativeCause::TooFewVotes;
    /// The index in DetectionResult::detections of the one that suppressed it, is poorly localized or has the
    /// wrong class.
    std::optional<std::size_t> detection;
    std::optional<Peak> peak; ///< Its best local maximum, if it has any.
    double score = 0;         ///< Of that maximum.
};

/// The heights of the smallest and the largest objects that were searched for.
std::pair<double, double> getSearchedHeights(const VoteSpace& space);

/// Why no detection with a score of at least `threshold` matches `objects[objectIndex]`. `objects` are the
/// image's ground truth for the class, and `result` must have its vote spaces.
FalseNegativeDiagnosis diagnoseFalseNegative(const Detector& detector, const DetectionResult& result,
                                             std::size_t classIndex, std::span<const Object> objects,
                                             std::size_t objectIndex, double threshold);

} // namespace houghlens
