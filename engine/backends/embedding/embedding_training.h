#pragma once

#include "engine/backends/embedding/options.h"

namespace houghlens::embedding {

/// Backend::train() of this back end.
TrainingOutput trainEmbeddingModel(const TrainingSet& trainingSet, const ModelOptions& options,
                                   const Context& context);

} // namespace houghlens::embedding
