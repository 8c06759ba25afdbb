#pragma once

#include "engine/backends/embedding/embedding_model.h"
#include "engine/voting/backend.h"

// The embedding back end's part of model format 2. Tensor names and JSON keys are released: add to them,
// never change them.
namespace houghlens::embedding {

void writeEmbeddingModel(const EmbeddingModel& model, SafetensorsWriter& writer);

/// Checks every index and value.
EmbeddingModel readEmbeddingModel(const SafetensorsReader& reader, const ExampleSet& exampleSet);

} // namespace houghlens::embedding
