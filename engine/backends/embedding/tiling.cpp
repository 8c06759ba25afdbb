#include "engine/backends/embedding/tiling.h"

#include <opencv2/core.hpp>

namespace houghlens::embedding {
namespace {

/// The division of one axis of the grid.
struct AxisTiling {
    int gridLength = 0;
    int tileCount = 0;
    int tileLength = 0;

    int getStart(int index) const
    {
        return index == 0 ? 0
                          : static_cast<int>(std::int64_t{gridLength - tileLength} * index / (tileCount - 1));
    }

    /// The middle of the overlap between tile `index` and its predecessor.
    int getBoundary(int index) const
    {
        if (index == 0 || index == tileCount) {
            return index == 0 ? 0 : gridLength;
        }
        return (getStart(index - 1) + tileLength + getStart(index)) / 2;
    }

    std::int64_t getTotalLength() const { return std::int64_t{tileCount} * tileLength; }
};

/// The fewest tiles of at most `maxLength` patches, each as short as possible.
AxisTiling divideAxis(int gridLength, int maxLength, int overlap)
{
    if (gridLength <= maxLength) {
        return {.gridLength = gridLength, .tileCount = 1, .tileLength = gridLength};
    }
    const int tileCount = cv::divUp(gridLength - overlap, maxLength - overlap);
    return {.gridLength = gridLength,
            .tileCount = tileCount,
            .tileLength = cv::divUp(gridLength - overlap, tileCount) + overlap};
}

} // namespace

std::vector<Tile> planTiles(cv::Size gridSize, const TilingOptions& options)
{
    const int overlap = options.overlap;
    CV_Assert(!gridSize.empty() && overlap >= 0 && options.maxPatchCount / (overlap + 1) > overlap);
    AxisTiling columns;
    AxisTiling rows;
    std::pair<std::int64_t, std::int64_t> minCost(INT64_MAX, 0);
    for (int maxWidth = std::min(overlap + 1, gridSize.width); maxWidth <= gridSize.width; ++maxWidth) {
        const int maxHeight = options.maxPatchCount / maxWidth;
        if (maxHeight < std::min(overlap + 1, gridSize.height)) {
            break;
        }
        const AxisTiling horizontal = divideAxis(gridSize.width, maxWidth, overlap);
        const AxisTiling vertical = divideAxis(gridSize.height, maxHeight, overlap);
        // Of two plans with the same area, the one with shorter seams is better.
        const std::pair cost(horizontal.getTotalLength() * vertical.getTotalLength(),
                             std::int64_t{horizontal.tileCount} * gridSize.height +
                                 std::int64_t{vertical.tileCount} * gridSize.width);
        if (cost < minCost) {
            minCost = cost;
            columns = horizontal;
            rows = vertical;
        }
    }

    std::vector<Tile> tiles;
    for (int y = 0; y < rows.tileCount; ++y) {
        for (int x = 0; x < columns.tileCount; ++x) {
            tiles.push_back(
                {.input = {columns.getStart(x), rows.getStart(y), columns.tileLength, rows.tileLength},
                 .output = {cv::Point(columns.getBoundary(x), rows.getBoundary(y)),
                            cv::Point(columns.getBoundary(x + 1), rows.getBoundary(y + 1))}});
        }
    }
    return tiles;
}

} // namespace houghlens::embedding
