#include "engine/backends/forest/verifier/window_kernel.h"

#include "engine/backends/forest/features/cells.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/backends/forest/verifier/window_kernel.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace houghlens::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

HWY_INLINE std::uint32_t pairAt(const std::uint8_t* pixels)
{
    std::uint16_t pair = 0;
    hwy::CopyBytes<2>(pixels, &pair);
    return pair;
}

void warp(const WarpSource& source, const WarpMap& map, int width, int firstRow, int endRow,
          std::ptrdiff_t stride, std::uint8_t* target)
{
    const hn::CappedTag<float, warpBlock> d;
    const hn::RebindToSigned<decltype(d)> di;
    const hn::Rebind<std::uint8_t, decltype(d)> narrow;
    const auto byte = hn::Set(di, 0xff);
    // Positions are in 256ths of a pixel, and stop just short of the last pixel.
    const auto position = [&](auto columns, float start, float step, int size) HWY_ATTR {
        const auto exact = hn::Add(hn::Set(d, 256 * start), hn::Mul(columns, hn::Set(d, 256 * step)));
        return hn::ConvertTo(
            di, hn::Min(hn::Max(exact, hn::Zero(d)), hn::Set(d, static_cast<float>(256 * (size - 1) - 1))));
    };
    const auto between = [&](auto from, auto to, auto at) HWY_ATTR {
        return hn::Add(hn::ShiftLeft<8>(from), hn::Mul(hn::Sub(to, from), hn::And(at, byte)));
    };
    // Gather instructions are several times slower than plain loads, so a batch of places is worked
    // out, then fetched one by one, then blended.
    constexpr std::size_t batch = 512;
    HWY_ALIGN std::int32_t xs[batch];
    HWY_ALIGN std::int32_t ys[batch];
    HWY_ALIGN std::int32_t offsets[batch];
    HWY_ALIGN std::int32_t corners[batch];
    std::uint8_t* targets[batch];
    const std::size_t lanes = hn::Lanes(d);
    const int ahead = 12 * source.width;
    const int last = source.width * source.height - 1;
    std::size_t count = 0;
    const auto finish = [&]() HWY_ATTR {
        const std::uint8_t* upper = source.pixels;
        const std::uint8_t* lower = source.pixels + source.width;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t at = offsets[i];
            corners[i] = static_cast<std::int32_t>(pairAt(upper + at) | pairAt(lower + at) << 16U);
        }
        for (std::size_t i = 0; i < count; i += lanes) {
            const auto four = hn::Load(di, corners + i);
            const auto along = [&](auto pair) HWY_ATTR {
                return between(hn::And(pair, byte), hn::And(hn::ShiftRight<8>(pair), byte),
                               hn::Load(di, xs + i));
            };
            const auto value = between(along(four), along(hn::ShiftRight<16>(four)), hn::Load(di, ys + i));
            hn::StoreU(hn::DemoteTo(narrow, hn::ShiftRight<16>(hn::Add(value, hn::Set(di, 1 << 15)))), narrow,
                       targets[i / lanes]);
        }
        count = 0;
    };
    for (int row = firstRow; row < endRow; ++row) {
        for (int column = 0; column < width; column += static_cast<int>(lanes)) {
            const auto columns = hn::Iota(d, static_cast<float>(column));
            const auto x = position(columns, map.x + static_cast<float>(row) * map.xPerRow, map.xPerColumn,
                                    source.width);
            const auto y = position(columns, map.y + static_cast<float>(row) * map.yPerRow, map.yPerColumn,
                                    source.height);
            hn::Store(x, di, xs + count);
            hn::Store(y, di, ys + count);
            hn::Store(hn::Add(hn::Mul(hn::ShiftRight<8>(y), hn::Set(di, source.width)), hn::ShiftRight<8>(x)),
                      di, offsets + count);
            // In training each window is from another image, which is in no cache. Rows further down are
            // asked for now.
            hwy::Prefetch(source.pixels + std::min(offsets[count] + ahead, last));
            hwy::Prefetch(source.pixels + std::min(offsets[count] + ahead + source.width, last));
            targets[count / lanes] = target + row * stride + column;
            count += lanes;
            if (count == batch) {
                finish();
            }
        }
    }
    finish();
}

void normaliseCells(const std::uint8_t* planes, std::ptrdiff_t stride, const float* gains, int count,
                    const WindowNormalization& normalization, float* input)
{
    const hn::CappedTag<float, warpBlock> d;
    const hn::Rebind<std::uint8_t, decltype(d)> narrow;
    const auto lanes = static_cast<int>(hn::Lanes(d));
    const auto all = [&](float value) HWY_ATTR { return hn::Set(d, value); };
    HWY_ALIGN float channels[baseChannelCount][warpBlock];
    for (int x = 0; x < count; x += lanes) {
        const auto plane = [&](int which) HWY_ATTR {
            return hn::ConvertTo(d, hn::PromoteTo(hn::RebindToSigned<decltype(d)>(),
                                                  hn::LoadU(narrow, planes + which * stride + x)));
        };
        const auto gained = [&](int which) HWY_ATTR {
            return hn::Sub(hn::Mul(hn::LoadU(d, gains + x), plane(which)), all(0.5F));
        };
        const auto colour = [&](std::size_t row) HWY_ATTR {
            return hn::Div(
                hn::Add(hn::Mul(all(normalization.colourMix[2 * row]), hn::Sub(plane(Blue), all(128))),
                        hn::Mul(all(normalization.colourMix[2 * row + 1]), hn::Sub(plane(Red), all(128)))),
                all(24));
        };
        hn::Store(
            hn::Mul(hn::Mul(hn::Sub(plane(Luma), all(normalization.meanLuma)), all(normalization.contrast)),
                    all(1.0F / 64)),
            d, channels[Luma]);
        hn::Store(colour(0), d, channels[Blue]);
        hn::Store(colour(1), d, channels[Red]);
        hn::Store(hn::Mul(hn::Sub(hn::Add(gained(SlopeX), gained(SlopeY)), all(1)), all(0.5F)), d,
                  channels[SlopeX]);
        hn::Store(all(normalization.shape), d, channels[SlopeY]);
        for (int which = CurveX; which < baseChannelCount; ++which) {
            hn::Store(gained(which), d, channels[which]);
        }
        // Four channels of four cells at a time are turned round.
        const int cells = std::min(lanes, count - x);
        int cell = 0;
#if HWY_TARGET != HWY_SCALAR
        const hn::CappedTag<float, 4> four;
        for (; cell + 4 <= cells; cell += 4) {
            for (int first = 0; first < baseChannelCount; first += 4) {
                const auto row = [&](int i) HWY_ATTR { return hn::Load(four, channels[first + i] + cell); };
                const auto lowEven = hn::InterleaveLower(four, row(0), row(2));
                const auto lowOdd = hn::InterleaveLower(four, row(1), row(3));
                const auto highEven = hn::InterleaveUpper(four, row(0), row(2));
                const auto highOdd = hn::InterleaveUpper(four, row(1), row(3));
                const auto put = [&](std::ptrdiff_t i, auto values) HWY_ATTR {
                    hn::StoreU(values, four, input + (x + cell + i) * baseChannelCount + first);
                };
                put(0, hn::InterleaveLower(four, lowEven, lowOdd));
                put(1, hn::InterleaveUpper(four, lowEven, lowOdd));
                put(2, hn::InterleaveLower(four, highEven, highOdd));
                put(3, hn::InterleaveUpper(four, highEven, highOdd));
            }
        }
#endif
        for (; cell < cells; ++cell) {
            for (int which = 0; which < baseChannelCount; ++which) {
                input[(x + cell) * baseChannelCount + which] = channels[which][cell];
            }
        }
    }
}

} // namespace houghlens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace houghlens {

HWY_EXPORT(warp);
HWY_EXPORT(normaliseCells);

void warp(const WarpSource& source, const WarpMap& map, int width, int firstRow, int endRow,
          std::ptrdiff_t stride, std::uint8_t* target)
{
    HWY_DYNAMIC_DISPATCH(warp)(source, map, width, firstRow, endRow, stride, target);
}

void normaliseCells(const std::uint8_t* planes, std::ptrdiff_t stride, const float* gains, int count,
                    const WindowNormalization& normalization, float* input)
{
    HWY_DYNAMIC_DISPATCH(normaliseCells)(planes, stride, gains, count, normalization, input);
}

} // namespace houghlens
#endif
