#pragma once

#include "engine/backends/forest/detection/class_detector.h"
#include "engine/backends/forest/training/training_images.h"

// The stages of training that run a partly trained detector on the training images, each with its own
// examples muted.
namespace houghlens {

/// About `patchCount` background patches from the strongest false positives.
std::vector<Patches> mineHardNegatives(const ClassDetector& detector, const TrainingImages& images,
                                       std::size_t patchCount, std::uint64_t round, const Context& context);

/// Trains a verifier on the detector's proposals in the images that are not held out.
Verifier trainVerifierOnProposals(const ClassDetector& detector, const TrainingImages& images,
                                  const Context& context);

std::vector<HeldOutScore> scoreHeldOutImages(const ClassDetector& detector, const TrainingImages& images,
                                             const Context& context);

} // namespace houghlens
