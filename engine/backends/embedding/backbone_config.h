#pragma once

#include "engine/backends/backbone_access.h"

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace houghlens::embedding {

inline constexpr const char* backboneConfigFileName = "config.json";
inline constexpr const char* backboneWeightsFileName = "model.safetensors";
inline constexpr std::size_t maxBackboneConfigSize = 1'000'000;
/// Twice the largest DINOv2 model without SwiGLU. It also keeps every element count within an int.
inline constexpr std::size_t maxBackboneWeightsSize = 2'500'000'000;

/// The sizes of a DINOv2 vision transformer.
struct BackboneConfig {
    int hiddenSize = 0;
    int mlpSize = 0;
    int blockCount = 0;
    int headCount = 0;
    int patchSize = 0;        ///< In pixels.
    int positionGridSize = 0; ///< Patches per side of the stored position embeddings.
    float layerNormEpsilon = 0;
    bool hasQkvBias = true;

    bool operator==(const BackboneConfig&) const = default;
};

/// Parses the config.json of a Transformers `Dinov2Model`; a missing key has that library's default.
/// `path` is used in errors only.
BackboneConfig parseBackboneConfig(std::span<const std::byte> json, const std::filesystem::path& path);

BackboneConfig readBackboneConfig(const std::filesystem::path& directory);

/// Throws BackboneError if the file is unreadable or larger than `maxSize` bytes.
std::vector<std::byte> readBackboneFile(const std::filesystem::path& path, std::size_t maxSize);

} // namespace houghlens::embedding
