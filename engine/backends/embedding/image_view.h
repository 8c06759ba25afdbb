#pragma once

#include "engine/backends/embedding/orientation.h"
#include "engine/core/pyramid.h"

namespace houghlens::embedding {

Box multiplyCoordinates(const Box& box, double factor);

/// Maps an image to a resized, optionally flipped and transposed copy that the backbone embeds. Coordinates
/// in a view are in patches: patch (x, y) covers [x, x + 1) x [y, y + 1).
struct ImageView {
    cv::Size imageSize;
    int patchSize = 1; ///< In pixels of the copy.
    double scale = 1;  ///< Pixels of the copy per pixel of the image.
    Orientation orientation;

    /// The side of a patch in image pixels.
    double getPatchSide() const { return patchSize / scale; }
    Box getImageBounds() const
    {
        return {0, 0, static_cast<double>(imageSize.width), static_cast<double>(imageSize.height)};
    }
    cv::Size getGridSize() const;

    Box mapToView(const Box& inImage) const;
    Box mapToImage(const Box& inView) const;

    /// The copy, padded on the right and at the bottom to whole patches.
    cv::Mat4b render(const Pyramid& image) const;
};

} // namespace houghlens::embedding
