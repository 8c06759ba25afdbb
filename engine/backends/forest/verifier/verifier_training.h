#pragma once

#include "engine/backends/forest/verifier/hard_example_sampler.h"
#include "engine/core/context.h"

namespace houghlens {

struct VerifierOptions {
    int windows = 0;    ///< The maximum number of training windows; 0 for no verifier.
    int cells = 768;    ///< Of a window.
    bool isDeep = true; ///< Whether it has a second convolution at the finest resolution.

    bool operator==(const VerifierOptions&) const = default;
};

struct VerifierTask {
    std::span<const TrainingScene> scenes;
    double typicalAspect = 1;
    std::size_t viewCount = 0;
    bool flip = true;
    std::uint64_t seed = 0;
};

/// Trains the network from scratch. The result does not depend on the number of threads.
Verifier trainVerifier(const VerifierTask& task, const VerifierOptions& options, const Context& context = {});

} // namespace houghlens
