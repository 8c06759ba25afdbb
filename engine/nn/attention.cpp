#include "engine/nn/attention.h"

#include "engine/core/parallel.h"
#include "engine/nn/quantized_matrix.h"
#include "engine/nn/row_blocks.h"
#include "engine/nn/row_operations.h"

#include <opencv2/core.hpp>

#include <cmath>

namespace houghlens::nn {

// Vaswani et al., "Attention Is All You Need", 2017, eq. 1: softmax(Q K^T / sqrt(d)) V.
cv::Mat1f computeAttention(const cv::Mat1f& projections, int headCount, const Context& context)
{
    // The scores of this many queries fit the second-level cache together with a head's keys and values.
    constexpr int queryBlockSize = 24;
    CV_Assert(headCount > 0 && projections.cols % (3 * headCount) == 0);
    const int headSize = projections.cols / (3 * headCount);
    const float scale = 1 / std::sqrt(static_cast<float>(headSize));
    cv::Mat1f output(projections.rows, headCount * headSize);

    parallelFor(headCount, [&](std::size_t head) {
        const int firstColumn = static_cast<int>(head) * headSize;
        const auto getProjection = [&](int index) {
            return projections(cv::Rect(index * output.cols + firstColumn, 0, headSize, projections.rows));
        };
        const cv::Mat1f queries = getProjection(0);
        const QuantizedMatrix keys = quantizeMatrix(getProjection(1));
        const QuantizedMatrix values = quantizeMatrix(getProjection(2).t());
        forEachRowBlock(queries.rows, queryBlockSize, context, [&](cv::Range rows) {
            cv::Mat1f weights = multiplyQuantized(queries.rowRange(rows), keys);
            const std::vector<float> sums = exponentiateRows(weights, scale);
            const cv::Mat1f weightedValues = multiplyQuantized(weights, values);
            for (int row = 0; row < rows.size(); ++row) {
                std::transform(weightedValues[row], weightedValues[row] + headSize,
                               output[rows.start + row] + firstColumn,
                               [factor = 1 / sums[row]](float value) { return value * factor; });
            }
        });
    });
    return output;
}

} // namespace houghlens::nn
