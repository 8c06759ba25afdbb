#include "engine/backends/forest/trees/split_kernel.h"

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/backends/forest/trees/split_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// A lane is a channel. One pass over the sample then scores a proposal in all channels, without
// gathering, sorting or summing across lanes.
HWY_BEFORE_NAMESPACE();
namespace houghlens::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using WordTag = hn::CappedTag<std::int16_t, channelCount>;
using FloatTag = hn::CappedTag<float, channelCount>;
using Words = hn::Vec<WordTag>;
using Floats = hn::Vec<FloatTag>;
using ChannelSums = std::array<std::int16_t, channelCount>;

/// What each channel's test sends to the right.
struct RightSide {
    ChannelSums positives{};
    ChannelSums negatives{};
    ChannelSums offsetX{};
    ChannelSums offsetY{};
};

HWY_INLINE Words difference(const Patch& patch, const Proposal& proposal, std::size_t channel)
{
    const WordTag d;
    const hn::Rebind<std::uint8_t, WordTag> narrow;
    const std::uint8_t* values = patch.values.data() + channel;
    return hn::Sub(hn::PromoteTo(d, hn::LoadU(narrow, values + std::size_t{proposal.first} * channelCount)),
                   hn::PromoteTo(d, hn::LoadU(narrow, values + std::size_t{proposal.second} * channelCount)));
}

template <bool withOffsets>
HWY_INLINE void sumRightSide(std::span<const Patch* const> patches, const Proposal& proposal,
                             ChannelSums& counts, RightSide& right)
{
    const WordTag d;
    for (std::size_t channel = 0; channel < channelCount; channel += hn::Lanes(d)) {
        const Words threshold = difference(*proposal.reference, proposal, channel);
        Words count = hn::Zero(d);
        Words sumX = count;
        Words sumY = count;
        for (const Patch* patch : patches) {
            const auto goesRight = hn::Gt(difference(*patch, proposal, channel), threshold);
            count = hn::Sub(count, hn::VecFromMask(d, goesRight));
            if constexpr (withOffsets) {
                sumX = hn::Add(sumX, hn::IfThenElseZero(goesRight, hn::Set(d, patch->offset.x)));
                sumY = hn::Add(sumY, hn::IfThenElseZero(goesRight, hn::Set(d, patch->offset.y)));
            }
        }
        hn::StoreU(count, d, counts.data() + channel);
        if constexpr (withOffsets) {
            hn::StoreU(sumX, d, right.offsetX.data() + channel);
            hn::StoreU(sumY, d, right.offsetY.data() + channel);
        }
    }
}

HWY_INLINE Floats asFloats(const ChannelSums& sums, std::size_t channel)
{
    const FloatTag d;
    const hn::Rebind<std::int16_t, FloatTag> narrow;
    return hn::ConvertTo(
        d, hn::PromoteTo(hn::RebindToSigned<FloatTag>(), hn::LoadU(narrow, sums.data() + channel)));
}

/// Gini impurity and offset spread are a variance, of labels or of offsets. It falls as the sum over the two
/// sides of |sum of values|^2 / weight rises. A test with an empty side gets -1.
HWY_INLINE Floats merit(Floats leftSquare, Floats leftWeight, Floats rightSquare, Floats rightWeight)
{
    const FloatTag d;
    return hn::IfThenElse(hn::Gt(hn::Min(leftWeight, rightWeight), hn::Zero(d)),
                          hn::Add(hn::Div(leftSquare, leftWeight), hn::Div(rightSquare, rightWeight)),
                          hn::Set(d, -1));
}

/// x log2(x) for x >= 0, within 1e-5 x. It has no fused operations, so every instruction set gives the same
/// bits.
HWY_INLINE Floats multiplyByLog2(Floats x)
{
    const FloatTag d;
    const hn::RebindToSigned<FloatTag> intTag;
    const auto bits = hn::BitCast(intTag, x);
    const Floats exponent = hn::ConvertTo(d, hn::Sub(hn::ShiftRight<23>(bits), hn::Set(intTag, 127)));
    const Floats mantissa =
        hn::BitCast(d, hn::Or(hn::And(bits, hn::Set(intTag, 0x7fffff)), hn::Set(intTag, 0x3f800000)));
    // log2(m) = 2 / ln(2) * atanh(t), by its series.
    const Floats t = hn::Div(hn::Sub(mantissa, hn::Set(d, 1)), hn::Add(mantissa, hn::Set(d, 1)));
    Floats series = hn::Zero(d);
    for (const float divisor : {9.0F, 7.0F, 5.0F, 3.0F, 1.0F}) {
        series =
            hn::Add(hn::Mul(series, hn::Mul(t, t)), hn::Set(d, 2 * std::numbers::log2e_v<float> / divisor));
    }
    return hn::Mul(x, hn::Add(exponent, hn::Mul(series, t)));
}

/// The weight of a side times 1 minus its entropy in bits, which is never negative.
HWY_INLINE Floats computePurity(Floats positives, Floats negatives)
{
    const Floats total = hn::Add(positives, negatives);
    return hn::Add(hn::Sub(total, multiplyByLog2(total)),
                   hn::Add(multiplyByLog2(positives), multiplyByLog2(negatives)));
}

HWY_INLINE Floats classMerit(const SplitSample& sample, Criterion criterion, const RightSide& right,
                             std::size_t channel)
{
    const FloatTag d;
    const Floats weight = hn::Set(d, sample.negativeWeight);
    const Floats rightPositives = asFloats(right.positives, channel);
    const Floats rightNegatives = asFloats(right.negatives, channel);
    const Floats leftPositives =
        hn::Sub(hn::Set(d, static_cast<float>(sample.positives.size())), rightPositives);
    const Floats leftNegatives =
        hn::Sub(hn::Set(d, static_cast<float>(sample.negatives.size())), rightNegatives);
    if (criterion == Criterion::Entropy) {
        const auto dividesSample =
            hn::Gt(hn::Min(hn::Add(leftPositives, leftNegatives), hn::Add(rightPositives, rightNegatives)),
                   hn::Zero(d));
        return hn::IfThenElse(dividesSample,
                              hn::Add(computePurity(leftPositives, hn::Mul(weight, leftNegatives)),
                                      computePurity(rightPositives, hn::Mul(weight, rightNegatives))),
                              hn::Set(d, -1));
    }
    return merit(
        hn::Mul(leftPositives, leftPositives), hn::Add(leftPositives, hn::Mul(weight, leftNegatives)),
        hn::Mul(rightPositives, rightPositives), hn::Add(rightPositives, hn::Mul(weight, rightNegatives)));
}

HWY_INLINE Floats offsetMerit(const SplitSample& sample, Cell offsetSum, const RightSide& right,
                              std::size_t channel)
{
    const FloatTag d;
    const Floats rightCount = asFloats(right.positives, channel);
    const Floats rightX = asFloats(right.offsetX, channel);
    const Floats rightY = asFloats(right.offsetY, channel);
    const Floats leftX = hn::Sub(hn::Set(d, static_cast<float>(offsetSum.x)), rightX);
    const Floats leftY = hn::Sub(hn::Set(d, static_cast<float>(offsetSum.y)), rightY);
    return merit(hn::Add(hn::Mul(leftX, leftX), hn::Mul(leftY, leftY)),
                 hn::Sub(hn::Set(d, static_cast<float>(sample.positives.size())), rightCount),
                 hn::Add(hn::Mul(rightX, rightX), hn::Mul(rightY, rightY)), rightCount);
}

std::optional<Split> findBestSplit(const SplitSample& sample, std::span<const Proposal> proposals,
                                   Criterion criterion)
{
    const FloatTag d;
    Cell offsetSum;
    for (const Patch* patch : sample.positives) {
        offsetSum.x += patch->offset.x;
        offsetSum.y += patch->offset.y;
    }

    std::optional<Split> best;
    float bestMerit = -1;
    RightSide right;
    std::array<float, channelCount> merits{};
    for (const Proposal& proposal : proposals) {
        if (criterion == Criterion::OffsetSpread) {
            sumRightSide<true>(sample.positives, proposal, right.positives, right);
        } else {
            sumRightSide<false>(sample.positives, proposal, right.positives, right);
            sumRightSide<false>(sample.negatives, proposal, right.negatives, right);
        }
        Floats highest = hn::Set(d, -1);
        for (std::size_t channel = 0; channel < channelCount; channel += hn::Lanes(d)) {
            const Floats values = criterion == Criterion::OffsetSpread
                                      ? offsetMerit(sample, offsetSum, right, channel)
                                      : classMerit(sample, criterion, right, channel);
            hn::StoreU(values, d, merits.data() + channel);
            highest = hn::Max(highest, values);
        }
        if (!hn::AllFalse(d, hn::Gt(highest, hn::Set(d, bestMerit)))) {
            const auto channel = static_cast<std::uint8_t>(std::ranges::max_element(merits) - merits.begin());
            const int threshold = proposal.reference->getValue(proposal.first, channel) -
                                  proposal.reference->getValue(proposal.second, channel);
            bestMerit = merits[channel];
            best = Split{channel, proposal.first, proposal.second, static_cast<std::int16_t>(threshold)};
        }
    }
    return best;
}

} // namespace houghlens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace houghlens {

HWY_EXPORT(findBestSplit);

std::optional<Split> findBestSplit(const SplitSample& sample, std::span<const Proposal> proposals,
                                   Criterion criterion)
{
    return HWY_DYNAMIC_DISPATCH(findBestSplit)(sample, proposals, criterion);
}

} // namespace houghlens
#endif
