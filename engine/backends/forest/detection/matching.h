#pragma once

#include "engine/backends/forest/features/channels.h"
#include "engine/backends/forest/options.h"
#include "engine/backends/forest/trees/forest.h"
#include "engine/core/context.h"

#include <span>

namespace houghlens {

/// The patches in some rows of a level, each with the leaves through which it votes. Votes are far
/// too many to keep; they are rebuilt from these.
struct MatchBand {
    struct Entry {
        Cell centre;
        std::uint32_t firstLeaf = 0;
        std::uint32_t leafCount = 0;
    };

    int firstRow = 0;
    int rowCount = 0;
    std::vector<Entry> patches;
    std::vector<std::uint32_t> leaves;

    bool hasRowsNear(int row, int reach) const
    {
        return firstRow <= row + reach && firstRow + rowCount > row - reach;
    }
    std::span<const std::uint32_t> getLeaves(const Entry& patch) const
    {
        return {leaves.data() + patch.firstLeaf, patch.leafCount};
    }
};

/// Sends patches down the trees of a forest.
class Matcher {
public:
    /// Leaves below `options.minForeground` are excluded from the matches.
    Matcher(const Forest& forest, const DetectOptions& options);

    std::vector<MatchBand> match(const Level& level, const Context& context = {}) const;

private:
    /// A node laid out for a tile. (packed + difference) / 512 is the next node; a leaf leads to itself.
    struct Step {
        std::uint16_t first;
        std::uint16_t second;
        std::uint32_t packed;
    };

    struct Tree {
        std::vector<Step> steps;
        std::vector<std::uint32_t> leafOfNode; ///< For each node; `noLeaf` if it casts no votes.
    };

    static constexpr std::uint32_t noLeaf = UINT32_MAX;

    void matchTile(const Channels& channels, int fromX, cv::Mat1b& tile, MatchBand& band) const;
    static void descend(const Tree& tree, const std::uint8_t* tile, std::span<const std::uint32_t> starts,
                        std::uint32_t* leaves);

    DetectOptions m_options;
    std::vector<Tree> m_trees;
};

} // namespace houghlens
