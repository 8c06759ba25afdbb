#pragma once

#include "engine/backends/forest/trees/forest.h"

#include <optional>
#include <span>

namespace houghlens {

/// Sums over this many patches of either kind fit 16 bits.
inline constexpr std::size_t maxSplitSample = 256;

enum class Criterion : std::uint8_t {
    Gini,        ///< The class impurity of the two sides.
    Entropy,     ///< Their class entropy, as in Gall and Lempitsky.
    OffsetSpread ///< Summed squared distance of the positives' offsets from their side's mean.
};

/// Two cells to compare. Each channel takes its threshold from the difference in `reference`, so
/// one proposal stands for `channelCount` tests.
struct Proposal {
    std::uint8_t first;
    std::uint8_t second;
    const Patch* reference;
};

struct SplitSample {
    std::span<const Patch* const> positives;
    std::span<const Patch* const> negatives;
    float negativeWeight = 1; ///< What a negative counts for, a positive being 1.
};

/// The first of the best tests, or empty if none divides the sample.
std::optional<Split> findBestSplit(const SplitSample& sample, std::span<const Proposal> proposals,
                                   Criterion criterion);

} // namespace houghlens
