#pragma once

#include "engine/voting/backprojection.h"
#include "engine/voting/detection.h"

namespace houghlens {

/// Section 4.1: accepts the best hypothesis, removes its features from all others, and repeats. Levels do not
/// share patches, so a feature belongs to the accepted detection if it lies where `computeMask` of its
/// support is strong. `rescore` is called on each hypothesis that has lost votes but keeps more than
/// `minRemainingShare` of its density; the others are suppressed. Returns the detections, best first.
std::vector<Detection> suppressByFeatureRemoval(std::vector<Detection> hypotheses, double minRemainingShare,
                                                const std::function<Heatmap(const Support&)>& computeMask,
                                                const std::function<void(Detection&)>& rescore);

} // namespace houghlens
