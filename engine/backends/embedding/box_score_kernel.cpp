#include "engine/backends/embedding/box_score_kernel.h"

#include <algorithm>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/backends/embedding/box_score_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/nn/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace houghlens::embedding::HWY_NAMESPACE {
using namespace nn::HWY_NAMESPACE;

std::size_t findFirstAbove(std::span<const float> values, std::size_t start, float threshold)
{
    const FloatTag tag;
    const std::size_t laneCount = hn::Lanes(tag);
    for (; start + 2 * laneCount <= values.size(); start += 2 * laneCount) {
        const FloatVector maximum =
            hn::Max(hn::LoadU(tag, &values[start]), hn::LoadU(tag, &values[start + laneCount]));
        if (!hn::AllFalse(tag, hn::Gt(maximum, broadcast(threshold)))) {
            break;
        }
    }
    while (start < values.size() && !(values[start] > threshold)) {
        ++start;
    }
    return start;
}

HWY_INLINE FloatVector clampToUnit(FloatVector value)
{
    return hn::Min(hn::Max(value, broadcast(0)), broadcast(1));
}

HWY_INLINE FloatVector computeCoverage(FloatVector x, float left, float right)
{
    return clampToUnit(
        hn::Sub(hn::Min(hn::Add(x, broadcast(1)), broadcast(right)), hn::Max(x, broadcast(left))));
}

HWY_INLINE FloatVector addSquare(FloatVector sum, FloatVector difference, float coefficient)
{
    return hn::MulAdd(hn::Mul(difference, broadcast(coefficient)), difference, sum);
}

void accumulateVotes(const VoteRow& votes, const BoxRow& box, VoteSums& sums, float* terms)
{
    const FloatTag tag;
    FloatVector inner = broadcast(0);
    FloatVector outer = broadcast(0);
    for (std::size_t i = 0; i < votes.count; i += hn::Lanes(tag)) {
        const FloatVector x = hn::LoadU(tag, votes.x + i);
        const FloatVector u = clampToUnit(
            hn::Mul(hn::Add(x, broadcast(0.5F - box.left)), broadcast(1 / (box.right - box.left))));
        FloatVector exponent =
            addSquare(broadcast(0), hn::Sub(hn::LoadU(tag, votes.u + i), u), -box.uSharpness);
        exponent =
            addSquare(exponent, hn::Sub(hn::LoadU(tag, votes.v + i), broadcast(box.v)), -box.vSharpness);
        exponent = addSquare(exponent, hn::Sub(hn::LoadU(tag, votes.logWidth + i), broadcast(box.logWidth)),
                             -box.sizeSharpness);
        exponent = addSquare(exponent, hn::Sub(hn::LoadU(tag, votes.logHeight + i), broadcast(box.logHeight)),
                             -box.sizeSharpness);
        const FloatVector term =
            hn::IfThenElseZero(hn::FirstN(tag, votes.count - i),
                               hn::Mul(hn::LoadU(tag, votes.weight + i),
                                       computeExp2(hn::Mul(hn::Max(exponent, broadcast(-20)),
                                                           broadcast(std::numbers::log2e_v<float>)))));
        const FloatVector innerTerm =
            hn::Mul(term, hn::Mul(computeCoverage(x, box.left, box.right), broadcast(box.innerCoverage)));
        inner = hn::Add(inner, innerTerm);
        outer =
            hn::MulAdd(term, computeCoverage(x, box.left - box.ringWidth, box.right + box.ringWidth), outer);
        if (terms != nullptr) {
            hn::StoreU(innerTerm, tag, terms + i);
        }
    }
    sums.inner += sumLanes(inner);
    sums.outer += sumLanes(outer) * box.outerCoverage;
}

} // namespace houghlens::embedding::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace houghlens::embedding {

HWY_EXPORT(findFirstAbove);
HWY_EXPORT(accumulateVotes);

std::size_t findFirstAbove(std::span<const float> values, std::size_t start, float threshold)
{
    return HWY_DYNAMIC_DISPATCH(findFirstAbove)(values, start, threshold);
}

void accumulateVotes(const VoteRow& votes, const BoxRow& box, VoteSums& sums, float* terms)
{
    HWY_DYNAMIC_DISPATCH(accumulateVotes)(votes, box, sums, terms);
}

} // namespace houghlens::embedding
#endif
