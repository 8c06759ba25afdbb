#pragma once

#include <opencv2/core/mat.hpp>

#include <span>

// Matrix products in 16-bit integers, for inference. Each row of either factor is scaled to a Euclidean
// norm of 32767, so by the Cauchy-Schwarz inequality no sum overflows 32 bits. The error of a dot product
// is about 1.3e-5 times the product of the two norms. An output row depends on its own input row only.
namespace houghlens::nn {

/// The weights and bias of `output = input * weights^T + bias`, packed for the kernel.
struct QuantizedMatrix {
    static constexpr int panelWidth = 16;

    int inputCount = 0;
    int outputCount = 0;
    /// A row for each `panelWidth` outputs. It holds, for each pair of inputs, each output's two weights.
    cv::Mat1i panels;
    cv::Mat1f scales; ///< The value of one integer step, for each output.
    cv::Mat1f bias;
};

/// `weights` has a row for each output. `bias` is empty or has a value for each output.
QuantizedMatrix quantizeMatrix(const cv::Mat1f& weights, std::span<const float> bias = {});

/// Returns `input * matrix^T + bias`; the result may not be continuous. It runs on the calling thread, and
/// is fastest with a multiple of 6 rows that fits the second-level cache.
cv::Mat1f multiplyQuantized(const cv::Mat1f& input, const QuantizedMatrix& matrix);

} // namespace houghlens::nn
