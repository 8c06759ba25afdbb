#pragma once

#include "engine/backends/embedding/embedding_model.h"

namespace houghlens::embedding {

inline constexpr int validationFoldCount = 3;

/// Sets LabelledImage::fold. Each class's images are divided into consecutive runs, the rarest class first,
/// so that every fold gets every class and neighbouring frames stay together.
void assignFolds(std::span<LabelledImage> images);

struct CrossValidation {
    VotingKernel kernel; ///< The candidate with the best AP. The other fields are measured with it.
    std::vector<std::vector<HeldOutScore>> scores; ///< By class index, as is `classes`.
    std::vector<CrossValidatedClass> classes;
};

/// Builds a model's metric and codebook from some of the views.
using FoldTrainer = std::function<EmbeddingModel(std::span<const TrainingView* const>, const Context&)>;

/// Cross-validates by image. It stops early once enough images have been held out.
CrossValidation crossValidate(std::span<const TrainingView> views, std::size_t classCount,
                              const FoldTrainer& trainFold, int refinementCount, const Context& context);

} // namespace houghlens::embedding
