#pragma once

#include "engine/core/random.h"
#include "engine/nn/convolution.h"
#include "engine/nn/safetensors.h"

namespace houghlens::nn {

/// A layer's shape and the position of its parameters in a ParameterSet.
struct Convolution {
    std::string name;
    ConvolutionShape shape;
    std::size_t offset = 0;
    float initialGain = 1;

    bool operator==(const Convolution&) const = default;
};

/// The trainable parameters of one network, in one array.
class ParameterSet {
public:
    /// The parameters start as zeros. `initialGain` scales the weights that initializeWeights() draws.
    Convolution addConvolution(std::string name, const ConvolutionShape& shape, float initialGain = 1);

    /// He et al., "Delving Deep into Rectifiers", 2015: weights of variance 2 / fan-in.
    void initializeWeights(Random random);

    std::span<float> getValues() { return m_values; }
    std::span<const float> getValues() const { return m_values; }
    std::span<const float> getValues(const Convolution& layer) const
    {
        return getValues().subspan(layer.offset, layer.shape.getParameterCount());
    }

    /// Each layer is stored as `prefix` + name + ".weight" and ".bias".
    void writeTensors(SafetensorsWriter& writer, const std::string& prefix) const;
    /// Throws SafetensorsError if a tensor is missing, has another shape, or has a value out of range.
    void readTensors(const SafetensorsReader& reader, const std::string& prefix);

    bool operator==(const ParameterSet&) const = default;

private:
    std::vector<Convolution> m_layers;
    std::vector<float> m_values;
};

} // namespace houghlens::nn
