#pragma once

#include "engine/nn/network.h"

namespace houghlens {

/// A trained network's weights in 16 bits, scaled so that no sum of a layer can leave 32 bits.
class QuantizedWeights {
public:
    /// What the largest input of a layer is scaled to.
    static constexpr float peakActivation = 8191;

    struct Layer {
        cv::Mat1s weights; ///< A row for each pair of taps, with the two weights of each output channel.
        float unit = 0;
        std::vector<std::uint32_t> taps; ///< The offset of the first of each pair.
        std::vector<std::uint32_t> rows;
    };

    explicit QuantizedWeights(const NetworkWeights& weights);

    const Layer& operator[](std::size_t layer) const { return m_layers[layer]; }

private:
    std::vector<Layer> m_layers;
};

} // namespace houghlens
