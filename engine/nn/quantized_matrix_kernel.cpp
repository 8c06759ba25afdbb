// Partial redundancy elimination makes GCC keep two copies of each integer sum, which spills registers.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-tree-pre")
#endif

#include "engine/nn/quantized_matrix.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/nn/quantized_matrix_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/nn/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace houghlens::nn::HWY_NAMESPACE {

/// A tile of six rows by two vectors has twelve sums, which with its operands fill sixteen registers.
constexpr int tileRowCount = 6;
constexpr int panelWidth = QuantizedMatrix::panelWidth;
constexpr int maxTileWidth = 2 * maxLaneCount;

struct QuantizedRows {
    cv::Mat1i pairs; ///< Two consecutive 16-bit values in each element.
    cv::Mat1f scales;
};

/// Returns the value of one integer step. Writes whole vectors, with zeros after `count` values.
float quantizeRow(const float* values, int count, std::int16_t* quantized)
{
    const float squaredNorm = sumVectors(count, [&](auto access, int index) HWY_ATTR {
        const FloatVector value = access.load(values + index);
        return hn::Mul(value, value);
    });
    const float scale = std::max(std::sqrt(squaredNorm), 1e-15F) / INT16_MAX;
    const FloatVector factor = broadcast(1 / scale);
    const FloatVector offset = broadcast(roundingOffset);
    const hn::Rebind<std::int16_t, FloatTag> narrowTag;
    forEachVector(count, [&](auto access, int index) HWY_ATTR {
        const FloatVector shifted = hn::MulAdd(access.load(values + index), factor, offset);
        const IntVector rounded = hn::Sub(hn::BitCast(IntTag(), shifted), hn::BitCast(IntTag(), offset));
        hn::StoreU(hn::DemoteTo(narrowTag, rounded), narrowTag, quantized + index);
    });
    if (count % 2 != 0) {
        quantized[count] = 0;
    }
    return scale;
}

/// Appends zero rows up to a multiple of `rowMultiple`.
QuantizedRows quantizeRows(const cv::Mat1f& matrix, int rowMultiple)
{
    const int rowCount = (matrix.rows + rowMultiple - 1) / rowMultiple * rowMultiple;
    QuantizedRows rows{
        .pairs = cv::Mat1i(rowCount, static_cast<int>(cv::alignSize(matrix.cols, maxLaneCount)) / 2),
        .scales = cv::Mat1f(1, rowCount)};
    for (int row = 0; row < matrix.rows; ++row) {
        rows.scales(0, row) = quantizeRow(matrix[row], matrix.cols, rows.pairs.ptr<std::int16_t>(row));
    }
    for (int row = matrix.rows; row < rowCount; ++row) {
        std::fill_n(rows.pairs[row], rows.pairs.cols, 0);
        rows.scales(0, row) = 0;
    }
    return rows;
}

QuantizedMatrix quantizeMatrix(const cv::Mat1f& weights, std::span<const float> bias)
{
    const QuantizedRows rows = quantizeRows(weights, maxTileWidth);
    const int pairCount = (weights.cols + 1) / 2;
    QuantizedMatrix matrix{.inputCount = weights.cols,
                           .outputCount = weights.rows,
                           .panels = cv::Mat1i(rows.pairs.rows / panelWidth, pairCount * panelWidth),
                           .scales = rows.scales,
                           .bias = cv::Mat1f(rows.scales.size(), 0.0F)};
    std::ranges::copy(bias, matrix.bias[0]);
    for (int panel = 0; panel < matrix.panels.rows; ++panel) {
        cv::Mat1i target(pairCount, panelWidth, matrix.panels[panel]);
        cv::transpose(rows.pairs(cv::Rect(0, panel * panelWidth, pairCount, panelWidth)), target);
    }
    return matrix;
}

/// Each lane of `left` and `right` holds two 16-bit factors.
HWY_INLINE IntVector addPairProducts(IntVector left, IntVector right, IntVector sum)
{
#if HWY_TARGET == HWY_SCALAR // its one lane cannot be split
    const auto getLow = [](IntVector pair) { return hn::ShiftRight<16>(hn::ShiftLeft<16>(pair)); };
    return sum + getLow(left) * getLow(right) + hn::ShiftRight<16>(left) * hn::ShiftRight<16>(right);
#else
    const hn::Repartition<std::int16_t, IntTag> halfTag;
    IntVector oddProducts = hn::Zero(IntTag());
    const IntVector products = hn::ReorderWidenMulAccumulate(
        IntTag(), hn::BitCast(halfTag, left), hn::BitCast(halfTag, right), hn::Zero(IntTag()), oddProducts);
    return hn::Add(sum, hn::RearrangeToOddPlusEven(products, oddProducts));
#endif
}

HWY_NOINLINE void multiplyQuantizedTile(const QuantizedRows& input, const QuantizedMatrix& matrix, int row,
                                        int column, cv::Mat1f& output)
{
    const int rightColumn = column + getLaneCount();
    const int* leftWeights = matrix.panels[column / panelWidth] + column % panelWidth;
    const int* rightWeights = matrix.panels[rightColumn / panelWidth] + rightColumn % panelWidth;
    const int* pairs = input.pairs[row];
    const std::ptrdiff_t stride = input.pairs.cols;
    const std::ptrdiff_t pairCount = matrix.panels.cols / panelWidth;
    const IntVector zero = hn::Zero(IntTag());
    // NOLINTNEXTLINE(readability-isolate-declaration): vectors cannot form arrays
    IntVector l0 = zero, l1 = zero, l2 = zero, l3 = zero, l4 = zero, l5 = zero, r0 = zero, r1 = zero,
              r2 = zero, r3 = zero, r4 = zero, r5 = zero;
#pragma GCC unroll 2
    for (std::ptrdiff_t pair = 0; pair < pairCount; ++pair) {
        const IntVector left = hn::LoadU(IntTag(), leftWeights + pair * panelWidth);
        const IntVector right = hn::LoadU(IntTag(), rightWeights + pair * panelWidth);
        const auto accumulateRow = [&](int offset, IntVector& leftSum, IntVector& rightSum) HWY_ATTR {
            // The pair was written as 16-bit values, so a plain read would break the aliasing rules.
            int bits = 0;
            hwy::CopyBytes<sizeof(bits)>(pairs + offset * stride + pair, &bits);
            const IntVector factor = hn::Set(IntTag(), bits);
            leftSum = addPairProducts(factor, left, leftSum);
            rightSum = addPairProducts(factor, right, rightSum);
        };
        accumulateRow(0, l0, r0);
        accumulateRow(1, l1, r1);
        accumulateRow(2, l2, r2);
        accumulateRow(3, l3, r3);
        accumulateRow(4, l4, r4);
        accumulateRow(5, l5, r5);
    }

    const float* rowScales = input.scales[0] + row;
    const float* columnScales = matrix.scales[0];
    const float* bias = matrix.bias[0];
    float* target = output[row];
    const std::ptrdiff_t targetStride = output.cols;
    const auto storeSum = [&](int offset, int index, IntVector sum) HWY_ATTR {
        const FloatVector scale =
            hn::Mul(broadcast(rowScales[offset]), hn::LoadU(FloatTag(), columnScales + index));
        hn::StoreU(hn::MulAdd(hn::ConvertTo(FloatTag(), sum), scale, hn::LoadU(FloatTag(), bias + index)),
                   FloatTag(), target + offset * targetStride + index);
    };
    const auto storeRow = [&](int offset, IntVector leftSum, IntVector rightSum) HWY_ATTR {
        storeSum(offset, column, leftSum);
        storeSum(offset, rightColumn, rightSum);
    };
    storeRow(0, l0, r0);
    storeRow(1, l1, r1);
    storeRow(2, l2, r2);
    storeRow(3, l3, r3);
    storeRow(4, l4, r4);
    storeRow(5, l5, r5);
}

cv::Mat1f multiplyQuantized(const cv::Mat1f& input, const QuantizedMatrix& matrix)
{
    const QuantizedRows rows = quantizeRows(input, tileRowCount);
    cv::Mat1f output(rows.pairs.rows, matrix.scales.cols);
    for (int column = 0; column < matrix.outputCount; column += 2 * getLaneCount()) {
        for (int row = 0; row < input.rows; row += tileRowCount) {
            multiplyQuantizedTile(rows, matrix, row, column, output);
        }
    }
    return output(cv::Rect(0, 0, matrix.outputCount, input.rows));
}

} // namespace houghlens::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace houghlens::nn {

HWY_EXPORT(quantizeMatrix);
HWY_EXPORT(multiplyQuantized);

QuantizedMatrix quantizeMatrix(const cv::Mat1f& weights, std::span<const float> bias)
{
    CV_Assert(bias.empty() || std::ssize(bias) == weights.rows);
    return HWY_DYNAMIC_DISPATCH(quantizeMatrix)(weights, bias);
}

cv::Mat1f multiplyQuantized(const cv::Mat1f& input, const QuantizedMatrix& matrix)
{
    CV_Assert(input.cols == matrix.inputCount);
    return HWY_DYNAMIC_DISPATCH(multiplyQuantized)(input, matrix);
}

} // namespace houghlens::nn
#endif
