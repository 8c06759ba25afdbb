#pragma once

#include "engine/backends/embedding/backbone_weights.h"
#include "engine/core/context.h"
#include "engine/nn/feature_map.h"

namespace houghlens::embedding {

/// A feature vector for each patch of an image.
using PatchGrid = nn::FeatureMap;

/// DINOv2: Oquab et al., "Learning Robust Visual Features without Supervision", 2023.
class Backbone {
public:
    /// Increment this with any change that alters a bit of the output: it invalidates cached embeddings.
    static constexpr int kernelVersion = 1;

    /// Loads config.json and model.safetensors, or throws BackboneError.
    explicit Backbone(const std::filesystem::path& directory);

    const BackboneConfig& getConfig() const { return m_config; }

    /// Concatenates the outputs of `blocks` (1-based, ascending), each through the final LayerNorm. The sides
    /// of the BGRA `image` are multiples of the patch size. Thread-safe; the result does not depend on the
    /// thread count.
    PatchGrid embedImage(const cv::Mat4b& image, std::span<const int> blocks, const Context& context) const;

private:
    /// The class token, then a token for each patch.
    cv::Mat1f createTokens(const cv::Mat4b& image, cv::Size gridSize, const Context& context) const;

    BackboneConfig m_config;
    BackboneWeights m_weights;
};

/// The image size or a block number does not suit the backbone.
class BackboneInputError : public Error {
public:
    BackboneInputError(std::string parameterName, int actualValue, const std::string& expected);

    std::string parameter;
    int value;
};

/// Throws BackboneInputError unless the arguments meet the requirements of Backbone::embedImage().
void validateBackboneInput(const BackboneConfig& config, cv::Size imageSize, std::span<const int> blocks);

} // namespace houghlens::embedding
