#pragma once

#include "engine/nn/quantized_matrix.h"

namespace houghlens::embedding {

/// Reduces concatenated backbone features to unit vectors: PCA with partial whitening.
class Projection {
public:
    static constexpr int maxOutputCount = 256;

    Projection() = default;
    /// `weights` has a row per output, by descending variance. `blockCount` equal parts make up an input.
    Projection(cv::Mat1f weights, std::vector<float> bias, int blockCount);

    /// `samples` has a row of backbone features per patch.
    static Projection fit(const cv::Mat1f& samples, int blockCount);

    cv::Mat1f projectFeatures(const cv::Mat1f& features) const;

    const cv::Mat1f& getWeights() const { return m_weights; }
    const std::vector<float>& getBias() const { return m_bias; }

private:
    cv::Mat1f m_weights;
    std::vector<float> m_bias;
    int m_blockCount = 1;
    nn::QuantizedMatrix m_quantized;
};

/// Scales each row to the Euclidean norm `norm`. A row of zeros stays.
void normalizeRows(cv::Mat1f rows, float norm = 1);

} // namespace houghlens::embedding
