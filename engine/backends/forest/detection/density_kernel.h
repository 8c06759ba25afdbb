#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace houghlens {

/// The kernel reads and writes rows in blocks of this many values.
inline constexpr int densityBlock = 64;

/// The votes of one patch through one leaf.
struct LeafVotes {
    const std::int8_t* offsets; ///< Pairs of x and y. `voteBlock` pairs can be read past the last.
    std::uint32_t count;
    std::int32_t centre; ///< Of the patch, as an index into the map.
    float weight;
};

inline constexpr std::size_t voteBlock = 64;

/// Adds each weight at centre - offset, in order.
void castVotes(std::span<const LeafVotes> leaves, int stride, float* map);

struct Tap {
    std::ptrdiff_t offset;
    float weight;
};

/// density[x] is the weighted sum of votes[x + offset] over the taps, added in their order.
/// `width` is a multiple of `densityBlock`.
void computeDensityRow(const float* votes, std::span<const Tap> taps, int width, float* density);

} // namespace houghlens
