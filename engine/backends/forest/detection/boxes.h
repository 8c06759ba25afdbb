#pragma once

#include "engine/backends/forest/trees/object_size.h"
#include "engine/voting/support.h"

// Box estimates from a support, in image pixels. They may overhang the image.
namespace houghlens {

/// The mean training box, moved and scaled to the peak. It does not read the support's votes.
Box estimateMeanBox(const Support& support, const ObjectSize& size);

/// The aspect ratio of the examples that voted, centred on the mean of the votes, which is finer than a cell.
Box estimateBoxFromExamples(const Support& support, const ObjectSize& size,
                            std::span<const Example> examples);

/// Section 3.3: the box around the mask's values above half its range. Each supporting patch counts once,
/// because summed weights would keep only the most distinctive parts.
Box estimateBoxFromBackprojection(const Support& support);

} // namespace houghlens
