#pragma once

#include "engine/core/random.h"

#include <opencv2/core.hpp>

#include <vector>

namespace houghlens {

/// Floats that start on a cache line.
using Tensor = cv::Mat1f;

struct NetworkLayer {
    /// Of a 3 x 3 convolution. 0 makes the layer see all of its input at once.
    std::int32_t stride = 0;
    std::int32_t channels = 0; ///< A multiple of 32.

    bool operator==(const NetworkLayer&) const = default;
};

/// Where a layer's values lie. Maps are stored row by row with the channels of a cell together.
struct LayerShape {
    cv::Size input;
    int inputChannels = 0;
    int border = 0; ///< Cells of zeros around the input.
    cv::Size kernel;
    int stride = 1;
    cv::Size output;
    int outputChannels = 0;
    std::size_t firstWeight = 0;

    int getRowStride() const { return (input.width + 2 * border) * inputChannels; }
    int getSampleStride() const { return (input.height + 2 * border) * getRowStride(); }
    int getOffset(int sample, int x, int y) const
    {
        return sample * getSampleStride() + (y + border) * getRowStride() + (x + border) * inputChannels;
    }
    /// From where the taps of an output cell start.
    int getTapOffset(int tap) const
    {
        const int tapsInRow = kernel.width * inputChannels;
        return tap / tapsInRow * getRowStride() + tap % tapsInRow;
    }
    int getTapCount() const { return kernel.area() * inputChannels; }
    std::size_t getWeightCount() const { return static_cast<std::size_t>(getTapCount()) * outputChannels; }
};

/// A small convolutional network, rectified after every layer but the last. It has no biases, so
/// each output is exactly the sum of activation times gradient over any one layer.
struct Network {
    static constexpr int inputChannels = 16;

    cv::Size input;
    std::vector<NetworkLayer> layers;
    std::vector<float> weights; ///< Layer by layer, a row of output channels for each tap.

    static Network createRandom(cv::Size input, std::vector<NetworkLayer> layers, Random random);

    /// One for each layer, then one whose input is the network's output.
    std::vector<LayerShape> getShapes() const;
    bool operator==(const Network&) const = default;
};

/// A network's weights as the kernels read them.
class NetworkWeights {
public:
    explicit NetworkWeights(const Network& network);

    const std::vector<LayerShape>& getShapes() const { return m_shapes; }
    std::span<float> getLayerWeights(std::size_t layer)
    {
        return {m_plain[0] + m_shapes[layer].firstWeight, m_shapes[layer].getWeightCount()};
    }
    std::vector<float> copyWeights() const { return m_plain; }

    const float* getWeights(std::size_t layer) const { return m_plain[0] + m_shapes[layer].firstWeight; }
    const float* getTransposedWeights(std::size_t layer) const
    {
        return m_transposed[0] + m_shapes[layer].firstWeight;
    }
    /// To be called after a layer's weights have changed.
    void refresh(std::size_t layer);

private:
    std::vector<LayerShape> m_shapes;
    Tensor m_plain;
    Tensor m_transposed;
};

class QuantizedWeights;

/// The memory for running a few samples through a network and back, on one thread.
class NetworkPass {
public:
    static constexpr int capacity = 12;

    /// The weights must outlive the pass.
    explicit NetworkPass(const NetworkWeights& weights);

    /// The cells of a sample's input, as a matrix with `Network::inputChannels` columns for each.
    Tensor getInput(int sample);
    void forward(int samples);
    /// Faster, in integers of 16 bits. The outputs differ by a few thousandths of the
    /// largest, and backward() cannot follow.
    void forwardQuantized(int samples, const QuantizedWeights& rounded);
    std::span<const float> getOutput(int sample) const;

    /// Zeroed by forward().
    std::span<float> getOutputGradient(int sample);
    /// Carries the output gradients back to the first layer's output. With `weightGradients`, it
    /// also writes the derivative for every weight there.
    void backward(int samples, float* weightGradients = nullptr);
    /// After backward(): activation times gradient in each cell of the first layer's output.
    cv::Mat1f computeContributions(int sample) const;

private:
    using Table = std::vector<std::uint32_t>;

    struct Tables {
        Table inputs;  ///< For each sample and output cell, where its taps start.
        Table outputs; ///< The same, for where it is stored.
        Table taps;
        Table weightRows;
        Table channels;
        Table transposedRows;
    };

    const NetworkWeights& m_weights;
    std::vector<Tables> m_tables;
    std::vector<Tensor> m_activations; ///< The input of each shape.
    std::vector<Tensor> m_gradients;   ///< Made when first needed.
    cv::Mat1s m_quantized;             ///< The current layer's input in forwardRounded().
};

} // namespace houghlens
