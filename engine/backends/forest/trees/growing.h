#pragma once

#include "engine/backends/forest/trees/forest.h"
#include "engine/core/context.h"

namespace houghlens {

struct GrowOptions {
    int trees = 15;
    int maxDepth = 20;
    int leafPatches = 20; ///< A node with fewer patches is not split.
    int tests = 2048;     ///< Random tests tried at each node.

    bool usesEntropy = false; ///< For class uncertainty, instead of Gini impurity.

    bool operator==(const GrowOptions&) const = default;
};

/// Grows a Hough forest on patches of both kinds, with a step of progress for each tree. The result
/// depends on the arguments alone, not on threads or instruction set.
Forest growForest(const TrainingPatches& patches, const GrowOptions& options, std::uint64_t seed,
                  const Context& context = {});

} // namespace houghlens
