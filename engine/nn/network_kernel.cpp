#include "engine/nn/network_kernel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/nn/network_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <array>

HWY_BEFORE_NAMESPACE();
namespace houghlens::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, productBlock / 2>;
using Floats = hn::Vec<Tag>;

/// The steps of a product, for each kind of factor.
template <class Factor>
struct Arithmetic;

template <>
struct Arithmetic<float> {
    static constexpr std::size_t inChannel = 1;
    using Sums = Floats;
    static HWY_INLINE Sums load(const float* b) { return hn::LoadU(Tag(), b); }
    static HWY_INLINE Sums spread(const float* a) { return hn::Set(Tag(), *a); }
    static HWY_INLINE Sums mulAdd(Sums a, Sums b, Sums sums) { return hn::MulAdd(a, b, sums); }
    static HWY_INLINE Floats toFloats(Sums sums) { return sums; }
};

/// A lane holds a pair of factors.
template <>
struct Arithmetic<std::int16_t> {
    static constexpr std::size_t inChannel = 2;
    using Wide = hn::RebindToSigned<Tag>;
    using Sums = hn::Vec<Wide>;
    static HWY_INLINE Sums load(const std::int16_t* b)
    {
        return hn::LoadU(Wide(), reinterpret_cast<const std::int32_t*>(b));
    }
    static HWY_INLINE Sums spread(const std::int16_t* a)
    {
        std::int32_t pair = 0;
        hwy::CopyBytes<4>(a, &pair);
        return hn::Set(Wide(), pair);
    }
    static HWY_INLINE Sums mulAdd(Sums a, Sums b, Sums sums)
    {
#if HWY_TARGET == HWY_SCALAR // its one lane cannot be split
        const auto lower = [](Sums pair) { return hn::ShiftRight<16>(hn::ShiftLeft<16>(pair)); };
        return sums + lower(a) * lower(b) + hn::ShiftRight<16>(a) * hn::ShiftRight<16>(b);
#else
        const hn::Repartition<std::int16_t, Wide> halves;
        Sums rest = hn::Zero(Wide());
        const Sums products = hn::ReorderWidenMulAccumulate(Wide(), hn::BitCast(halves, a),
                                                            hn::BitCast(halves, b), hn::Zero(Wide()), rest);
        return hn::Add(sums, hn::RearrangeToOddPlusEven(products, rest));
#endif
    }
    static HWY_INLINE Floats toFloats(Sums sums) { return hn::ConvertTo(Tag(), sums); }
};

/// Six rows by two vectors: twelve sums keep the multipliers busy and fit sixteen registers.
constexpr std::size_t tileRows = 6;

HWY_INLINE void land(Floats sum, float* target, OutputMode outputMode)
{
    const Tag d;
    hn::StoreU(outputMode == OutputMode::Add       ? hn::Add(sum, hn::LoadU(d, target))
               : outputMode == OutputMode::Rectify ? hn::Max(sum, hn::Zero(d))
                                                   : sum,
               d, target);
}

// Inlined, the six rows would be kept as offsets from one pointer, at an addition for each load.
template <class Factor>
HWY_NOINLINE void multiplyTile(const Product<Factor>& p, const std::array<const Factor*, tileRows>& sources,
                               std::size_t row, std::size_t column)
{
    using Steps = Arithmetic<Factor>;
    using Sums = typename Steps::Sums;
    const std::size_t lanes = hn::Lanes(Tag());
    const auto [a0, a1, a2, a3, a4, a5] = sources;
    const Factor* b = p.b + column * Steps::inChannel;
    const Sums zero = hn::Zero(hn::DFromV<Sums>());
    // NOLINTNEXTLINE(readability-isolate-declaration): vectors cannot form arrays
    Sums l0 = zero, l1 = zero, l2 = zero, l3 = zero, l4 = zero, l5 = zero, r0 = zero, r1 = zero, r2 = zero,
         r3 = zero, r4 = zero, r5 = zero;
    const std::size_t terms = p.aColumns.size();
#pragma GCC unroll 2
    for (std::size_t j = 0; j < terms; ++j) {
        const Sums left = Steps::load(b + p.bRows[j]);
        const Sums right = Steps::load(b + p.bRows[j] + lanes * Steps::inChannel);
        const std::size_t at = p.aColumns[j];
        const auto add = [&](const Factor* a, Sums& leftSum, Sums& rightSum) HWY_ATTR {
            const Sums factor = Steps::spread(a + at);
            leftSum = Steps::mulAdd(factor, left, leftSum);
            rightSum = Steps::mulAdd(factor, right, rightSum);
        };
        add(a0, l0, r0);
        add(a1, l1, r1);
        add(a2, l2, r2);
        add(a3, l3, r3);
        add(a4, l4, r4);
        add(a5, l5, r5);
    }
    const auto store = [&](std::size_t i, Sums leftSum, Sums rightSum) HWY_ATTR {
        if (row + i < p.aRows.size()) {
            land(Steps::toFloats(leftSum), p.c + p.cRows[row + i] + column, p.outputMode);
            land(Steps::toFloats(rightSum), p.c + p.cRows[row + i] + column + lanes, p.outputMode);
        }
    };
    store(0, l0, r0);
    store(1, l1, r1);
    store(2, l2, r2);
    store(3, l3, r3);
    store(4, l4, r4);
    store(5, l5, r5);
}

template <class Factor>
void multiply(const Product<Factor>& product)
{
    // Rows that are added to may overlap, so the order of blocks must not depend on the vector width.
    for (std::size_t block = 0; block < static_cast<std::size_t>(product.width); block += productBlock) {
        for (std::size_t row = 0; row < product.aRows.size(); row += tileRows) {
            // Past the last row, that row is computed again and not stored.
            std::array<const Factor*, tileRows> sources{};
            for (std::size_t i = 0; i < tileRows; ++i) {
                sources[i] = product.a + product.aRows[std::min(row + i, product.aRows.size() - 1)];
            }
            for (std::size_t column = block; column < block + productBlock; column += 2 * hn::Lanes(Tag())) {
                multiplyTile(product, sources, row, column);
            }
        }
    }
}

void multiplyFloats(const Product<float>& product)
{
    multiply<float>(product);
}

void multiplyIntegers(const Product<std::int16_t>& product)
{
    multiply<std::int16_t>(product);
}

float quantizeToPeak(std::span<const float> values, float peak, std::int16_t* rounded)
{
    const Tag d;
    const hn::Rebind<std::int16_t, Tag> narrow;
    Floats largest = hn::Set(d, 1e-20F);
    for (std::size_t i = 0; i < values.size(); i += hn::Lanes(d)) {
        largest = hn::Max(largest, hn::Abs(hn::LoadU(d, &values[i])));
    }
    const float factor = peak / hn::GetLane(hn::MaxOfLanes(d, largest));
    for (std::size_t i = 0; i < values.size(); i += hn::Lanes(d)) {
        const auto whole = hn::NearestInt(hn::Mul(hn::LoadU(d, &values[i]), hn::Set(d, factor)));
        hn::StoreU(hn::DemoteTo(narrow, whole), narrow, rounded + i);
    }
    return 1 / factor;
}

void applyReluGradient(std::span<const float> activations, float* gradients)
{
    const Tag d;
    for (std::size_t i = 0; i < activations.size(); i += hn::Lanes(d)) {
        hn::StoreU(hn::IfThenElseZero(hn::Gt(hn::LoadU(d, &activations[i]), hn::Zero(d)),
                                      hn::LoadU(d, gradients + i)),
                   d, gradients + i);
    }
}

void applyAdamStep(std::span<float> weights, std::span<const float* const> gradients, float* means,
                   float* squares, const AdamStep& step)
{
    const Tag d;
    const auto blend = [&](float* average, Floats value, float keep) HWY_ATTR {
        const Floats result =
            hn::MulAdd(hn::Set(d, keep), hn::LoadU(d, average), hn::Mul(hn::Set(d, 1 - keep), value));
        hn::StoreU(result, d, average);
        return result;
    };
    for (std::size_t i = 0; i < weights.size(); i += hn::Lanes(d)) {
        // The tiny terms keep the averages of a dead unit out of the slow subnormal range.
        Floats gradient = hn::Set(d, 1e-20F);
        for (const float* part : gradients) {
            gradient = hn::Add(gradient, hn::LoadU(d, part + i));
        }
        const Floats mean = blend(means + i, gradient, adamMeanKeep);
        const Floats square =
            blend(squares + i, hn::MulAdd(gradient, gradient, hn::Set(d, 1e-12F)), adamSquareKeep);
        const Floats move = hn::Div(hn::Mul(hn::Set(d, step.rate), mean),
                                    hn::Sqrt(hn::Mul(square, hn::Set(d, step.squareCorrection))));
        hn::StoreU(hn::MulSub(hn::LoadU(d, &weights[i]), hn::Set(d, 1 - step.decay), move), d, &weights[i]);
    }
}

} // namespace houghlens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace houghlens {

HWY_EXPORT(multiplyFloats);
HWY_EXPORT(multiplyIntegers);
HWY_EXPORT(quantizeToPeak);
HWY_EXPORT(applyReluGradient);
HWY_EXPORT(applyAdamStep);

void multiply(const Product<float>& product)
{
    HWY_DYNAMIC_DISPATCH(multiplyFloats)(product);
}

void multiply(const Product<std::int16_t>& product)
{
    HWY_DYNAMIC_DISPATCH(multiplyIntegers)(product);
}

float quantizeToPeak(std::span<const float> values, float peak, std::int16_t* rounded)
{
    return HWY_DYNAMIC_DISPATCH(quantizeToPeak)(values, peak, rounded);
}

void applyReluGradient(std::span<const float> activations, float* gradients)
{
    HWY_DYNAMIC_DISPATCH(applyReluGradient)(activations, gradients);
}

void applyAdamStep(std::span<float> weights, std::span<const float* const> gradients, float* means,
                   float* squares, const AdamStep& step)
{
    HWY_DYNAMIC_DISPATCH(applyAdamStep)(weights, gradients, means, squares, step);
}

} // namespace houghlens
#endif
