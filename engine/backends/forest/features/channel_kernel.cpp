#include "engine/backends/forest/features/channel_kernel.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/backends/forest/features/channel_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace houghlens::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using WordTag = hn::CappedTag<std::int16_t, 32>;
using ByteTag = hn::CappedTag<std::uint8_t, 64>;
using Words = hn::Vec<WordTag>;
using Bytes = hn::Vec<ByteTag>;

// Sine and cosine of 0, 20, ... 160 degrees, times 32767.
constexpr std::array<std::int16_t, orientationCount> sines = {0,     11207, 21062, 28377, 32269,
                                                              32269, 28377, 21062, 11207};
constexpr std::array<std::int16_t, orientationCount> cosines = {32767, 30791,  25101,  16384, 5690,
                                                                -5690, -16384, -25101, -30791};

/// Every second pixel from `first` on: one for each cell.
HWY_INLINE Words pixelOfEachCell(const std::uint8_t* first)
{
    const WordTag d;
    return hn::And(hn::LoadU(d, reinterpret_cast<const std::int16_t*>(first)), hn::Set(d, 0xff));
}

HWY_INLINE Words binomial(Words a, Words b, Words c)
{
    return hn::Add(hn::Add(a, c), hn::Add(b, b));
}

/// Applies the Sobel operators at one pixel of each cell. Returns the slopes times 8, and adds the
/// pixel and its absolute second derivatives to the sums.
HWY_INLINE void differentiate(const std::uint8_t* pixel, std::ptrdiff_t stride, Words& slopeX, Words& slopeY,
                              Words& luma, Words& curveX, Words& curveY)
{
    const Words topLeft = pixelOfEachCell(pixel - stride - 1);
    const Words top = pixelOfEachCell(pixel - stride);
    const Words topRight = pixelOfEachCell(pixel - stride + 1);
    const Words left = pixelOfEachCell(pixel - 1);
    const Words centre = pixelOfEachCell(pixel);
    const Words right = pixelOfEachCell(pixel + 1);
    const Words bottomLeft = pixelOfEachCell(pixel + stride - 1);
    const Words bottom = pixelOfEachCell(pixel + stride);
    const Words bottomRight = pixelOfEachCell(pixel + stride + 1);

    const Words leftSum = binomial(topLeft, left, bottomLeft);
    const Words rightSum = binomial(topRight, right, bottomRight);
    const Words topSum = binomial(topLeft, top, topRight);
    const Words bottomSum = binomial(bottomLeft, bottom, bottomRight);
    slopeX = hn::ShiftLeft<3>(hn::Sub(rightSum, leftSum));
    slopeY = hn::ShiftLeft<3>(hn::Sub(bottomSum, topSum));
    luma = hn::Add(luma, centre);
    curveX = hn::Add(curveX, hn::Abs(hn::Sub(hn::Add(leftSum, rightSum),
                                             hn::ShiftLeft<1>(binomial(top, centre, bottom)))));
    curveY = hn::Add(curveY, hn::Abs(hn::Sub(hn::Add(topSum, bottomSum),
                                             hn::ShiftLeft<1>(binomial(left, centre, right)))));
}

/// Straight pieces that follow a square root, so that faint edges count beside strong ones.
HWY_INLINE Words compressed(Words v)
{
    const auto piece = [](Words slope, std::int16_t start)
                           HWY_ATTR { return hn::Add(slope, hn::Set(WordTag(), start)); };
    return hn::Min(hn::Min(hn::Min(hn::ShiftLeft<2>(v), piece(hn::ShiftLeft<1>(v), 16)), piece(v, 44)),
                   hn::Min(piece(hn::ShiftRight<1>(v), 80), piece(hn::ShiftRight<2>(v), 122)));
}

void poolRow(const PixelRow& pixels, int width, std::ptrdiff_t stride, std::uint8_t* pooled)
{
    const WordTag d;
    const hn::Rebind<std::uint8_t, WordTag> narrow;
    for (std::ptrdiff_t x = 0; x < width; x += static_cast<std::ptrdiff_t>(hn::Lanes(d))) {
        const auto store = [&](int plane, Words values) HWY_ATTR {
            hn::StoreU(hn::DemoteTo(narrow, values), narrow, pooled + plane * stride + x);
        };
        const std::uint8_t* first = pixels.luma + cellSize * x;
        Words luma = hn::Zero(d);
        Words curveX = luma;
        Words curveY = luma;
        // NOLINTNEXTLINE(readability-isolate-declaration): vectors cannot form arrays
        Words x0, y0, x1, y1, x2, y2, x3, y3;
        differentiate(first, pixels.lumaStride, x0, y0, luma, curveX, curveY);
        differentiate(first + 1, pixels.lumaStride, x1, y1, luma, curveX, curveY);
        differentiate(first + pixels.lumaStride, pixels.lumaStride, x2, y2, luma, curveX, curveY);
        differentiate(first + pixels.lumaStride + 1, pixels.lumaStride, x3, y3, luma, curveX, curveY);

        const auto sumOfMagnitudes = [](Words a, Words b, Words c, Words e) HWY_ATTR {
            return hn::Add(hn::Add(hn::Abs(a), hn::Abs(b)), hn::Add(hn::Abs(c), hn::Abs(e)));
        };
        const Words slopeX = hn::ShiftRight<6>(sumOfMagnitudes(x0, x1, x2, x3));
        const Words slopeY = hn::ShiftRight<6>(sumOfMagnitudes(y0, y1, y2, y3));
        store(Luma, hn::ShiftRight<2>(luma));
        hn::StoreU(hn::LoadU(narrow, pixels.blue + x), narrow, pooled + Blue * stride + x);
        hn::StoreU(hn::LoadU(narrow, pixels.red + x), narrow, pooled + Red * stride + x);
        store(SlopeX, compressed(slopeX));
        store(SlopeY, compressed(slopeY));
        store(CurveX, compressed(hn::ShiftRight<3>(curveX)));
        store(CurveY, compressed(hn::ShiftRight<3>(curveY)));
        store(Strength, hn::ShiftRight<1>(hn::Add(slopeX, slopeY)));

        // With p(k) = |gradient x direction k|, the term p(k - 1) + p(k + 1) - 2 cos(20 deg) p(k) is
        // zero unless the gradient lies within one bin of k, and shares it between the two nearest
        // bins. It needs no arctangent, and being linear in p it can follow the pooling.
        const auto across = [&](int bin) HWY_ATTR {
            const Words sine = hn::Set(d, sines[bin % orientationCount]);
            const Words cosine = hn::Set(d, cosines[bin % orientationCount]);
            const auto cross = [&](Words gx, Words gy) HWY_ATTR {
                return hn::Sub(hn::MulHigh(gx, sine), hn::MulHigh(gy, cosine));
            };
            return sumOfMagnitudes(cross(x0, y0), cross(x1, y1), cross(x2, y2), cross(x3, y3));
        };
        const Words twoMinusTwoCos = hn::Set(d, 7905); // times 65536
        Words previous = across(orientationCount - 1);
        Words current = across(0);
        for (int bin = 0; bin < orientationCount; ++bin) {
            const Words next = across(bin + 1);
            const Words bend = hn::Add(hn::Sub(previous, current), hn::Sub(next, current));
            store(FirstOrientation + bin,
                  compressed(hn::ShiftRight<4>(hn::Add(bend, hn::MulHigh(current, twoMinusTwoCos)))));
            previous = current;
            current = next;
        }
    }
}

/// Combines the 3 x 3 values from `offset` on, first down the columns and then along the row.
template <class Combine>
HWY_INLINE Bytes filtered(const RowWindow& rows, std::ptrdiff_t offset, Combine combine)
{
    const ByteTag d;
    const auto column = [&](std::ptrdiff_t at) HWY_ATTR {
        return combine(hn::LoadU(d, rows.above + at), hn::LoadU(d, rows.middle + at),
                       hn::LoadU(d, rows.below + at));
    };
    return combine(column(offset), column(offset + 1), column(offset + 2));
}

void smoothRow(const RowWindow& pooled, int width, std::ptrdiff_t stride, std::uint8_t* base)
{
    const ByteTag d;
    const auto blend = [](Bytes a, Bytes b, Bytes c)
                           HWY_ATTR { return hn::AverageRound(hn::AverageRound(a, c), b); };
    for (int plane = 0; plane < baseChannelCount; ++plane) {
        for (std::ptrdiff_t at = plane * stride; at < plane * stride + width;
             at += static_cast<std::ptrdiff_t>(hn::Lanes(d))) {
            hn::StoreU(filtered(pooled, at, blend), d, base + at);
        }
    }
}

void computeExtremaRow(const RowWindow& base, int width, std::ptrdiff_t stride, std::uint8_t* channels)
{
    const ByteTag d;
    const auto minimum = [](Bytes a, Bytes b, Bytes c) HWY_ATTR { return hn::Min(hn::Min(a, b), c); };
    const auto maximum = [](Bytes a, Bytes b, Bytes c) HWY_ATTR { return hn::Max(hn::Max(a, b), c); };
    for (int plane = 0; plane < baseChannelCount; ++plane) {
        for (std::ptrdiff_t at = plane * stride; at < plane * stride + width;
             at += static_cast<std::ptrdiff_t>(hn::Lanes(d))) {
            hn::StoreU(filtered(base, at, minimum), d, channels + at);
            hn::StoreU(filtered(base, at, maximum), d, channels + baseChannelCount * stride + at);
        }
    }
}

void computeEdgeRow(const RowWindow& pooled, int width, std::ptrdiff_t stride, std::uint8_t* edges)
{
    const ByteTag d;
    const Bytes weakest = hn::Set(d, 6);
    for (std::ptrdiff_t x = 0; x < width; x += static_cast<std::ptrdiff_t>(hn::Lanes(d))) {
        const auto at = [&](const std::uint8_t* row, int plane, int shift)
                            HWY_ATTR { return hn::LoadU(d, row + plane * stride + x + 1 + shift); };
        const Bytes strength = at(pooled.middle, Strength, 0);
        const Bytes rival =
            hn::IfThenElse(hn::Gt(at(pooled.middle, SlopeX, 0), at(pooled.middle, SlopeY, 0)),
                           hn::Max(at(pooled.middle, Strength, -1), at(pooled.middle, Strength, 1)),
                           hn::Max(at(pooled.above, Strength, 0), at(pooled.below, Strength, 0)));
        hn::StoreU(hn::IfThenZeroElse(hn::Gt(hn::Max(rival, weakest), strength), hn::Set(d, 1)), d,
                   edges + x);
    }
}

} // namespace houghlens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace houghlens {

HWY_EXPORT(poolRow);
HWY_EXPORT(smoothRow);
HWY_EXPORT(computeExtremaRow);
HWY_EXPORT(computeEdgeRow);

void poolRow(const PixelRow& pixels, int width, std::ptrdiff_t stride, std::uint8_t* pooled)
{
    HWY_DYNAMIC_DISPATCH(poolRow)(pixels, width, stride, pooled);
}

void smoothRow(const RowWindow& pooled, int width, std::ptrdiff_t stride, std::uint8_t* base)
{
    HWY_DYNAMIC_DISPATCH(smoothRow)(pooled, width, stride, base);
}

void computeExtremaRow(const RowWindow& base, int width, std::ptrdiff_t stride, std::uint8_t* channels)
{
    HWY_DYNAMIC_DISPATCH(computeExtremaRow)(base, width, stride, channels);
}

void computeEdgeRow(const RowWindow& pooled, int width, std::ptrdiff_t stride, std::uint8_t* edges)
{
    HWY_DYNAMIC_DISPATCH(computeEdgeRow)(pooled, width, stride, edges);
}

} // namespace houghlens
#endif
