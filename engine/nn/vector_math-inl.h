// Vector helpers for the kernels of engine/nn. Highway includes this file once for each instruction set.
#if defined(HOUGHLENS_VECTOR_MATH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HOUGHLENS_VECTOR_MATH_INL_H
#undef HOUGHLENS_VECTOR_MATH_INL_H
#else
#define HOUGHLENS_VECTOR_MATH_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace houghlens::nn::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

inline constexpr int maxLaneCount = 16;
using FloatTag = hn::CappedTag<float, maxLaneCount>;
using IntTag = hn::RebindToSigned<FloatTag>;
using FloatVector = hn::Vec<FloatTag>;
using IntVector = hn::Vec<IntTag>;

/// Adding this rounds a small value to an integer and leaves it in the low bits of the mantissa.
inline constexpr float roundingOffset = 0x1.8p23F;

HWY_INLINE int getLaneCount()
{
    return static_cast<int>(hn::Lanes(FloatTag()));
}

HWY_INLINE FloatVector broadcast(float value)
{
    return hn::Set(FloatTag(), value);
}

HWY_INLINE float sumLanes(FloatVector vector)
{
    return hn::GetLane(hn::SumOfLanes(FloatTag(), vector));
}

/// Loads and stores whole vectors.
struct FullAccess {
    HWY_INLINE FloatVector load(const float* source, float /*fill*/ = 0) const
    {
        return hn::LoadU(FloatTag(), source);
    }
    HWY_INLINE void store(FloatVector vector, float* target) const { hn::StoreU(vector, FloatTag(), target); }
};

/// Touches only `count` values in memory. The other lanes load as `fill`.
struct PartialAccess {
    int count = 0;

    HWY_INLINE FloatVector load(const float* source, float fill = 0) const
    {
        HWY_ALIGN float lanes[maxLaneCount];
        hn::Store(broadcast(fill), FloatTag(), lanes);
        std::copy_n(source, count, lanes);
        return hn::Load(FloatTag(), lanes);
    }
    HWY_INLINE void store(FloatVector vector, float* target) const
    {
        HWY_ALIGN float lanes[maxLaneCount];
        hn::Store(vector, FloatTag(), lanes);
        std::copy_n(lanes, count, target);
    }
};

/// Calls `body(access, index)` for each vector of a row of `count` values.
template <class Body>
HWY_INLINE void forEachVector(int count, const Body& body)
{
    int index = 0;
    const int laneCount = getLaneCount();
#pragma GCC unroll 2
    for (; index + laneCount <= count; index += laneCount) {
        body(FullAccess(), index);
    }
    if (index < count) {
        body(PartialAccess{count - index}, index);
    }
}

/// The sum of `getTerm(access, index)` over a row. Four partial sums hide the latency of the addition.
template <class GetTerm>
HWY_INLINE float sumVectors(int count, const GetTerm& getTerm)
{
    const int laneCount = getLaneCount();
    FloatVector sum0 = broadcast(0);
    FloatVector sum1 = sum0;
    FloatVector sum2 = sum0;
    FloatVector sum3 = sum0;
    int index = 0;
    for (; index + 4 * laneCount <= count; index += 4 * laneCount) {
        sum0 = hn::Add(sum0, getTerm(FullAccess(), index));
        sum1 = hn::Add(sum1, getTerm(FullAccess(), index + laneCount));
        sum2 = hn::Add(sum2, getTerm(FullAccess(), index + 2 * laneCount));
        sum3 = hn::Add(sum3, getTerm(FullAccess(), index + 3 * laneCount));
    }
    for (; index + laneCount <= count; index += laneCount) {
        sum0 = hn::Add(sum0, getTerm(FullAccess(), index));
    }
    if (index < count) {
        const FloatVector term = getTerm(PartialAccess{count - index}, index);
        sum1 = hn::Add(sum1, hn::IfThenElseZero(hn::FirstN(FloatTag(), count - index), term));
    }
    return sumLanes(hn::Add(hn::Add(sum0, sum1), hn::Add(sum2, sum3)));
}

/// Horner's scheme; the coefficients are in ascending order of degree.
template <class... Rest>
HWY_INLINE FloatVector evaluatePolynomial(FloatVector x, float constant, Rest... rest)
{
    if constexpr (sizeof...(rest) == 0) {
        return broadcast(constant);
    } else {
        return hn::MulAdd(evaluatePolynomial(x, rest...), x, broadcast(constant));
    }
}

/// 2^x for x in [-125, 125], with a relative error below 4e-6.
HWY_INLINE FloatVector computeExp2(FloatVector x)
{
    const FloatVector shifted = hn::Add(x, broadcast(roundingOffset));
    const FloatVector fraction = hn::Sub(x, hn::Sub(shifted, broadcast(roundingOffset)));
    const FloatVector power =
        evaluatePolynomial(fraction, 0.999999261F, 0.693121808F, 0.240247449F, 0.0559179157F, 0.00957011894F);
    const IntVector exponent = hn::ShiftLeft<23>(hn::BitCast(IntTag(), shifted));
    return hn::BitCast(FloatTag(), hn::Add(hn::BitCast(IntTag(), power), exponent));
}

} // namespace houghlens::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
