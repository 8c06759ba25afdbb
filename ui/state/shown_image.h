#pragma once

#include "engine/core/pyramid.h"
#include "engine/io/image_file.h"

namespace houghlens {

/// The image on the canvas.
struct ShownImage {
    std::optional<std::size_t> index; ///< In the data set; empty for a placeholder while that is being read.
    Pyramid pyramid;
    QImage pixels; ///< Shares the pyramid's full-size level.
    std::uint64_t fingerprint = 0;
    QString errorMessage; ///< Why `pixels` is null.

    static ShownImage fromLoadedImage(std::optional<std::size_t> index, const LoadedImage& image);
    /// Pyramid::getLevel(), without a copy.
    QImage getLevel(double scale) const;
};

} // namespace houghlens
