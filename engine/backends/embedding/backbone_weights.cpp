#include "engine/backends/embedding/backbone_weights.h"

#include "engine/core/parallel.h"
#include "engine/nn/safetensors.h"

#include <opencv2/core.hpp>

#include <cmath>
#include <cstring>

namespace houghlens::embedding {
namespace {

/// Reads tensors by their names in a Transformers `Dinov2Model`.
class BackboneWeightsReader {
public:
    BackboneWeightsReader(std::span<const std::byte> bytes, const BackboneConfig& config,
                          std::filesystem::path path)
        : m_tensors(bytes), m_config(config), m_path(std::move(path))
    {
    }

    BackboneWeights readWeights() const
    {
        const int size = m_config.hiddenSize;
        const int positionCount = m_config.positionGridSize * m_config.positionGridSize + 1;
        const cv::Mat1f positions =
            readMatrix("embeddings.position_embeddings", {1, positionCount, size}, positionCount);
        BackboneWeights weights{
            .patchProjection = readPatchProjection("embeddings.patch_embeddings.projection"),
            .classToken = cv::Mat1f(readMatrix("embeddings.cls_token", {1, 1, size}, 1) + positions.row(0)),
            .positionEmbeddings = positions.rowRange(1, positionCount),
            .blocks = std::vector<TransformerBlockWeights>(m_config.blockCount),
            .finalNorm = readLayerNorm("layernorm")};
        parallelFor(weights.blocks.size(), [&](std::size_t index) {
            weights.blocks[index] = readBlock("encoder.layer." + std::to_string(index) + ".");
        });
        return weights;
    }

private:
    cv::Mat1f readMatrix(const std::string& name, const std::vector<int>& shape, int rowCount) const
    {
        const auto bytes = m_tensors.getTensor(name, DataType::F32, {shape.begin(), shape.end()}).bytes;
        cv::Mat1f matrix(rowCount, static_cast<int>(bytes.size() / sizeof(float) / rowCount));
        std::memcpy(matrix.data, bytes.data(), bytes.size());
        if (!std::isfinite(matrix.dot(matrix))) {
            throw BackboneError(m_path, Message::tr("The norm of tensor %1 is not finite.").arg(name));
        }
        return matrix;
    }

    std::vector<float> readVector(const std::string& name, int size) const
    {
        return readMatrix(name, {size}, 1);
    }

    nn::LayerNorm readLayerNorm(const std::string& name) const
    {
        return {.weight = readVector(name + ".weight", m_config.hiddenSize),
                .bias = readVector(name + ".bias", m_config.hiddenSize),
                .epsilon = m_config.layerNormEpsilon};
    }

    nn::QuantizedMatrix readLinear(const std::string& name, int outputCount, int inputCount) const
    {
        return nn::quantizeMatrix(readMatrix(name + ".weight", {outputCount, inputCount}, outputCount),
                                  readVector(name + ".bias", outputCount));
    }

    nn::QuantizedMatrix readScaledLinear(const std::string& name, const std::string& scaleName,
                                         int inputCount) const
    {
        nn::QuantizedMatrix matrix = readLinear(name, m_config.hiddenSize, inputCount);
        const std::vector<float> layerScale = readVector(scaleName + ".lambda1", m_config.hiddenSize);
        for (int output = 0; output < matrix.outputCount; ++output) {
            matrix.scales(0, output) *= layerScale[output];
            matrix.bias(0, output) *= layerScale[output];
        }
        return matrix;
    }

    nn::QuantizedMatrix readPatchProjection(const std::string& name) const
    {
        const int size = m_config.hiddenSize;
        const cv::Mat1f kernels =
            readMatrix(name + ".weight", {size, 3, m_config.patchSize, m_config.patchSize}, 3 * size);
        cv::Mat1f kernelSums;
        cv::reduce(kernels, kernelSums, 1, cv::REDUCE_SUM);
        cv::Mat1f weights;
        cv::hconcat(kernels, kernelSums, weights);
        return nn::quantizeMatrix(weights.reshape(1, size), readVector(name + ".bias", size));
    }

    nn::QuantizedMatrix readQueryKeyValue(const std::string& prefix) const
    {
        const int size = m_config.hiddenSize;
        cv::Mat1f weights;
        std::vector<float> bias;
        for (const char* part : {"query", "key", "value"}) {
            weights.push_back(readMatrix(prefix + part + ".weight", {size, size}, size));
            if (m_config.hasQkvBias) {
                std::ranges::copy(readVector(prefix + part + ".bias", size), std::back_inserter(bias));
            }
        }
        return nn::quantizeMatrix(weights, bias);
    }

    TransformerBlockWeights readBlock(const std::string& prefix) const
    {
        return {.attentionNorm = readLayerNorm(prefix + "norm1"),
                .queryKeyValue = readQueryKeyValue(prefix + "attention.attention."),
                .attentionOutput = readScaledLinear(prefix + "attention.output.dense",
                                                    prefix + "layer_scale1", m_config.hiddenSize),
                .mlpNorm = readLayerNorm(prefix + "norm2"),
                .mlpInput = readLinear(prefix + "mlp.fc1", m_config.mlpSize, m_config.hiddenSize),
                .mlpOutput = readScaledLinear(prefix + "mlp.fc2", prefix + "layer_scale2", m_config.mlpSize)};
    }

    SafetensorsReader m_tensors;
    BackboneConfig m_config;
    std::filesystem::path m_path;
};

} // namespace

BackboneWeights readBackboneWeights(const std::filesystem::path& directory, const BackboneConfig& config)
{
    const std::filesystem::path path = directory / backboneWeightsFileName;
    const std::vector<std::byte> bytes = readBackboneFile(path, maxBackboneWeightsSize);
    try {
        return BackboneWeightsReader(bytes, config, path).readWeights();
    } catch (const SafetensorsError& error) {
        throw BackboneError(path, error.getMessage());
    }
}

} // namespace houghlens::embedding
