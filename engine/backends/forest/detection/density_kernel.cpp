#include "engine/backends/forest/detection/density_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/backends/forest/detection/density_kernel.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace houghlens::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// A loop over each leaf's few votes would end in a mispredicted branch. So whole blocks of places
// are written to a list, whatever the leaf's size, and one long loop then adds them up.
void castVotes(std::span<const LeafVotes> leaves, int stride, float* map)
{
    const hn::CappedTag<std::int32_t, 16> d;
    const hn::Rebind<std::int16_t, decltype(d)> pairs;
    const hn::RebindToFloat<decltype(d)> floats;
    constexpr std::size_t batch = 1024;
    HWY_ALIGN std::int32_t places[batch + voteBlock];
    HWY_ALIGN float weights[batch + voteBlock];
    std::size_t count = 0;
    const auto addUp = [&] {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < count; ++i) {
            map[places[i]] += weights[i];
        }
        count = 0;
    };
    for (const LeafVotes& leaf : leaves) {
        hwy::Prefetch(leaf.offsets);
        hwy::Prefetch(leaf.offsets + voteBlock);
    }
    for (const LeafVotes& leaf : leaves) {
        const auto* offsets = reinterpret_cast<const std::int16_t*>(leaf.offsets);
        for (std::size_t from = 0; from < leaf.count; from += voteBlock) {
            for (std::size_t i = 0; i < voteBlock; i += hn::Lanes(d)) {
                const auto both = hn::PromoteTo(d, hn::LoadU(pairs, offsets + from + i));
                const auto way = hn::Add(hn::Mul(hn::ShiftRight<8>(both), hn::Set(d, stride)),
                                         hn::ShiftRight<24>(hn::ShiftLeft<24>(both)));
                hn::StoreU(hn::Sub(hn::Set(d, leaf.centre), way), d, places + count + i);
                hn::StoreU(hn::Set(floats, leaf.weight), floats, weights + count + i);
            }
            count += std::min(voteBlock, leaf.count - from);
            if (count >= batch) {
                addUp();
            }
        }
    }
    addUp();
}

void computeDensityRow(const float* votes, std::span<const Tap> taps, int width, float* density)
{
    // Four sums at once hide the latency of the additions.
    const hn::CappedTag<float, densityBlock / 4> d;
    const auto lanes = static_cast<std::ptrdiff_t>(hn::Lanes(d));
    for (std::ptrdiff_t x = 0; x < width; x += 4 * lanes) {
        auto sum0 = hn::Zero(d);
        auto sum1 = sum0;
        auto sum2 = sum0;
        auto sum3 = sum0;
        for (const Tap& tap : taps) {
            const auto weight = hn::Set(d, tap.weight);
            const float* source = votes + x + tap.offset;
            sum0 = hn::Add(sum0, hn::Mul(weight, hn::LoadU(d, source)));
            sum1 = hn::Add(sum1, hn::Mul(weight, hn::LoadU(d, source + lanes)));
            sum2 = hn::Add(sum2, hn::Mul(weight, hn::LoadU(d, source + 2 * lanes)));
            sum3 = hn::Add(sum3, hn::Mul(weight, hn::LoadU(d, source + 3 * lanes)));
        }
        hn::StoreU(sum0, d, density + x);
        hn::StoreU(sum1, d, density + x + lanes);
        hn::StoreU(sum2, d, density + x + 2 * lanes);
        hn::StoreU(sum3, d, density + x + 3 * lanes);
    }
}

} // namespace houghlens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace houghlens {

HWY_EXPORT(castVotes);
HWY_EXPORT(computeDensityRow);

void computeDensityRow(const float* votes, std::span<const Tap> taps, int width, float* density)
{
    HWY_DYNAMIC_DISPATCH(computeDensityRow)(votes, taps, width, density);
}

void castVotes(std::span<const LeafVotes> leaves, int stride, float* map)
{
    HWY_DYNAMIC_DISPATCH(castVotes)(leaves, stride, map);
}

} // namespace houghlens
#endif
