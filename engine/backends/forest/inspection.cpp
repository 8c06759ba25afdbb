#include "engine/backends/forest/inspection.h"

#include "engine/backends/forest/detection/forest_vote_space.h"
#include "engine/backends/forest/trees/sampling.h"
#include "engine/core/parallel.h"

namespace houghlens {

bool isForestSpace(const VoteSpace& space)
{
    return dynamic_cast<const ForestVoteSpace*>(&space) != nullptr;
}

std::vector<PatchLeaf> findPatchLeaves(const VoteSpace& space, const PatchVotes& patch)
{
    const auto& forestSpace = dynamic_cast<const ForestVoteSpace&>(space);
    const Forest& forest = forestSpace.detector->getClassForest().forest;
    // A region of the image would be resampled at another phase, and could reach other leaves.
    const Channels channels(forestSpace.image.resampleLevel(patch.grid.scale, space.imageBounds),
                            patch.centre.y, 1);
    const Patch values = extractPatch(channels, patch.centre);
    const std::span<const std::uint32_t> votingLeaves =
        forestSpace.findVotingLeaves(patch.level, patch.centre);
    std::vector<PatchLeaf> leaves;
    for (const std::vector<Node>& tree : forest.trees) {
        const Node* node = &tree.front();
        while (!node->isLeaf()) {
            node = &tree[node->next + (node->split.isRightBranch(values) ? 1 : 0)];
        }
        PatchLeaf leaf{.index = node->next,
                       .foreground = forest.leaves[node->next].foreground,
                       .hasVoted = std::ranges::count(votingLeaves, node->next) > 0};
        forest.forEachOccurrence(forest.leaves[leaf.index], [&](std::uint32_t occurrence, Offset offset,
                                                                float) {
            leaf.occurrences.push_back({.occurrence = forestSpace.detector->getFirstOccurrence() + occurrence,
                                        .origin = forest.origins[occurrence],
                                        .offset = cellSize * cv::Point(offset.x, offset.y)});
        });
        leaves.push_back(std::move(leaf));
    }
    return leaves;
}

Heatmap computeChannelMap(const VoteSpace& space, std::size_t level, int channel, const Context& context)
{
    constexpr int bandRowCount = 64;
    const Level resampled = dynamic_cast<const ForestVoteSpace&>(space).image.resampleLevel(
        space.levels[level].grid.scale, space.imageBounds);
    const cv::Size size = resampled.cells;
    Heatmap map{cv::Mat1f(size), Box::fromCorners(resampled.grid.mapToImage(0, 0),
                                                  resampled.grid.mapToImage(size.width, size.height))};
    parallelFor((size.height + bandRowCount - 1) / bandRowCount, [&](std::size_t band) {
        context.throwIfStopped();
        const int firstRow = static_cast<int>(band) * bandRowCount;
        const int rowCount = std::min(bandRowCount, size.height - firstRow);
        const Channels channels(resampled, firstRow, rowCount);
        for (int y = firstRow; y < firstRow + rowCount; ++y) {
            std::copy_n(channels.getPatchRow({patchRadius, y}, channel, patchRadius), size.width,
                        map.values[y]);
        }
    });
    return map;
}

} // namespace houghlens
