#pragma once

#include "engine/backends/forest/trees/patch.h"
#include "engine/voting/example_set.h"

#include <cstdint>
#include <span>
#include <vector>

namespace houghlens {

/// A binary test on the difference of two cells of one channel.
struct Split {
    std::uint8_t channel = 0;
    std::uint8_t first = 0; ///< A cell of the patch, counted row by row.
    std::uint8_t second = 0;
    std::int16_t threshold = 0;

    bool isRightBranch(const Patch& patch) const
    {
        return patch.getValue(first, channel) - patch.getValue(second, channel) > threshold;
    }

    bool operator==(const Split&) const = default;
};

struct Node {
    Split split;
    /// The left child, which the right one follows; for a leaf, the index into Forest::leaves.
    std::uint32_t next = 0;

    bool isLeaf() const { return split.first == split.second; }
    bool operator==(const Node&) const = default;
};

/// A codebook entry.
struct Leaf {
    /// The proportion of positives, as if there were as many background patches as positives overall.
    float foreground = 0;
    std::uint32_t firstOccurrence = 0;
    std::uint32_t occurrenceCount = 0;

    bool operator==(const Leaf&) const = default;
};

/// The codebook that all views share (section 3.1).
struct Forest {
    static constexpr std::size_t maxTreeNodes = std::size_t{1} << 22U;

    /// Each tree starts with its root, and children follow their parents.
    std::vector<std::vector<Node>> trees;
    std::vector<Leaf> leaves;
    /// For each occurrence, its offset and the training example that it came from.
    std::vector<Offset> offsets;
    std::vector<Origin> origins;

    /// Eq. 4, averaged over the trees.
    float getVoteWeight(const Leaf& leaf) const
    {
        return leaf.foreground / static_cast<float>(leaf.occurrenceCount * trees.size());
    }

    /// Calls `visit(occurrence, offset, weight)` for each vote that a patch casts through a leaf.
    template <class Visitor>
    void forEachOccurrence(const Leaf& leaf, Visitor visit) const
    {
        const float weight = getVoteWeight(leaf);
        const std::uint32_t end = leaf.firstOccurrence + leaf.occurrenceCount;
        for (std::uint32_t occurrence = leaf.firstOccurrence; occurrence < end; ++occurrence) {
            visit(occurrence, offsets[occurrence], weight);
        }
    }

    /// w_o of each occurrence.
    std::vector<float> computeOccurrenceWeights() const
    {
        std::vector<float> weights(offsets.size());
        for (const Leaf& leaf : leaves) {
            if (leaf.occurrenceCount > 0) {
                std::fill_n(weights.begin() + leaf.firstOccurrence, leaf.occurrenceCount,
                            getVoteWeight(leaf));
            }
        }
        return weights;
    }

    bool operator==(const Forest&) const = default;
};

} // namespace houghlens
