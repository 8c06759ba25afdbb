#pragma once

#include "engine/voting/backend.h"

namespace houghlens::embedding {

/// Nearest-neighbour voting over pretrained patch embeddings, with one codebook for all classes.
const Backend& getEmbeddingBackend();

} // namespace houghlens::embedding
