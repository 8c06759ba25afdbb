#pragma once

#include "engine/backends/forest/features/cells.h"

#include <span>
#include <vector>

namespace houghlens {

/// The size to which examples are scaled, and what the training boxes say about sizes to search.
struct ObjectSize {
    /// Smaller examples would hold too few patches, and taller ones would overflow an Offset.
    static constexpr double minHeight = 1.5 * patchSize * cellSize;
    static constexpr double maxHeight = 256;

    double height = 0;         ///< Of every example after scaling, in pixels.
    double meanWidth = 0;      ///< Of the examples after scaling.
    double smallestHeight = 0; ///< Of the training boxes in their images, leaving out the smallest tenth.

    /// A typical box gets the area of a square with side `typicalSide`, which is worked out if 0. Height is
    /// what is made equal, because it changes least with the view. `boxes` must not be empty.
    static ObjectSize fromBoxes(std::span<const Box> boxes, double typicalSide);

    /// The scales of the pyramid for an image, largest first. They reach from objects somewhat
    /// smaller than the model, or than `minSearchedHeight` if that is not 0, to objects that fill the image.
    std::vector<double> computeSearchScales(const Box& imageBounds, int levelsPerOctave,
                                            double minSearchedHeight = 0) const;

    bool operator==(const ObjectSize&) const = default;
};

} // namespace houghlens
