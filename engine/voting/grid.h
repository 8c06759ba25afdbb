#pragma once

#include "engine/core/geometry.h"

namespace houghlens {

/// A point of a back end's grid. Patch centres and peaks lie on such points.
struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
};

/// Maps a back end's grid to the image.
struct GridTransform {
    double scale = 1; ///< Pixels of the resampled image per pixel of the original.
    Point originInImage;
    int cellSize = 1;  ///< The grid's stride, in pixels of the resampled image.
    int patchSize = 1; ///< The side of a patch, in cells.

    double getCellInImage() const { return cellSize / scale; }

    Point mapToImage(double x, double y) const
    {
        return {originInImage.x + x * getCellInImage(), originInImage.y + y * getCellInImage()};
    }

    Point mapToImage(Cell cell) const { return mapToImage(cell.x, cell.y); }

    Point mapToGrid(Point inImage) const
    {
        return {(inImage.x - originInImage.x) / getCellInImage(),
                (inImage.y - originInImage.y) / getCellInImage()};
    }

    Box getPatchInImage(Cell centre) const
    {
        return Box::fromCentre(mapToImage(centre), patchSize * getCellInImage(),
                               patchSize * getCellInImage());
    }
};

} // namespace houghlens
