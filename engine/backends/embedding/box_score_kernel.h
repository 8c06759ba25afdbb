#pragma once

#include <cstddef>
#include <span>

namespace houghlens::embedding {

/// The index of the first value from `start` on that exceeds `threshold`, or values.size().
std::size_t findFirstAbove(std::span<const float> values, std::size_t start, float threshold);

/// Vote arrays can be read, and `terms` written, this many values past their end.
inline constexpr std::size_t voteArrayPadding = 16;

/// Consecutive votes from one row of patches, as parallel arrays.
struct VoteRow {
    const float* x; ///< The left edge of the voting patch.
    const float* u;
    const float* v;
    const float* logWidth;
    const float* logHeight;
    const float* weight;
    std::size_t count;
};

/// A box and its ring, as one row of patches sees them.
struct BoxRow {
    float left;
    float right;
    float ringWidth;
    float v;             ///< Of the row's centre, clamped to [0, 1].
    float innerCoverage; ///< The fraction of the row's height inside the box.
    float outerCoverage; ///< The same for the box with its ring.
    float logWidth;
    float logHeight;
    float uSharpness; ///< The coefficients of the squared differences in the exponent.
    float vSharpness;
    float sizeSharpness;
};

struct VoteSums {
    float inner = 0;
    float outer = 0; ///< Includes `inner`.
};

/// Adds each vote's weight times its agreement with the box, times its patch's coverage. `terms` is null, or
/// receives each vote's term of `inner`.
void accumulateVotes(const VoteRow& votes, const BoxRow& box, VoteSums& sums, float* terms);

} // namespace houghlens::embedding
