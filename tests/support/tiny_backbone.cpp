#include "tests/support/tiny_backbone.h"

#include "engine/core/random.h"
#include "engine/io/files.h"
#include "engine/nn/safetensors.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

#include <opencv2/core.hpp>

#include <numeric>

namespace houghlens {
namespace {

QByteArray createTinyBackboneWeights(const TinyBackboneOptions& options)
{
    SafetensorsWriter writer;
    Random random({options.seed});
    const auto addTensor = [&](const std::string& name, const std::vector<int>& shape, double mean,
                               double deviation) {
        std::vector<float> values(std::reduce(shape.begin(), shape.end(), 1, std::multiplies()));
        std::ranges::generate(values,
                              [&] { return static_cast<float>(mean + deviation * random.drawNormal()); });
        writer.addTensor(name, values, {shape.begin(), shape.end()});
    };
    const auto addLinear = [&](const std::string& name, const std::vector<int>& shape, bool hasBias = true) {
        addTensor(name + ".weight", shape, 0,
                  1 / std::sqrt(std::reduce(shape.begin() + 1, shape.end(), 1, std::multiplies())));
        if (hasBias) {
            addTensor(name + ".bias", {shape.front()}, 0, 0.1);
        }
    };
    const int size = options.hiddenSize;
    const auto addLayerNorm = [&](const std::string& name) {
        addTensor(name + ".weight", {size}, 1, 0.1);
        addTensor(name + ".bias", {size}, 0, 0.1);
    };

    addTensor("embeddings.cls_token", {1, 1, size}, 0, 1);
    addTensor("embeddings.mask_token", {1, size}, 0, 1);
    addTensor("embeddings.position_embeddings",
              {1, 1 + options.positionGridSize * options.positionGridSize, size}, 0, 0.05);
    addLinear("embeddings.patch_embeddings.projection", {size, 3, options.patchSize, options.patchSize});
    for (int block = 0; block < options.blockCount; ++block) {
        const std::string prefix = "encoder.layer." + std::to_string(block) + '.';
        addLayerNorm(prefix + "norm1");
        for (const char* part : {"query", "key", "value"}) {
            addLinear(prefix + "attention.attention." + part, {size, size}, options.hasQkvBias);
        }
        addLinear(prefix + "attention.output.dense", {size, size});
        addTensor(prefix + "layer_scale1.lambda1", {size}, 0.2, 0.1);
        addLayerNorm(prefix + "norm2");
        addLinear(prefix + "mlp.fc1", {2 * size, size});
        addLinear(prefix + "mlp.fc2", {size, 2 * size});
        addTensor(prefix + "layer_scale2.lambda1", {size}, 0.2, 0.1);
    }
    addLayerNorm("layernorm");
    return QByteArrayView(writer.serialize()).toByteArray();
}

} // namespace

embedding::BackboneLocation writeTinyBackbone(const QString& directory, const TinyBackboneOptions& options)
{
    const QJsonObject config = {{"model_type", "dinov2"},
                                {"hidden_size", options.hiddenSize},
                                {"mlp_ratio", 2},
                                {"num_attention_heads", options.headCount},
                                {"num_hidden_layers", options.blockCount},
                                {"patch_size", options.patchSize},
                                {"image_size", options.patchSize * options.positionGridSize},
                                {"qkv_bias", options.hasQkvBias}};
    const QByteArray weights = createTinyBackboneWeights(options);
    makeDirectory(directory);
    writeFile(directory + '/' + embedding::backboneConfigFileName, QJsonDocument(config).toJson());
    writeFile(directory + '/' + embedding::backboneWeightsFileName, weights);
    return {.directory = directory.toStdString(),
            .sha256 = QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex().toStdString()};
}

cv::Mat4b createNoiseImage(cv::Size size, std::uint64_t seed)
{
    cv::Mat4b image(size);
    cv::RNG(seed).fill(image, cv::RNG::UNIFORM, cv::Scalar(0, 0, 0, 255), cv::Scalar::all(256));
    return image;
}

cv::Mat1f createRandomMatrix(int rowCount, int columnCount, std::uint64_t seed)
{
    cv::Mat1f matrix(rowCount, columnCount);
    cv::RNG(Random({seed}).drawBits()).fill(matrix, cv::RNG::NORMAL, 0, 1);
    return matrix;
}

double computeRelativeError(const cv::Mat1d& actual, const cv::Mat1d& expected)
{
    return cv::norm(actual, expected, cv::NORM_L2 | cv::NORM_RELATIVE);
}

} // namespace houghlens
