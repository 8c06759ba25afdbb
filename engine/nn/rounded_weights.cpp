#include "engine/nn/rounded_weights.h"

namespace houghlens {

QuantizedWeights::QuantizedWeights(const NetworkWeights& weights)
{
    for (std::size_t index = 0; index + 1 < weights.getShapes().size(); ++index) {
        const LayerShape& shape = weights.getShapes()[index];
        const Tensor plain = cv::Mat(std::vector(weights.getWeights(index),
                                                 weights.getWeights(index) + shape.getWeightCount()),
                                     true)
                                 .reshape(1, shape.getTapCount());
        // A sum is at most the peak times its weights' magnitudes, each of which rounding can raise by a
        // half.
        std::vector<double> magnitudes(plain.cols);
        for (int i = 0; i < shape.getTapCount() * plain.cols; ++i) {
            magnitudes[i % plain.cols] += std::abs(plain(i / plain.cols, i % plain.cols));
        }
        const double room = std::max(1.0, INT32_MAX / (peakActivation + 1.0) - shape.getTapCount() / 2.0);
        Layer& layer = m_layers.emplace_back();
        layer.unit = static_cast<float>(
            std::max({std::ranges::max(magnitudes) / room, cv::norm(plain, cv::NORM_INF) / 32000, 1e-20}));
        layer.weights.create(plain.rows / 2, 2 * plain.cols);
        for (int pair = 0; pair < layer.weights.rows; ++pair) {
            for (int i = 0; i < layer.weights.cols; ++i) {
                layer.weights(pair, i) =
                    cv::saturate_cast<short>(plain(2 * pair + i % 2, i / 2) / layer.unit);
            }
            layer.taps.push_back(shape.getTapOffset(2 * pair));
            layer.rows.push_back(pair * layer.weights.cols);
        }
    }
}

} // namespace houghlens
