#pragma once

#include "engine/backends/embedding/backbone_config.h"
#include "engine/nn/quantized_matrix.h"
#include "engine/nn/row_operations.h"

namespace houghlens::embedding {

/// The LayerScale factors are folded into `attentionOutput` and `mlpOutput`.
struct TransformerBlockWeights {
    nn::LayerNorm attentionNorm;
    nn::QuantizedMatrix queryKeyValue;
    nn::QuantizedMatrix attentionOutput;
    nn::LayerNorm mlpNorm;
    nn::QuantizedMatrix mlpInput;
    nn::QuantizedMatrix mlpOutput;
};

struct BackboneWeights {
    /// Its inputs are, for red, green and blue: the patch's pixels minus their mean, then that mean. Without
    /// this split, the quantization error grows with the brightness and swamps the texture of flat images.
    nn::QuantizedMatrix patchProjection;
    cv::Mat1f classToken;         ///< Includes its position embedding.
    cv::Mat1f positionEmbeddings; ///< A row for each patch of the stored grid.
    std::vector<TransformerBlockWeights> blocks;
    nn::LayerNorm finalNorm;
};

/// Throws BackboneError unless every tensor is present, finite and of the shape that `config` implies.
BackboneWeights readBackboneWeights(const std::filesystem::path& directory, const BackboneConfig& config);

} // namespace houghlens::embedding
