#include "engine/backends/embedding/backbone.h"

#include "engine/nn/attention.h"
#include "engine/nn/row_blocks.h"

#include <opencv2/imgproc.hpp>

#include <array>

namespace houghlens::embedding {
namespace {

/// The MLP's hidden values for this many tokens fit the second-level cache.
constexpr int tokenBlockSize = 48;

/// The input of BackboneWeights::patchProjection for each patch in `patches`, with ImageNet normalization.
cv::Mat1f extractNormalizedPatches(const cv::Mat4b& image, int patchSize, cv::Range patches)
{
    constexpr std::array<float, 3> imageNetMeans = {0.485F, 0.456F, 0.406F};
    constexpr std::array<float, 3> imageNetDeviations = {0.229F, 0.224F, 0.225F};
    const int gridWidth = image.cols / patchSize;
    cv::Mat1f values(patches.size(), 3 * (patchSize * patchSize + 1));
    float* target = values[0];
    for (int index = patches.start; index < patches.end; ++index) {
        const cv::Mat4b patch =
            image({index % gridWidth * patchSize, index / gridWidth * patchSize, patchSize, patchSize});
        const cv::Scalar patchMeans = cv::mean(patch);
        for (int rgbChannel = 0; rgbChannel < 3; ++rgbChannel) {
            const int bgrChannel = 2 - rgbChannel;
            const auto mean = static_cast<float>(patchMeans[bgrChannel]);
            const float factor = 1 / (255 * imageNetDeviations[rgbChannel]);
            for (int y = 0; y < patchSize; ++y) {
                target = std::transform(patch[y], patch[y] + patchSize, target, [&](const cv::Vec4b& pixel) {
                    return (static_cast<float>(pixel[bgrChannel]) - mean) * factor;
                });
            }
            *target++ = (mean - 255 * imageNetMeans[rgbChannel]) * factor;
        }
    }
    return values;
}

/// OpenCV's bicubic filter equals PyTorch's without `align_corners`.
void resizePositionEmbeddings(const cv::Mat1f& embeddings, int storedGridSize, cv::Size gridSize,
                              cv::Mat1f& output)
{
    // An OpenCV matrix has at most 512 channels.
    constexpr int channelGroupSize = 64;
    for (int first = 0; first < embeddings.cols; first += channelGroupSize) {
        const cv::Range channels(first, std::min(first + channelGroupSize, embeddings.cols));
        const cv::Mat group = embeddings.colRange(channels).clone();
        cv::Mat resized;
        cv::resize(group.reshape(channels.size(), storedGridSize), resized, gridSize, 0, 0, cv::INTER_CUBIC);
        resized.reshape(1, gridSize.area()).copyTo(output.colRange(channels));
    }
}

// Dosovitskiy et al., "An Image Is Worth 16x16 Words", 2021, eq. 2 and 3:
// x += MSA(LN(x)), then x += MLP(LN(x)).
void applyTransformerBlock(const TransformerBlockWeights& block, int headCount, cv::Mat1f& tokens,
                           const Context& context)
{
    cv::Mat1f projections(tokens.rows, 3 * tokens.cols);
    nn::forEachRowBlock(tokens.rows, tokenBlockSize, context, [&](cv::Range rows) {
        const cv::Mat1f normalized = nn::applyLayerNorm(tokens.rowRange(rows), block.attentionNorm);
        nn::multiplyQuantized(normalized, block.queryKeyValue).copyTo(projections.rowRange(rows));
    });
    const cv::Mat1f attended = nn::computeAttention(projections, headCount, context);
    nn::forEachRowBlock(tokens.rows, tokenBlockSize, context, [&](cv::Range rows) {
        cv::Mat1f residual = tokens.rowRange(rows);
        residual += nn::multiplyQuantized(attended.rowRange(rows), block.attentionOutput);
        cv::Mat1f hidden = nn::multiplyQuantized(nn::applyLayerNorm(residual, block.mlpNorm), block.mlpInput);
        nn::applyGelu(hidden);
        residual += nn::multiplyQuantized(hidden, block.mlpOutput);
    });
}

} // namespace

Backbone::Backbone(const std::filesystem::path& directory)
    : m_config(readBackboneConfig(directory)), m_weights(readBackboneWeights(directory, m_config))
{
}

PatchGrid Backbone::embedImage(const cv::Mat4b& image, std::span<const int> blocks,
                               const Context& context) const
{
    validateBackboneInput(m_config, image.size(), blocks);
    const cv::Size gridSize = image.size() / m_config.patchSize;
    cv::Mat1f tokens = createTokens(image, gridSize, context);
    cv::Mat1f features(gridSize.area(), static_cast<int>(blocks.size()) * tokens.cols);
    int appliedBlockCount = 0;
    for (int index = 0; index < std::ssize(blocks); ++index) {
        for (; appliedBlockCount < blocks[index]; ++appliedBlockCount) {
            applyTransformerBlock(m_weights.blocks[appliedBlockCount], m_config.headCount, tokens, context);
        }
        nn::applyLayerNorm(tokens.rowRange(1, tokens.rows), m_weights.finalNorm)
            .copyTo(features.colRange(index * tokens.cols, (index + 1) * tokens.cols));
    }
    return {.size = gridSize, .features = features};
}

// Dosovitskiy et al., eq. 1.
cv::Mat1f Backbone::createTokens(const cv::Mat4b& image, cv::Size gridSize, const Context& context) const
{
    cv::Mat1f tokens(1 + gridSize.area(), m_config.hiddenSize);
    m_weights.classToken.copyTo(tokens.row(0));
    cv::Mat1f patchTokens = tokens.rowRange(1, tokens.rows);
    resizePositionEmbeddings(m_weights.positionEmbeddings, m_config.positionGridSize, gridSize, patchTokens);
    nn::forEachRowBlock(patchTokens.rows, tokenBlockSize, context, [&](cv::Range rows) {
        patchTokens.rowRange(rows) += nn::multiplyQuantized(
            extractNormalizedPatches(image, m_config.patchSize, rows), m_weights.patchProjection);
    });
    return tokens;
}

BackboneInputError::BackboneInputError(std::string parameterName, int actualValue,
                                       const std::string& expected)
    : Error(Message::tr("Invalid backbone input: %1 is %2; expected %3.")
                .arg(parameterName, actualValue, expected)),
      parameter(std::move(parameterName)), value(actualValue)
{
}

void validateBackboneInput(const BackboneConfig& config, cv::Size imageSize, std::span<const int> blocks)
{
    for (const auto& [name, side] :
         {std::pair("image width", imageSize.width), std::pair("image height", imageSize.height)}) {
        if (side <= 0 || side % config.patchSize != 0) {
            throw BackboneInputError(name, side,
                                     "a positive multiple of " + std::to_string(config.patchSize));
        }
    }
    if (blocks.empty()) {
        throw BackboneInputError("block count", 0, "at least 1");
    }
    int previous = 0;
    for (const int block : blocks) {
        if (block <= previous || block > config.blockCount) {
            throw BackboneInputError("block number", block,
                                     "ascending numbers from 1 to " + std::to_string(config.blockCount));
        }
        previous = block;
    }
}

} // namespace houghlens::embedding
