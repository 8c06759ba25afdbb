#pragma once

#include <opencv2/core/types.hpp>

#include <vector>

namespace houghlens::embedding {

struct TilingOptions {
    int maxPatchCount = 1600; ///< Per tile. The cost of attention is quadratic in it.
    int overlap = 6;          ///< The minimum number of patches that adjacent tiles share along an axis.
};

/// Both rectangles are in patches of the whole grid.
struct Tile {
    cv::Rect input;  ///< The region that the backbone embeds.
    cv::Rect output; ///< The part of `input` that the stitched grid takes from this tile.
};

/// Covers the grid with equally sized tiles of the least total area. Their outputs partition the grid.
/// `maxPatchCount` must be at least (overlap + 1)^2.
std::vector<Tile> planTiles(cv::Size gridSize, const TilingOptions& options);

} // namespace houghlens::embedding
