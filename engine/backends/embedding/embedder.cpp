#include "engine/backends/embedding/embedder.h"

#include "engine/backends/embedding/weights_checksum.h"
#include "engine/core/parallel.h"

#include <opencv2/core.hpp>

#include <bit>
#include <cstring>

namespace houghlens::embedding {
namespace {

/// Encoded features are each channel's minimum and step as floats, then a byte for each value.
std::size_t getEncodedSize(cv::Size featureSize)
{
    return featureSize.width * (2 * sizeof(float) + featureSize.height);
}

// A range per channel has a quarter of the error of a range per patch, because a few channels are outliers.
std::vector<std::uint8_t> encodeFeatures(const cv::Mat1f& features)
{
    cv::Mat1f minimums;
    cv::Mat1f maximums;
    cv::reduce(features, minimums, 0, cv::REDUCE_MIN);
    cv::reduce(features, maximums, 0, cv::REDUCE_MAX);
    const cv::Mat1f steps(cv::max((maximums - minimums) / UINT8_MAX, 1e-20));

    std::vector<std::uint8_t> bytes(getEncodedSize(features.size()));
    const std::size_t rangeSize = features.cols * sizeof(float);
    std::memcpy(bytes.data(), minimums.data, rangeSize);
    std::memcpy(bytes.data() + rangeSize, steps.data, rangeSize);
    const cv::Mat1b levels(features.rows, features.cols, bytes.data() + 2 * rangeSize);
    cv::Mat1f scaled;
    for (int row = 0; row < features.rows; ++row) {
        cv::subtract(features.row(row), minimums, scaled);
        cv::divide(scaled, steps, scaled);
        scaled.convertTo(levels.row(row), CV_8U);
    }
    return bytes;
}

void decodeFeatures(std::span<const std::uint8_t> bytes, cv::Mat1f features)
{
    const std::size_t channelCount = features.cols;
    std::vector<float> ranges(2 * channelCount);
    std::memcpy(ranges.data(), bytes.data(), ranges.size() * sizeof(float));
    const std::uint8_t* levels = bytes.data() + ranges.size() * sizeof(float);
    const float* minimums = ranges.data();
    const float* steps = minimums + channelCount;
    for (int row = 0; row < features.rows; ++row, levels += channelCount) {
        float* target = features[row];
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            target[channel] = minimums[channel] + steps[channel] * static_cast<float>(levels[channel]);
        }
    }
}

/// Names everything but the block number that determines a tile's encoded features.
std::string createTileKey(const cv::Mat4b& pixels, const std::string& weightsSha256,
                          const BackboneConfig& config)
{
    const cv::Mat4b continuous = pixels.isContinuous() ? pixels : pixels.clone();
    std::string key = computeContentHash(std::as_bytes(std::span(continuous[0], continuous.total()))) + ' ' +
                      weightsSha256 + ' ' + nn::getInstructionSetName() + ' ';
    // The shapes of the weights determine the rest of the configuration.
    for (const int value :
         {Backbone::kernelVersion, pixels.cols, pixels.rows, config.headCount,
          std::bit_cast<int>(config.layerNormEpsilon), static_cast<int>(config.hasQkvBias)}) {
        key += std::to_string(value) + ' ';
    }
    return key;
}

void copyTileOutput(const Tile& tile, const cv::Mat1f& features, PatchGrid& grid)
{
    const cv::Point offset = tile.output.tl() - tile.input.tl();
    for (int y = 0; y < tile.output.height; ++y) {
        const int source = (offset.y + y) * tile.input.width + offset.x;
        const int target = (tile.output.y + y) * grid.size.width + tile.output.x;
        features.rowRange(source, source + tile.output.width)
            .copyTo(grid.features.rowRange(target, target + tile.output.width));
    }
}

} // namespace

Embedder::Embedder(BackboneLocation location, EmbeddingCacheOptions cacheOptions)
    : m_location(std::move(location)), m_config(readBackboneConfig(m_location.directory)),
      m_cache(std::move(cacheOptions))
{
    CV_Assert(!m_location.sha256.empty());
}

PatchGrid Embedder::embedImage(const cv::Mat4b& image, const EmbeddingOptions& options,
                               const Context& context) const
{
    validateBackboneInput(m_config, image.size(), options.blocks);
    PatchGrid grid{.size = image.size() / m_config.patchSize};
    const std::vector<Tile> tiles = planTiles(grid.size, options.tiling);
    std::mutex gridMutex;
    parallelFor(tiles.size(), [&](std::size_t index) {
        context.throwIfStopped();
        const Tile& tile = tiles[index];
        const cv::Rect region(tile.input.tl() * m_config.patchSize, tile.input.size() * m_config.patchSize);
        cv::Mat1f features = embedTile(image(region), options.blocks, context);
        if (options.transform) {
            features = options.transform(features);
        }
        if (tiles.size() == 1 && features.isContinuous()) {
            grid.features = features;
        } else {
            const std::scoped_lock lock(gridMutex);
            grid.features.create(grid.size.area(), features.cols);
            copyTileOutput(tile, features, grid);
        }
        if (options.reportsProgress) {
            context.reportStep(tiles.size());
        }
    });
    return grid;
}

const Backbone& Embedder::loadBackbone() const
{
    const std::scoped_lock lock(m_backboneMutex);
    if (!m_backbone) {
        // The file may have changed since it was verified, and other weights would corrupt the cache.
        verifyWeightsChecksum(m_location.directory / backboneWeightsFileName, m_location.sha256);
        m_backbone.emplace(m_location.directory);
    }
    return *m_backbone;
}

// Each block has its own entry, so a request for a subset of the blocks is a hit too.
cv::Mat1f Embedder::embedTile(const cv::Mat4b& pixels, std::span<const int> blocks,
                              const Context& context) const
{
    const cv::Size blockSize(m_config.hiddenSize, (pixels.size() / m_config.patchSize).area());
    const auto getBlockColumns = [&](const cv::Mat1f& matrix, std::size_t index) {
        return matrix({cv::Point(static_cast<int>(index) * blockSize.width, 0), blockSize});
    };
    const std::string tileKey = createTileKey(pixels, m_location.sha256, m_config);
    cv::Mat1f features(blockSize.height, static_cast<int>(blocks.size()) * blockSize.width);
    std::vector<int> missingBlocks;
    std::vector<cv::Mat1f> missingColumns;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        if (const auto bytes =
                m_cache.loadEntry(tileKey + std::to_string(blocks[index]), getEncodedSize(blockSize))) {
            decodeFeatures(*bytes, getBlockColumns(features, index));
        } else {
            missingBlocks.push_back(blocks[index]);
            missingColumns.push_back(getBlockColumns(features, index));
        }
    }
    if (missingBlocks.empty()) {
        return features;
    }

    ++m_cacheMissCount;
    const cv::Mat1f computed = loadBackbone().embedImage(pixels, missingBlocks, context).features;
    parallelFor(missingBlocks.size(), [&](std::size_t index) {
        const std::vector<std::uint8_t> bytes = encodeFeatures(getBlockColumns(computed, index));
        m_cache.storeEntry(tileKey + std::to_string(missingBlocks[index]), bytes);
        decodeFeatures(bytes, missingColumns[index]);
    });
    return features;
}

} // namespace houghlens::embedding
