#pragma once

#include "engine/backends/embedding/embedding_codebook.h"

namespace houghlens::embedding {

/// Backend::addExamples(). The projection, the metric and the refiner stay as they are. A label that is
/// already an example is skipped, and background entries inside a new example's box are removed.
TrainingOutput extendCodebook(EmbeddingModel model, const ExampleSet& exampleSet,
                              const TrainingSet& trainingSet, const Context& context);

} // namespace houghlens::embedding
