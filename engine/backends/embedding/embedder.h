#pragma once

#include "engine/backends/embedding/backbone.h"
#include "engine/backends/embedding/backbone_id.h"
#include "engine/backends/embedding/embedding_cache.h"
#include "engine/backends/embedding/tiling.h"

#include <atomic>

namespace houghlens::embedding {

struct EmbeddingOptions {
    std::vector<int> blocks; ///< 1-based and ascending.
    TilingOptions tiling;
    /// If set, maps each tile's features to another column count before stitching, so that the full features
    /// of a large image are never in memory at once. Several threads may call it at the same time.
    std::function<cv::Mat1f(const cv::Mat1f&)> transform;
    /// Whether each tile is a progress step of the context.
    bool reportsProgress = false;
};

/// Embeds images of any size, through tiling and the embedding cache. Thread-safe.
class Embedder {
public:
    /// Reads the configuration. The weights are loaded at the first cache miss.
    explicit Embedder(BackboneLocation location, EmbeddingCacheOptions cacheOptions = {});

    const BackboneConfig& getConfig() const { return m_config; }
    const BackboneLocation& getLocation() const { return m_location; }

    /// Like Backbone::embedImage(), with each channel of a tile quantized to 8 bits whether or not it was
    /// cached. The cache key covers the pixels of a tile, and hence the scale and augmentation of `image`.
    PatchGrid embedImage(const cv::Mat4b& image, const EmbeddingOptions& options,
                         const Context& context) const;

    /// The number of backbone passes so far.
    std::size_t getCacheMissCount() const { return m_cacheMissCount; }

    /// Loads the weights if they are not in memory yet.
    const Backbone& loadBackbone() const;

private:
    cv::Mat1f embedTile(const cv::Mat4b& pixels, std::span<const int> blocks, const Context& context) const;

    BackboneLocation m_location;
    BackboneConfig m_config;
    mutable EmbeddingCache m_cache;
    mutable std::mutex m_backboneMutex;
    mutable std::optional<Backbone> m_backbone;
    mutable std::atomic<std::size_t> m_cacheMissCount = 0;
};

} // namespace houghlens::embedding
