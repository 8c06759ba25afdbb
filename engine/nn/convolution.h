#pragma once

#include "engine/nn/feature_map.h"

#include <span>

namespace houghlens::nn {

/// A convolution with bias and zero padding. Its output has ceil(size / stride) cells along each axis.
struct ConvolutionShape {
    int inputChannelCount = 0;    ///< A multiple of 32 if the gradient of the input is needed.
    int outputChannelCount = 0;   ///< A multiple of 32.
    cv::Size kernelSize = {1, 1}; ///< Odd.
    int stride = 1;
    int dilation = 1;
    bool isDepthwise = false; ///< Each channel is filtered on its own, so both channel counts are equal.

    /// The number of inputs of one output value.
    int getFanIn() const { return kernelSize.area() * (isDepthwise ? 1 : inputChannelCount); }
    std::size_t getWeightCount() const { return static_cast<std::size_t>(getFanIn()) * outputChannelCount; }
    /// The weights, ordered by kernel row, kernel column, input channel and output channel, then the bias.
    std::size_t getParameterCount() const { return getWeightCount() + outputChannelCount; }

    bool operator==(const ConvolutionShape&) const = default;
};

// These run on the calling thread. `outputGradient` is continuous.

FeatureMap computeConvolution(const ConvolutionShape& shape, std::span<const float> parameters,
                              const FeatureMap& input);

void accumulateParameterGradients(const ConvolutionShape& shape, const FeatureMap& input,
                                  const cv::Mat1f& outputGradient, std::span<float> parameterGradients);

cv::Mat1f computeInputGradient(const ConvolutionShape& shape, std::span<const float> parameters,
                               cv::Size inputSize, const cv::Mat1f& outputGradient);

} // namespace houghlens::nn
