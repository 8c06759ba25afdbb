#include "engine/analysis/vote_map.h"

#include "engine/core/parallel.h"

#include <opencv2/imgproc.hpp>

namespace houghlens {
namespace {

constexpr std::size_t maxVoteMapCellCount = 1'000'000;

/// Each density value covers half a cell to either side of its grid point.
Box getLevelArea(const VoteLevel& level)
{
    return Box::fromCorners(level.grid.mapToImage(-0.5, -0.5),
                            level.grid.mapToImage(level.density.cols - 0.5, level.density.rows - 0.5));
}

} // namespace

Heatmap computeVoteMap(const VoteSpace& space, const VoteMapChoice& choice, const Context& context)
{
    if (choice.level && *choice.level < space.levels.size()) {
        return {space.computeDensity(*choice.level, choice.view), getLevelArea(space.levels[*choice.level])};
    }
    if (space.levels.empty()) {
        return {};
    }
    const VoteLevel& target =
        *std::find_if(space.levels.begin(), space.levels.end() - 1,
                      [](const VoteLevel& level) { return level.density.total() <= maxVoteMapCellCount; });
    Heatmap result{cv::Mat1f::zeros(target.density.size()), getLevelArea(target)};
    std::mutex mutex;
    parallelFor(space.levels.size(), [&](std::size_t index) {
        context.throwIfStopped();
        const GridTransform& grid = space.levels[index].grid;
        const double ratio = target.grid.getCellInImage() / grid.getCellInImage();
        const Point origin = grid.mapToGrid(target.grid.originInImage);
        cv::Mat resampled;
        cv::warpAffine(space.computeDensity(index, choice.view), resampled,
                       cv::Matx23d(ratio, 0, origin.x, 0, ratio, origin.y), target.density.size(),
                       cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
        const std::scoped_lock lock(mutex);
        result.values = cv::max(cv::Mat(result.values), resampled);
    });
    return result;
}

} // namespace houghlens
