#include "engine/nn/network.h"

#include "engine/nn/network_kernel.h"
#include "engine/nn/rounded_weights.h"

#include <cmath>

namespace houghlens {
namespace {

std::vector<std::uint32_t> multiples(int count, int step)
{
    std::vector<std::uint32_t> values(count);
    for (int i = 0; i < count; ++i) {
        values[i] = i * step;
    }
    return values;
}

} // namespace

Network Network::createRandom(cv::Size input, std::vector<NetworkLayer> layers, Random random)
{
    Network network{input, std::move(layers), {}};
    const std::vector<LayerShape> shapes = network.getShapes();
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        // He's scale, and outputs that start near zero.
        const double deviation =
            std::sqrt(2.0 / shapes[layer].getTapCount()) * (layer + 1 == network.layers.size() ? 0.1 : 1);
        std::generate_n(std::back_inserter(network.weights), shapes[layer].getWeightCount(),
                        [&] { return static_cast<float>(deviation * random.drawNormal()); });
    }
    return network;
}

std::vector<LayerShape> Network::getShapes() const
{
    std::vector<LayerShape> result = {{input, inputChannels}};
    for (const NetworkLayer& layer : layers) {
        LayerShape& shape = result.back();
        const bool isDense = layer.stride == 0;
        shape.border = isDense ? 0 : 1;
        shape.kernel = isDense ? shape.input : cv::Size(3, 3);
        shape.stride = std::max(1, layer.stride);
        shape.output = isDense ? cv::Size(1, 1)
                               : (shape.input + cv::Size(shape.stride - 1, shape.stride - 1)) / shape.stride;
        shape.outputChannels = layer.channels;
        LayerShape next{shape.output, layer.channels};
        next.firstWeight = shape.firstWeight + shape.getWeightCount();
        result.push_back(next);
    }
    return result;
}

NetworkWeights::NetworkWeights(const Network& network)
    : m_shapes(network.getShapes()), m_plain(Tensor(network.weights, true).reshape(1, 1)),
      m_transposed(m_plain.size())
{
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        refresh(layer);
    }
}

void NetworkWeights::refresh(std::size_t layer)
{
    const LayerShape& shape = m_shapes[layer];
    Tensor target(shape.outputChannels, shape.getTapCount(), m_transposed[0] + shape.firstWeight);
    cv::transpose(Tensor(shape.getTapCount(), shape.outputChannels, getLayerWeights(layer).data()), target);
}

NetworkPass::NetworkPass(const NetworkWeights& weights) : m_weights(weights)
{
    const std::vector<LayerShape>& shapes = weights.getShapes();
    for (const LayerShape& shape : shapes) {
        m_activations.emplace_back(capacity, shape.getSampleStride(), 0.0F);
    }
    m_quantized.create(capacity,
                       std::ranges::max(shapes, {}, &LayerShape::getSampleStride).getSampleStride());
    m_gradients.resize(shapes.size());
    m_gradients.back().create(m_activations.back().size());
    for (std::size_t layer = 0; layer + 1 < shapes.size(); ++layer) {
        const LayerShape& shape = shapes[layer];
        Tables& tables = m_tables.emplace_back();
        for (int sample = 0; sample < capacity; ++sample) {
            for (int y = 0; y < shape.output.height; ++y) {
                for (int x = 0; x < shape.output.width; ++x) {
                    tables.inputs.push_back(shape.getOffset(sample, x * shape.stride - shape.border,
                                                            y * shape.stride - shape.border));
                    tables.outputs.push_back(shapes[layer + 1].getOffset(sample, x, y));
                }
            }
        }
        for (int tap = 0; tap < shape.getTapCount(); ++tap) {
            tables.taps.push_back(shape.getTapOffset(tap));
        }
        tables.weightRows = multiples(shape.getTapCount(), shape.outputChannels);
        tables.channels = multiples(shape.outputChannels, 1);
        tables.transposedRows = multiples(shape.outputChannels, shape.getTapCount());
    }
}

Tensor NetworkPass::getInput(int sample)
{
    const LayerShape& shape = m_weights.getShapes().front();
    return {shape.input.height, shape.input.width * shape.inputChannels,
            m_activations.front()[0] + shape.getOffset(sample, 0, 0), shape.getRowStride() * sizeof(float)};
}

void NetworkPass::forward(int samples)
{
    for (std::size_t layer = 0; layer < m_tables.size(); ++layer) {
        const LayerShape& shape = m_weights.getShapes()[layer];
        const Tables& tables = m_tables[layer];
        const std::size_t cells = static_cast<std::size_t>(samples) * shape.output.area();
        multiply({m_activations[layer][0], Offsets(tables.inputs).first(cells), tables.taps,
                  m_weights.getWeights(layer), tables.weightRows, m_activations[layer + 1][0], tables.outputs,
                  shape.outputChannels,
                  layer + 1 < m_tables.size() ? OutputMode::Rectify : OutputMode::Assign});
    }
    m_gradients.back() = 0;
}

// Without biases, scaling a layer's input only scales the outputs. So each sample is scaled to fill the
// integers at every layer, and all of that is undone at the end.
void NetworkPass::forwardQuantized(int samples, const QuantizedWeights& rounded)
{
    std::vector<double> units(samples, 1);
    for (std::size_t layer = 0; layer < m_tables.size(); ++layer) {
        const LayerShape& shape = m_weights.getShapes()[layer];
        const Tables& tables = m_tables[layer];
        const std::size_t size = shape.getSampleStride();
        for (int sample = 0; sample < samples; ++sample) {
            units[sample] *= double{rounded[layer].unit} *
                             quantizeToPeak({m_activations[layer][sample], size},
                                            QuantizedWeights::peakActivation, m_quantized[0] + sample * size);
        }
        const std::size_t cells = static_cast<std::size_t>(samples) * shape.output.area();
        multiply({m_quantized[0], Offsets(tables.inputs).first(cells), rounded[layer].taps,
                  rounded[layer].weights[0], rounded[layer].rows, m_activations[layer + 1][0], tables.outputs,
                  shape.outputChannels,
                  layer + 1 < m_tables.size() ? OutputMode::Rectify : OutputMode::Assign});
    }
    for (int sample = 0; sample < samples; ++sample) {
        for (float& value : std::span(m_activations.back()[sample], m_activations.back().cols)) {
            value = static_cast<float>(value * units[sample]);
        }
    }
}

std::span<const float> NetworkPass::getOutput(int sample) const
{
    return {m_activations.back()[sample], static_cast<std::size_t>(m_activations.back().cols)};
}

std::span<float> NetworkPass::getOutputGradient(int sample)
{
    return {m_gradients.back()[sample], static_cast<std::size_t>(m_gradients.back().cols)};
}

void NetworkPass::backward(int samples, float* weightGradients)
{
    for (std::size_t layer = m_tables.size(); layer-- > 0;) {
        const LayerShape& shape = m_weights.getShapes()[layer];
        const Tables& tables = m_tables[layer];
        const std::size_t cells = static_cast<std::size_t>(samples) * shape.output.area();
        const float* above = m_gradients[layer + 1][0];
        // Runs of cells short enough for their gradients to stay in the first cache.
        constexpr std::size_t run = 144;
        for (std::size_t from = 0; weightGradients && from < cells; from += run) {
            multiply({m_activations[layer][0], tables.taps,
                      Offsets(tables.inputs).subspan(from, std::min(run, cells - from)), above,
                      Offsets(tables.outputs).subspan(from), weightGradients + shape.firstWeight,
                      tables.weightRows, shape.outputChannels,
                      from == 0 ? OutputMode::Assign : OutputMode::Add});
        }
        if (layer == 0) {
            break;
        }
        Tensor& below = m_gradients[layer];
        below.create(m_activations[layer].size());
        const std::size_t used = static_cast<std::size_t>(samples) * below.cols;
        std::fill_n(below[0], used, 0.0F);
        const int tapsInRow = shape.kernel.width * shape.inputChannels;
        for (std::ptrdiff_t row = 0; row < shape.kernel.height; ++row) {
            multiply({above, Offsets(tables.outputs).first(cells), tables.channels,
                      m_weights.getTransposedWeights(layer) + row * tapsInRow, tables.transposedRows,
                      below[0] + row * shape.getRowStride(), tables.inputs, tapsInRow, OutputMode::Add});
        }
        applyReluGradient({m_activations[layer][0], used}, below[0]);
    }
}

cv::Mat1f NetworkPass::computeContributions(int sample) const
{
    const LayerShape& shape = m_weights.getShapes()[1];
    cv::Mat1f map(shape.input);
    for (int y = 0; y < map.rows; ++y) {
        for (int x = 0; x < map.cols; ++x) {
            const cv::Rect cell(shape.getOffset(0, x, y), sample, shape.inputChannels, 1);
            map(y, x) = static_cast<float>(m_activations[1](cell).dot(m_gradients[1](cell)));
        }
    }
    return map;
}

} // namespace houghlens
