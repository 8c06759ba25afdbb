#include "engine/voting/vote_space.h"

namespace houghlens {

Peak VoteSpace::getPeak(std::size_t level, Cell cell) const
{
    const VoteLevel& votes = levels[level];
    return {level, cell, votes.density(cell.y, cell.x),
            votes.bestMap.empty() ? 0U : votes.bestMap(cell.y, cell.x)};
}

Peak VoteSpace::findNearestPeak(std::size_t level, Point inImage) const
{
    const Point inGrid = levels[level].grid.mapToGrid(inImage);
    const cv::Size size = levels[level].density.size();
    return getPeak(level, {cvRound(std::clamp(inGrid.x, 0.0, size.width - 1.0)),
                           cvRound(std::clamp(inGrid.y, 0.0, size.height - 1.0))});
}

Peak VoteSpace::findStrongestPeak(Point inImage) const
{
    Peak best;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        best = std::ranges::max(best, findNearestPeak(level, inImage), {}, &Peak::density);
    }
    return best;
}

} // namespace houghlens
