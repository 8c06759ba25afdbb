#pragma once

#include "engine/backends/embedding/embedder.h"

namespace houghlens::embedding {

struct LoadedBackbone {
    BackboneId id;
    std::shared_ptr<const Embedder> embedder;
};

/// Finds the `required` backbone, or for training the configured one: in BackboneAccess::directory or
/// $HOUGHLENS_BACKBONE if either is set, and otherwise in the Hugging Face cache, downloading it if
/// necessary. Only a download reports progress. Thread-safe; later calls return the same embedder at once.
LoadedBackbone acquireBackbone(const std::optional<BackboneId>& required, const Context& context);

} // namespace houghlens::embedding
