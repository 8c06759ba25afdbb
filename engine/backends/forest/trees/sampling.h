#pragma once

#include "engine/backends/forest/features/channels.h"
#include "engine/backends/forest/features/ycc_pyramid.h"
#include "engine/backends/forest/trees/object_size.h"
#include "engine/backends/forest/trees/patch.h"
#include "engine/core/random.h"

#include <span>

namespace houghlens {

Patch extractPatch(const Channels& channels, Cell centre);

/// The patch as it would be extracted from the horizontally flipped image.
Patch flipPatch(const Patch& patch);

/// Samples training patches from one image.
class PatchSampler {
public:
    PatchSampler(const YccPyramid& pyramid, const ObjectSize& size, bool edgesOnly);

    /// At most `count` patches with their centres in the box, after scaling it to the model's height.
    /// None touches a box of `excludedBoxes`.
    Patches sampleBox(const Box& boxInImage, std::size_t count, Random random,
                      std::span<const Box> excludedBoxes = {}) const;

    /// At most `count` patches from all scales that detection searches. None touches a box of
    /// `excludedBoxes`.
    Patches sampleBackground(std::span<const Box> excludedBoxes, std::size_t count, Random random) const;

private:
    const YccPyramid& m_pyramid;
    ObjectSize m_size;
    bool m_edgesOnly;
};

} // namespace houghlens
