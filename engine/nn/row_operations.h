#pragma once

#include <opencv2/core/mat.hpp>

#include <string>
#include <vector>

// Vectorized operations on the rows of a matrix. They run on the calling thread.
namespace houghlens::nn {

struct LayerNorm {
    std::vector<float> weight;
    std::vector<float> bias;
    float epsilon = 0;
};

/// Ba et al., "Layer Normalization", 2016: (x - mean) / sqrt(variance + epsilon) * weight + bias.
cv::Mat1f applyLayerNorm(const cv::Mat1f& input, const LayerNorm& norm);

/// Hendrycks and Gimpel, "Gaussian Error Linear Units", 2016: x * Phi(x), with an absolute error below 1e-5.
void applyGelu(cv::Mat1f& values);

/// Multiplies each gradient by the derivative of GELU at the corresponding input.
void backpropagateGelu(const cv::Mat1f& input, cv::Mat1f& gradients);

/// Replaces x by exp(scale * (x - row maximum)), the numerator of a softmax, and returns the row sums.
std::vector<float> exponentiateRows(cv::Mat1f& values, float scale);

/// The instruction set that the kernels use. Their results differ between instruction sets by rounding.
std::string getInstructionSetName();

} // namespace houghlens::nn
