#include "engine/nn/row_operations.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/nn/row_operations_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/nn/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace houghlens::nn::HWY_NAMESPACE {

cv::Mat1f applyLayerNorm(const cv::Mat1f& input, const LayerNorm& norm)
{
    cv::Mat1f output(input.size());
    const auto count = static_cast<float>(input.cols);
    const float* weight = norm.weight.data();
    const float* bias = norm.bias.data();
    for (int row = 0; row < input.rows; ++row) {
        const float* source = input[row];
        float* target = output[row];
        const float sum = sumVectors(input.cols, [&](auto access, int index)
                                                     HWY_ATTR { return access.load(source + index); });
        const FloatVector mean = broadcast(sum / count);
        const float squaredSum = sumVectors(input.cols, [&](auto access, int index) HWY_ATTR {
            const FloatVector centered = hn::Sub(access.load(source + index), mean);
            return hn::Mul(centered, centered);
        });
        const FloatVector factor = broadcast(1 / std::sqrt(squaredSum / count + norm.epsilon));
        forEachVector(input.cols, [&](auto access, int index) HWY_ATTR {
            const FloatVector normalized = hn::Mul(hn::Sub(access.load(source + index), mean), factor);
            access.store(hn::MulAdd(normalized, access.load(weight + index), access.load(bias + index)),
                         target + index);
        });
    }
    return output;
}

/// |x|, limited to the range beyond which the normal distribution's tail is below float precision.
HWY_INLINE FloatVector getClampedMagnitude(FloatVector x)
{
    return hn::Min(hn::Abs(x), broadcast(6));
}

/// Phi(-magnitude). The polynomial is a weighted minimax fit of its base-2 logarithm on [0, 6].
HWY_INLINE FloatVector computeNormalTail(FloatVector magnitude)
{
    return computeExp2(evaluatePolynomial(magnitude, -1.0000051F, -1.15098218F, -0.459620334F, -0.0521313631F,
                                          0.00719423732F, -0.000487604325F));
}

void applyGelu(cv::Mat1f& values)
{
    for (int row = 0; row < values.rows; ++row) {
        float* data = values[row];
        forEachVector(values.cols, [&](auto access, int index) HWY_ATTR {
            const FloatVector x = access.load(data + index);
            const FloatVector magnitude = getClampedMagnitude(x);
            access.store(hn::NegMulAdd(magnitude, computeNormalTail(magnitude), hn::Max(x, broadcast(0))),
                         data + index);
        });
    }
}

// The derivative is Phi(x) + x * phi(x), and its values at x and -x add up to 1.
void backpropagateGelu(const cv::Mat1f& input, cv::Mat1f& gradients)
{
    const FloatVector exponentFactor = broadcast(-std::numbers::log2e_v<float> / 2);
    const FloatVector densityFactor =
        broadcast(std::numbers::inv_sqrtpi_v<float> / std::numbers::sqrt2_v<float>);
    for (int row = 0; row < input.rows; ++row) {
        const float* source = input[row];
        float* target = gradients[row];
        forEachVector(input.cols, [&](auto access, int index) HWY_ATTR {
            const FloatVector x = access.load(source + index);
            const FloatVector magnitude = getClampedMagnitude(x);
            const FloatVector density =
                hn::Mul(densityFactor, computeExp2(hn::Mul(hn::Mul(magnitude, magnitude), exponentFactor)));
            const FloatVector negativeSlope = hn::NegMulAdd(magnitude, density, computeNormalTail(magnitude));
            const FloatVector slope =
                hn::IfThenElse(hn::Lt(x, broadcast(0)), negativeSlope, hn::Sub(broadcast(1), negativeSlope));
            access.store(hn::Mul(slope, access.load(target + index)), target + index);
        });
    }
}

std::vector<float> exponentiateRows(cv::Mat1f& values, float scale)
{
    const FloatVector factor = broadcast(scale * std::numbers::log2e_v<float>);
    // The square of the smallest result is still a normal number; subnormal arithmetic is slow.
    const FloatVector minExponent = broadcast(-60);
    std::vector<float> sums(values.rows);
    for (int row = 0; row < values.rows; ++row) {
        float* data = values[row];
        FloatVector maximum = broadcast(data[0]);
        forEachVector(values.cols, [&](auto access, int index) HWY_ATTR {
            maximum = hn::Max(maximum, access.load(data + index, data[0]));
        });
        const FloatVector rowMaximum = hn::MaxOfLanes(FloatTag(), maximum);
        sums[row] = sumVectors(values.cols, [&](auto access, int index) HWY_ATTR {
            const FloatVector exponent = hn::Mul(hn::Sub(access.load(data + index), rowMaximum), factor);
            const FloatVector power = computeExp2(hn::Max(exponent, minExponent));
            access.store(power, data + index);
            return power;
        });
    }
    return sums;
}

std::string getInstructionSetName()
{
    return hwy::TargetName(HWY_TARGET);
}

} // namespace houghlens::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace houghlens::nn {

HWY_EXPORT(applyLayerNorm);
HWY_EXPORT(applyGelu);
HWY_EXPORT(backpropagateGelu);
HWY_EXPORT(exponentiateRows);
HWY_EXPORT(getInstructionSetName);

cv::Mat1f applyLayerNorm(const cv::Mat1f& input, const LayerNorm& norm)
{
    CV_Assert(input.cols == std::ssize(norm.weight) && input.cols == std::ssize(norm.bias));
    return HWY_DYNAMIC_DISPATCH(applyLayerNorm)(input, norm);
}

void applyGelu(cv::Mat1f& values)
{
    HWY_DYNAMIC_DISPATCH(applyGelu)(values);
}

void backpropagateGelu(const cv::Mat1f& input, cv::Mat1f& gradients)
{
    CV_Assert(input.size() == gradients.size());
    HWY_DYNAMIC_DISPATCH(backpropagateGelu)(input, gradients);
}

std::vector<float> exponentiateRows(cv::Mat1f& values, float scale)
{
    CV_Assert(values.cols > 0 && scale > 0);
    return HWY_DYNAMIC_DISPATCH(exponentiateRows)(values, scale);
}

std::string getInstructionSetName()
{
    return HWY_DYNAMIC_DISPATCH(getInstructionSetName)();
}

} // namespace houghlens::nn
#endif
