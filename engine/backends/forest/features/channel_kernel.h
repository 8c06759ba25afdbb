#pragma once

#include "engine/backends/forest/features/cells.h"

#include <cstddef>
#include <cstdint>

// The steps from pixels to channels, a row of cells at a time and in integers throughout, so that
// every instruction set gives the same bytes. A row holds its planes `stride` bytes apart. `width`
// is a multiple of 64, and the 3 x 3 steps write to x what they find around x + 1.
namespace houghlens {

inline constexpr int pooledPlaneCount = baseChannelCount + 1;

struct PixelRow {
    const std::uint8_t* luma;
    std::ptrdiff_t lumaStride;
    const std::uint8_t* blue;
    const std::uint8_t* red;
};

struct RowWindow {
    const std::uint8_t* above;
    const std::uint8_t* middle;
    const std::uint8_t* below;
};

/// Colour, absolute derivatives and gradient orientations, each averaged over a cell.
void poolRow(const PixelRow& pixels, int width, std::ptrdiff_t stride, std::uint8_t* pooled);

/// A binomial blur of each base channel.
void smoothRow(const RowWindow& pooled, int width, std::ptrdiff_t stride, std::uint8_t* base);

/// The local minimum and maximum of each base channel.
void computeExtremaRow(const RowWindow& base, int width, std::ptrdiff_t stride, std::uint8_t* channels);

/// 1 where the gradient is strong and peaks across its direction, else 0.
void computeEdgeRow(const RowWindow& pooled, int width, std::ptrdiff_t stride, std::uint8_t* edges);

} // namespace houghlens
