#pragma once

#include "engine/analysis/nearest_examples.h"

// What the nearest training examples (eq. 12) say about a detection, as in section 4.3.
namespace houghlens {

/// Each attribute's median over the `count` nearest examples that have it. Lengths are scaled to
/// the detection's height, and angles are flipped with their example.
std::map<std::string, double> transferAttributes(std::span<const NearExample> nearest, const Model& model,
                                                 const Detection& detection, std::size_t count);

/// Each keypoint's median position in the detection's image. Flipped examples are skipped, because the labels
/// do not say which keypoints swap under a flip.
std::map<std::string, Point> transferKeypoints(std::span<const NearExample> nearest, const Model& model,
                                               const Box& box, std::size_t count);

} // namespace houghlens
