#pragma once

#include "engine/voting/grid.h"

namespace houghlens {

/// Channels are pooled over square cells of this many pixels a side.
inline constexpr int cellSize = 2;
/// The side of a patch in cells, which makes it 16 pixels.
inline constexpr int patchSize = 8;
inline constexpr int patchRadius = patchSize / 2;
inline constexpr int patchCells = patchSize * patchSize;
inline constexpr int orientationCount = 9;

/// The base channels: colour, absolute first and second derivatives, and gradient orientations.
/// The gradient's strength follows them while channels are being computed.
enum Plane : int {
    Luma,
    Blue,
    Red,
    SlopeX,
    SlopeY,
    CurveX,
    CurveY,
    FirstOrientation,
    Strength = FirstOrientation + orientationCount
};
inline constexpr int baseChannelCount = Strength;
/// The local minima of the base channels, then their local maxima.
inline constexpr int channelCount = 2 * baseChannelCount;

/// Grid points are the corners between cells.
inline GridTransform makeForestGrid(double scale, Point originInImage = {})
{
    return {.scale = scale, .originInImage = originInImage, .cellSize = cellSize, .patchSize = patchSize};
}

} // namespace houghlens
