#pragma once

#include "engine/backends/forest/verifier/verifier_runner.h"
#include "engine/voting/backprojection.h"
#include "engine/voting/detection.h"

namespace houghlens {

/// The Detection::backendData of a verified detection.
struct VerifierOutput {
    Box verifiedBox; ///< The input of the last pass.
    /// Network output for verifiedBox: logit, 4 box deltas, 24 angle logits, view logits.
    std::vector<float> outputs;
    std::vector<float> flippedOutputs; ///< For the flipped window; empty if the last pass did not flip.
};

/// Null if the detection was not verified.
inline const VerifierOutput* findVerifierOutput(const Detection& detection)
{
    return std::any_cast<VerifierOutput>(&detection.backendData);
}

/// Scores each hypothesis and refines its box, once. With `withFlip`, it averages the window and its flip.
/// Hypotheses whose box leaves the image are removed.
void runVerifierPass(std::vector<Detection>& hypotheses, const VerifierRunner& runner,
                     const YccPyramid& image, bool withFlip);

/// Runs `iterationCount` passes as a cascade: low-scoring hypotheses keep their last result, and duplicates
/// of better ones are suppressed. `withFlip` applies to the last of several passes.
std::vector<Detection> verifyHypotheses(std::vector<Detection> hypotheses, const VerifierRunner& runner,
                                        const YccPyramid& image, int iterationCount, bool withFlip);

/// A signed map over the verified window. It sums to `secondStageScore`, up to the quantization error.
Heatmap computeVerificationMap(const VerifierOutput& output, const VerifierRunner& runner,
                               const YccPyramid& image);

} // namespace houghlens
