#include "engine/voting/maxima.h"

#include "engine/core/parallel.h"
#include "engine/voting/maxima_kernel.h"

namespace houghlens {
namespace {

/// Whether any value within `reach` cells of `centre` is above `value`.
bool isExceeded(const cv::Mat1f& density, Cell centre, int radius, float value)
{
    const cv::Rect window = cv::Rect(centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1) &
                            cv::Rect({}, density.size());
    for (int y = window.y; y < window.br().y; ++y) {
        if (std::any_of(density[y] + window.x, density[y] + window.br().x,
                        [&](float other) { return other > value; })) {
            return true;
        }
    }
    return false;
}

/// Over 5 x 5 cells of its own level, and 3 x 3 at the same position on the adjacent levels.
bool isMaximum(const VoteSpace& space, const Peak& peak)
{
    const VoteLevel& peakLevel = space.levels[peak.level];
    const auto isHigher = [&](std::size_t index) {
        const VoteLevel& level = space.levels[index];
        const Point at = level.grid.mapToGrid(peakLevel.grid.mapToImage(peak.cell));
        return isExceeded(level.density, {cvRound(at.x), cvRound(at.y)}, 1, peak.density);
    };
    return !isExceeded(peakLevel.density, peak.cell, 2, peak.density) &&
           !(peak.level > 0 && isHigher(peak.level - 1)) &&
           !(peak.level + 1 < space.levels.size() && isHigher(peak.level + 1));
}

void keepHighest(std::vector<Peak>& peaks, std::size_t count)
{
    std::ranges::stable_sort(peaks, std::greater(), &Peak::density);
    peaks.resize(std::min(count, peaks.size()));
}

/// The highest maxima in the given cells of a level, at least `count` of them if there are so many.
std::vector<Peak> findLevelMaxima(const VoteSpace& space, std::size_t level, cv::Rect cells,
                                  std::size_t count)
{
    const cv::Mat1f& density = space.levels[level].density;
    std::vector<Peak> peaks;
    std::vector<int> columns(cells.width + rowMaximaPadding);
    float threshold = 0;
    for (int y = cells.y; y < cells.br().y; ++y) {
        const std::size_t maximumCount =
            findRowMaxima(density[std::max(y - 1, 0)], density[y], density[std::min(y + 1, density.rows - 1)],
                          density.cols, {cells.x, cells.br().x}, threshold, columns.data());
        for (const int x : std::span(columns).first(maximumCount)) {
            if (const Peak peak = space.getPeak(level, {x, y}); isMaximum(space, peak)) {
                peaks.push_back(peak);
            }
        }
        if (peaks.size() >= 2 * count) {
            keepHighest(peaks, count);
            threshold = peaks.back().density;
        }
    }
    return peaks;
}

} // namespace

std::vector<Peak> findMaxima(const VoteSpace& space, std::size_t count)
{
    std::vector<std::vector<Peak>> peaksByLevel(space.levels.size());
    parallelFor(peaksByLevel.size(), [&](std::size_t level) {
        peaksByLevel[level] = findLevelMaxima(space, level, {{}, space.levels[level].density.size()}, count);
    });
    std::vector<Peak> peaks;
    for (const std::vector<Peak>& levelPeaks : peaksByLevel) {
        peaks.insert(peaks.end(), levelPeaks.begin(), levelPeaks.end());
    }
    keepHighest(peaks, count);
    return peaks;
}

std::optional<Peak> findHighestMaximum(const VoteSpace& space, std::size_t level, const Box& regionInImage)
{
    const Cell first = space.findNearestPeak(level, {regionInImage.x0, regionInImage.y0}).cell;
    const Cell last = space.findNearestPeak(level, {regionInImage.x1, regionInImage.y1}).cell;
    std::vector<Peak> peaks =
        findLevelMaxima(space, level, {cv::Point(first.x, first.y), cv::Point(last.x + 1, last.y + 1)}, 1);
    keepHighest(peaks, 1);
    return peaks.empty() ? std::nullopt : std::optional(peaks.front());
}

} // namespace houghlens
