#pragma once

#include "engine/backends/embedding/backbone_provider.h"
#include "engine/backends/embedding/embedder.h"
#include "engine/backends/embedding/projection.h"
#include "engine/backends/embedding/refiner.h"
#include "engine/backends/embedding/scale_plan.h"
#include "engine/backends/embedding/vote_field.h"
#include "engine/voting/backend.h"

namespace houghlens::embedding {

/// An additional copy of each training image.
struct Augmentation {
    double scaleFactor = 1;
    Orientation orientation;
};

/// From pixels to projected embeddings.
struct FeaturePipeline {
    BackboneId backbone;
    std::vector<int> blocks; ///< The backbone's blocks whose outputs are concatenated, from 1.
    ScalePlan scalePlan;
    Projection projection;

    /// Loads the backbone, and checks that its width fits the projection.
    std::shared_ptr<const Embedder> acquireEmbedder(const Context& context) const
    {
        std::shared_ptr<const Embedder> embedder = acquireBackbone(backbone, context).embedder;
        const double inputCount = embedder->getConfig().hiddenSize * static_cast<double>(blocks.size());
        requireInRange("embedding.projection_weights.columns", projection.getWeights().cols, inputCount,
                       inputCount);
        return embedder;
    }

    nn::FeatureMap embedView(const Embedder& embedder, const cv::Mat4b& pixels, const Context& context) const
    {
        const auto project = [&](const cv::Mat1f& features) { return projection.projectFeatures(features); };
        return embedder.embedImage(pixels, {.blocks = blocks, .transform = project}, context);
    }
};

/// Everything that the embedding back end learns.
struct EmbeddingModel {
    FeaturePipeline pipeline;
    std::vector<Augmentation> augmentations;
    Steerer steerer;
    PatchEncoder encoder;
    EntrySampling sampling;
    EntryTable table;
    VotingKernel kernel;
    std::optional<Refiner> refiner;
};

} // namespace houghlens::embedding
