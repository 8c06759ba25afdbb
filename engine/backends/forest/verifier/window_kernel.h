#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace houghlens {

/// Rows are written in blocks of this many values.
inline constexpr int warpBlock = 16;

struct WarpSource {
    const std::uint8_t* pixels; ///< Rows follow each other without gaps.
    int width;                  ///< At least 2, as is the height.
    int height;
};

/// Where the first target pixel lies in the source, and the steps to the next column and row.
struct WarpMap {
    float x, y;
    float xPerColumn, yPerColumn;
    float xPerRow, yPerRow;
};

/// Bilinear sampling of some rows of the target, which replicates the source's border. For windows this
/// small, OpenCV's warpAffine takes longer than the network that reads them.
void warp(const WarpSource& source, const WarpMap& map, int width, int firstRow, int endRow,
          std::ptrdiff_t stride, std::uint8_t* target);

/// What is the same for all cells of a window.
struct WindowNormalization {
    float meanLuma;
    float contrast;
    std::array<float, 4> colourMix; ///< Row by row.
    float shape;
};

/// Turns `count` cells of the base planes, which lie `stride` bytes apart, into the network's
/// input, with the channels of each cell together. `warpBlock` more cells and gains can be read.
void normaliseCells(const std::uint8_t* planes, std::ptrdiff_t stride, const float* gains, int count,
                    const WindowNormalization& normalization, float* input);

} // namespace houghlens
