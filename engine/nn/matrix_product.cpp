#include "engine/nn/matrix_product.h"

#include "engine/nn/network_kernel.h"

#include <opencv2/core.hpp>

namespace houghlens::nn {

std::vector<std::uint32_t> createOffsetTable(int count, std::size_t stride)
{
    CV_Assert(count * stride <= UINT32_MAX);
    std::vector<std::uint32_t> offsets(count);
    for (std::size_t index = 0; index < offsets.size(); ++index) {
        offsets[index] = static_cast<std::uint32_t>(index * stride);
    }
    return offsets;
}

cv::Mat1f multiplyMatrices(const cv::Mat1f& left, const cv::Mat1f& right)
{
    CV_Assert(left.cols == right.rows && !left.empty());
    cv::Mat1f output(left.rows, static_cast<int>(cv::alignSize(right.cols, productBlock)));
    // A continuous copy of a few columns avoids cache conflicts between the rows of a wide matrix.
    cv::Mat1f panel(right.rows, productBlock, 0.0F);
    const auto leftRows = createOffsetTable(left.rows, left.step1());
    const auto leftColumns = createOffsetTable(left.cols, 1);
    const auto panelRows = createOffsetTable(panel.rows, panel.cols);
    const auto outputRows = createOffsetTable(output.rows, output.cols);
    for (int column = 0; column < right.cols; column += productBlock) {
        const int width = std::min(productBlock, right.cols - column);
        right.colRange(column, column + width).copyTo(panel.colRange(0, width));
        multiply(Product<float>{.a = left[0],
                                .aRows = leftRows,
                                .aColumns = leftColumns,
                                .b = panel[0],
                                .bRows = panelRows,
                                .c = output[0] + column,
                                .cRows = outputRows,
                                .width = productBlock});
    }
    return output.colRange(0, right.cols);
}

} // namespace houghlens::nn
