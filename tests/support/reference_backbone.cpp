#include "tests/support/reference_backbone.h"

#include "engine/backends/embedding/backbone_config.h"
#include "engine/nn/safetensors.h"

#include <array>
#include <cmath>

namespace houghlens::reference {
namespace {

/// Keys' cubic convolution kernel with a = -0.75, as in PyTorch.
double computeCubicWeight(double distance)
{
    const double x = std::abs(distance);
    return x <= 1 ? (1.25 * x - 2.25) * x * x + 1 : -0.75 * (((x - 5) * x + 8) * x - 4);
}

class ReferenceModel {
public:
    explicit ReferenceModel(const std::filesystem::path& directory)
        : m_config(embedding::readBackboneConfig(directory)),
          m_bytes(embedding::readBackboneFile(directory / embedding::backboneWeightsFileName, SIZE_MAX)),
          m_tensors(m_bytes)
    {
    }

    cv::Mat1d embedImage(const cv::Mat4b& image, int blockCount) const
    {
        cv::Mat1d tokens = readRows("embeddings.cls_token");
        tokens.push_back(applyLinear(extractPatches(image), "embeddings.patch_embeddings.projection"));
        tokens += interpolatePositions(image.size() / m_config.patchSize);
        for (int block = 0; block < blockCount; ++block) {
            const std::string prefix = "encoder.layer." + std::to_string(block) + '.';
            const cv::Mat1d normalized = applyLayerNorm(tokens, prefix + "norm1");
            const cv::Mat1d attended = computeAttention(
                applyLinear(normalized, prefix + "attention.attention.query"),
                applyLinear(normalized, prefix + "attention.attention.key"),
                applyLinear(normalized, prefix + "attention.attention.value"), m_config.headCount);
            tokens += scaleColumns(applyLinear(attended, prefix + "attention.output.dense"),
                                   prefix + "layer_scale1.lambda1");
            cv::Mat1d hidden = applyLinear(applyLayerNorm(tokens, prefix + "norm2"), prefix + "mlp.fc1");
            std::transform(hidden.begin(), hidden.end(), hidden.begin(), computeGelu);
            tokens += scaleColumns(applyLinear(hidden, prefix + "mlp.fc2"), prefix + "layer_scale2.lambda1");
        }
        return applyLayerNorm(tokens, "layernorm").rowRange(1, tokens.rows);
    }

private:
    cv::Mat1d readRows(const std::string& name, int columnCount = 0) const
    {
        const std::vector<float> values = m_tensors.readTensor<float>(name);
        const int rowCount =
            static_cast<int>(values.size()) / (columnCount > 0 ? columnCount : m_config.hiddenSize);
        return cv::Mat(values).reshape(1, rowCount);
    }

    cv::Mat1d extractPatches(const cv::Mat4b& image) const
    {
        const std::array means = {0.485, 0.456, 0.406};
        const std::array deviations = {0.229, 0.224, 0.225};
        const int side = m_config.patchSize;
        cv::Mat1d patches((image.size() / side).area(), 3 * side * side);
        for (int y = 0; y < image.rows; ++y) {
            for (int x = 0; x < image.cols; ++x) {
                for (int channel = 0; channel < 3; ++channel) {
                    patches(y / side * (image.cols / side) + x / side,
                            (channel * side + y % side) * side + x % side) =
                        (image(y, x)[2 - channel] / 255.0 - means[channel]) / deviations[channel];
                }
            }
        }
        return patches;
    }

    cv::Mat1d interpolatePositions(cv::Size gridSize) const
    {
        const cv::Mat1d stored = readRows("embeddings.position_embeddings");
        const int side = m_config.positionGridSize;
        cv::Mat1d positions = stored.row(0).clone();
        for (int patch = 0; patch < gridSize.area(); ++patch) {
            const auto [row, column] = std::pair(patch / gridSize.width, patch % gridSize.width);
            const double x = (column + 0.5) * side / gridSize.width - 0.5;
            const double y = (row + 0.5) * side / gridSize.height - 0.5;
            cv::Mat1d sum(1, stored.cols, 0.0);
            for (int v = cvFloor(y) - 1; v <= cvFloor(y) + 2; ++v) {
                for (int u = cvFloor(x) - 1; u <= cvFloor(x) + 2; ++u) {
                    sum += computeCubicWeight(x - u) * computeCubicWeight(y - v) *
                           stored.row(1 + std::clamp(v, 0, side - 1) * side + std::clamp(u, 0, side - 1));
                }
            }
            positions.push_back(sum);
        }
        return positions;
    }

    cv::Mat1d scaleColumns(const cv::Mat1d& input, const std::string& name) const
    {
        return cv::Mat1d(input.mul(cv::repeat(readRows(name), input.rows, 1)));
    }

    cv::Mat1d addBias(const cv::Mat1d& input, const std::string& name) const
    {
        return m_tensors.hasTensor(name)
                   ? cv::Mat1d(input + cv::repeat(readRows(name, input.cols), input.rows, 1))
                   : input;
    }

    cv::Mat1d applyLinear(const cv::Mat1d& input, const std::string& name) const
    {
        return addBias(cv::Mat1d(input * readRows(name + ".weight", input.cols).t()), name + ".bias");
    }

    cv::Mat1d applyLayerNorm(const cv::Mat1d& input, const std::string& name) const
    {
        cv::Mat1d output;
        for (int row = 0; row < input.rows; ++row) {
            const cv::Mat1d centered(input.row(row) - cv::mean(input.row(row))[0]);
            output.push_back(cv::Mat1d(
                centered / std::sqrt(centered.dot(centered) / input.cols + m_config.layerNormEpsilon)));
        }
        return addBias(scaleColumns(output, name + ".weight"), name + ".bias");
    }

    embedding::BackboneConfig m_config;
    std::vector<std::byte> m_bytes;
    SafetensorsReader m_tensors;
};

} // namespace

double computeGelu(double x)
{
    return x * std::erfc(-x / std::sqrt(2.0)) / 2;
}

cv::Mat1d computeAttention(const cv::Mat1d& queries, const cv::Mat1d& keys, const cv::Mat1d& values,
                           int headCount)
{
    const int headSize = queries.cols / headCount;
    cv::Mat1d output(queries.size(), 0.0);
    for (int head = 0; head < headCount; ++head) {
        const auto getHead = [&](const cv::Mat1d& matrix, int row) {
            return matrix(cv::Rect(head * headSize, row, headSize, 1));
        };
        for (int query = 0; query < queries.rows; ++query) {
            cv::Mat1d result = getHead(output, query);
            double weightSum = 0;
            for (int key = 0; key < keys.rows; ++key) {
                const double weight =
                    std::exp(getHead(queries, query).dot(getHead(keys, key)) / std::sqrt(headSize));
                result += weight * getHead(values, key);
                weightSum += weight;
            }
            result /= weightSum;
        }
    }
    return output;
}

cv::Mat1d embedImage(const std::filesystem::path& directory, const cv::Mat4b& image, int blockCount)
{
    return ReferenceModel(directory).embedImage(image, blockCount);
}

} // namespace houghlens::reference
