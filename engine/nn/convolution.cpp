#include "engine/nn/convolution.h"

#include "engine/nn/depthwise_kernel.h"
#include "engine/nn/matrix_product.h"

#include <opencv2/core.hpp>

namespace houghlens::nn {
namespace {

/// The offset tables that express a convolution and its derivatives as products. The padded input has a
/// matrix row for each row of cells.
struct ConvolutionLayout {
    ConvolutionLayout(const ConvolutionShape& shape, cv::Size inputSize)
        : outputSize(cv::divUp(inputSize.width, shape.stride), cv::divUp(inputSize.height, shape.stride)),
          interior(shape.kernelSize.width / 2 * shape.dilation * shape.inputChannelCount,
                   shape.kernelSize.height / 2 * shape.dilation, inputSize.width * shape.inputChannelCount,
                   inputSize.height),
          paddedSize(interior.width + 2 * interior.x, interior.height + 2 * interior.y),
          outputRows(createOffsetTable(outputSize.area(), shape.outputChannelCount)),
          weightRows(createOffsetTable(shape.getFanIn(), shape.outputChannelCount))
    {
        CV_Assert(shape.outputChannelCount % productBlock == 0 && shape.kernelSize.area() % 2 == 1 &&
                  (!shape.isDepthwise || shape.inputChannelCount == shape.outputChannelCount));
        const auto createGridOffsets = [&](cv::Size size, int cellStep, int channelCount) {
            std::vector<std::uint32_t> offsets;
            offsets.reserve(static_cast<std::size_t>(size.area()) * channelCount);
            for (int y = 0; y < size.height; ++y) {
                for (int x = 0; x < size.width; ++x) {
                    for (int channel = 0; channel < channelCount; ++channel) {
                        offsets.push_back(cellStep * (y * paddedSize.width + x * shape.inputChannelCount) +
                                          channel);
                    }
                }
            }
            return offsets;
        };
        windows = createGridOffsets(outputSize, shape.stride, 1);
        taps = createGridOffsets(shape.kernelSize, shape.dilation,
                                 shape.isDepthwise ? 1 : shape.inputChannelCount);
    }

    cv::Mat1f padInput(const FeatureMap& input) const
    {
        const cv::Mat1f continuous = input.features.isContinuous() ? input.features : input.features.clone();
        cv::Mat1f cellRows = continuous.reshape(1, interior.height);
        CV_Assert(cellRows.size() == interior.size());
        if (paddedSize == interior.size()) {
            return cellRows;
        }
        cv::Mat1f padded = cv::Mat1f::zeros(paddedSize);
        cellRows.copyTo(padded(interior));
        return padded;
    }

    cv::Size outputSize;
    cv::Rect interior; ///< The input within the padded input.
    cv::Size paddedSize;
    std::vector<std::uint32_t> outputRows;
    std::vector<std::uint32_t> weightRows;
    std::vector<std::uint32_t> windows; ///< For each output cell, its first tap in the padded input.
    std::vector<std::uint32_t> taps;    ///< For each row of weights, its input relative to the first tap.
};

void accumulateProduct(bool isDepthwise, Product<float> product)
{
    product.outputMode = OutputMode::Add;
    if (isDepthwise) {
        multiplyDepthwise(product);
    } else {
        multiply(product);
    }
}

} // namespace

FeatureMap computeConvolution(const ConvolutionShape& shape, std::span<const float> parameters,
                              const FeatureMap& input)
{
    const ConvolutionLayout layout(shape, input.size);
    const cv::Mat1f padded = layout.padInput(input);
    cv::Mat1f output(layout.outputSize.area(), shape.outputChannelCount);
    for (int row = 0; row < output.rows; ++row) {
        std::ranges::copy(parameters.subspan(shape.getWeightCount(), output.cols), output[row]);
    }
    accumulateProduct(shape.isDepthwise, {.a = padded[0],
                                          .aRows = layout.windows,
                                          .aColumns = layout.taps,
                                          .b = parameters.data(),
                                          .bRows = layout.weightRows,
                                          .c = output[0],
                                          .cRows = layout.outputRows,
                                          .width = output.cols});
    return {.size = layout.outputSize, .features = output};
}

void accumulateParameterGradients(const ConvolutionShape& shape, const FeatureMap& input,
                                  const cv::Mat1f& outputGradient, std::span<float> parameterGradients)
{
    // The gradients of this many cells stay in the first-level cache.
    constexpr std::size_t cellBlockSize = 128;
    const ConvolutionLayout layout(shape, input.size);
    const cv::Mat1f padded = layout.padInput(input);
    for (std::size_t first = 0; first < layout.windows.size(); first += cellBlockSize) {
        const std::size_t cellCount = std::min(cellBlockSize, layout.windows.size() - first);
        accumulateProduct(shape.isDepthwise, {.a = padded[0],
                                              .aRows = layout.taps,
                                              .aColumns = Offsets(layout.windows).subspan(first, cellCount),
                                              .b = outputGradient[0],
                                              .bRows = Offsets(layout.outputRows).subspan(first),
                                              .c = parameterGradients.data(),
                                              .cRows = layout.weightRows,
                                              .width = shape.outputChannelCount});
    }
    // The bias is the weight of an input that is always 1.
    const std::vector<float> ones(shape.outputChannelCount, 1);
    const std::vector<std::uint32_t> zeros(layout.outputRows.size());
    accumulateProduct(true, {.a = ones.data(),
                             .aRows = Offsets(zeros).first(1),
                             .aColumns = zeros,
                             .b = outputGradient[0],
                             .bRows = layout.outputRows,
                             .c = parameterGradients.data() + shape.getWeightCount(),
                             .cRows = zeros,
                             .width = shape.outputChannelCount});
}

cv::Mat1f computeInputGradient(const ConvolutionShape& shape, std::span<const float> parameters,
                               cv::Size inputSize, const cv::Mat1f& outputGradient)
{
    CV_Assert(shape.inputChannelCount % productBlock == 0);
    const ConvolutionLayout layout(shape, inputSize);
    // Each kernel position adds the output gradient times its transposed weights to the cells that it read.
    const int termCount = shape.isDepthwise ? 1 : shape.outputChannelCount;
    const int rowsPerPosition = shape.getFanIn() / shape.kernelSize.area();
    const auto terms = createOffsetTable(termCount, 1);
    const auto transposedRows = createOffsetTable(termCount, shape.inputChannelCount);
    // OpenCV has no read-only matrix.
    const cv::Mat1f weights(shape.getFanIn(), shape.outputChannelCount,
                            const_cast<float*>(parameters.data()));
    cv::Mat1f padded = cv::Mat1f::zeros(layout.paddedSize);
    cv::Mat1f transposed;
    for (int row = 0; row < weights.rows; row += rowsPerPosition) {
        cv::transpose(weights.rowRange(row, row + rowsPerPosition), transposed);
        accumulateProduct(shape.isDepthwise, {.a = outputGradient[0],
                                              .aRows = layout.outputRows,
                                              .aColumns = terms,
                                              .b = transposed[0],
                                              .bRows = transposedRows,
                                              .c = padded[0] + layout.taps[row],
                                              .cRows = layout.windows,
                                              .width = shape.inputChannelCount});
    }
    const cv::Mat1f interior = padded(layout.interior);
    return (interior.isContinuous() ? interior : interior.clone()).reshape(1, inputSize.area());
}

} // namespace houghlens::nn
