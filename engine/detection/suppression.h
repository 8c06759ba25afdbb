#pragma once

#include "engine/voting/detection.h"

// Non-maximum suppression within one class. Each function takes hypotheses in any order and returns
// detections, best first by raw score.
namespace houghlens {

/// Suppresses each hypothesis whose centre lies within the inner 90 % of a better detection's box.
std::vector<Detection> suppressByCentre(std::vector<Detection> hypotheses);

/// Suppresses each hypothesis whose IoU with a better one exceeds 0.45. Each remaining box becomes the
/// weighted mean of the hypotheses that agree with it.
std::vector<Detection> suppressByIou(std::vector<Detection> hypotheses);

void sortByRawScore(std::vector<Detection>& detections);

} // namespace houghlens
