#include "engine/nn/parameter_set.h"

#include <cmath>

namespace houghlens::nn {
namespace {

TensorShape getWeightTensorShape(const ConvolutionShape& shape)
{
    const auto sizes = {shape.kernelSize.height, shape.kernelSize.width,
                        shape.isDepthwise ? 1 : shape.inputChannelCount, shape.outputChannelCount};
    return {sizes.begin(), sizes.end()};
}

} // namespace

Convolution ParameterSet::addConvolution(std::string name, const ConvolutionShape& shape, float initialGain)
{
    m_layers.push_back(
        {.name = std::move(name), .shape = shape, .offset = m_values.size(), .initialGain = initialGain});
    m_values.resize(m_values.size() + shape.getParameterCount());
    return m_layers.back();
}

void ParameterSet::initializeWeights(Random random)
{
    for (const Convolution& layer : m_layers) {
        const double deviation = layer.initialGain * std::sqrt(2.0 / layer.shape.getFanIn());
        std::generate_n(&m_values[layer.offset], layer.shape.getWeightCount(),
                        [&] { return static_cast<float>(deviation * random.drawNormal()); });
    }
}

void ParameterSet::writeTensors(SafetensorsWriter& writer, const std::string& prefix) const
{
    for (const Convolution& layer : m_layers) {
        const std::size_t weightCount = layer.shape.getWeightCount();
        writer.addTensor(prefix + layer.name + ".weight", getValues(layer).first(weightCount),
                         getWeightTensorShape(layer.shape));
        writer.addTensor(prefix + layer.name + ".bias", getValues(layer).subspan(weightCount));
    }
}

void ParameterSet::readTensors(const SafetensorsReader& reader, const std::string& prefix)
{
    // Trained values are orders of magnitude smaller. The limit also rejects NaN.
    constexpr int maxMagnitude = 100;
    const auto readTensor = [&](const std::string& name, const TensorShape& shape, std::size_t offset) {
        for (const float value : reader.readTensor<float>(name, shape)) {
            if (!(std::abs(value) <= maxMagnitude)) {
                throw SafetensorsError(SafetensorsError::Reason::ValueOutOfRange, name, formatDecimal(value),
                                       "a magnitude of at most " + std::to_string(maxMagnitude));
            }
            m_values[offset++] = value;
        }
    };
    for (const Convolution& layer : m_layers) {
        readTensor(prefix + layer.name + ".weight", getWeightTensorShape(layer.shape), layer.offset);
        readTensor(prefix + layer.name + ".bias", {static_cast<std::size_t>(layer.shape.outputChannelCount)},
                   layer.offset + layer.shape.getWeightCount());
    }
}

} // namespace houghlens::nn
