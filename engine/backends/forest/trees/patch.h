#pragma once

#include "engine/backends/forest/features/cells.h"

#include <array>
#include <cstdint>
#include <vector>

namespace houghlens {

/// From the centre of an object to the centre of a patch, in cells: d in the paper.
struct Offset {
    static constexpr int limit = 127;

    std::int8_t x = 0;
    std::int8_t y = 0;

    bool operator==(const Offset&) const = default;
};

/// A training patch.
struct Patch {
    /// All channels of one cell, then those of the next, so that a vector holds one cell.
    alignas(channelCount) std::array<std::uint8_t, std::size_t{patchCells} * channelCount> values{};
    Offset offset; ///< Positives only.
    bool flipped = false;

    int getValue(int cell, int channel) const { return values[cell * channelCount + channel]; }
};

using Patches = std::vector<Patch>;

struct TrainingPatches {
    std::vector<Patches> positives;  ///< By example.
    std::vector<Patches> background; ///< In batches of any size.
    std::uint32_t firstExample = 0;  ///< The ExampleId of positives[0].
};

} // namespace houghlens
