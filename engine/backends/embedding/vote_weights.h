#pragma once

#include "engine/backends/embedding/entry_matcher.h"
#include "engine/backends/embedding/entry_table.h"

namespace houghlens::embedding {

/// The constants of voting. Training selects them by cross-validation.
struct VotingKernel {
    float temperature = 0.07F; ///< Of the softmax over a patch's nearest entries.
    /// An extra term in that softmax absorbs the weight of patches unlike every entry.
    float nullSimilarity = 0.85F;
    /// How strongly a patch favours the examples that the patches around it match too.
    float coherenceExponent = 2;
    float positionSigma = 0.16F; ///< In fractions of the box's sides.
    float sizeSharpness = 0.7F;  ///< The coefficient of the squared difference in log width and log height.
    float ringWeight = 1;        ///< How much agreeing votes just outside a box lower its score.
    float areaExponent = 0.85F;
};

/// The weight of each of a patch's matches. Their sum is below 1.
using MatchWeights = std::array<float, std::tuple_size_v<PatchMatches>>;

/// One element per patch of the grid. A softmax divides a patch's weight among the classes and the
/// background. Within a class, it then moves to the examples that match a whole neighbourhood rather than one
/// patch.
std::vector<MatchWeights> computeMatchWeights(std::span<const PatchMatches> matches, cv::Size gridSize,
                                              const EntryTable& table, const VotingKernel& kernel);

} // namespace houghlens::embedding
