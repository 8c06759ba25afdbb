#pragma once

#include "engine/backends/embedding/embedding_model.h"

namespace houghlens::embedding {

struct SymmetryEstimate {
    Steerer steerer;
    /// The operations after which objects still resemble the other objects of their class.
    Orientation symmetries;
};

/// Embeds a few regions around objects under each generator of the steerer. Some view has pixels and objects.
SymmetryEstimate estimateSymmetries(std::span<const TrainingView> views, const FeaturePipeline& pipeline,
                                    const Embedder& embedder, const Context& context);

} // namespace houghlens::embedding
