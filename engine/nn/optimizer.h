#pragma once

#include "engine/nn/parameter_set.h"

#include <functional>

namespace houghlens::nn {

struct OptimizerOptions {
    int stepCount = 0;
    float learningRate = 0.002F; ///< The peak of a linear warm-up followed by a cosine decay.
    float warmupFraction = 0.1F;
    float weightDecay = 0.01F;
};

/// Loshchilov and Hutter, "Decoupled Weight Decay Regularization", 2019, algorithm 2.
class AdamW {
public:
    using GradientFunction = std::function<void(std::size_t shard, std::span<float> gradients)>;

    /// `parameters` must have all of its layers, and outlive the optimizer.
    AdamW(ParameterSet& parameters, const OptimizerOptions& options);

    /// Calls `addGradients` in parallel for each shard of a batch, with a zeroed array of its own, and
    /// updates the parameters by the sum of the arrays. The order of the sum does not depend on the thread
    /// count.
    void runStep(std::size_t shardCount, const GradientFunction& addGradients);

private:
    ParameterSet& m_parameters;
    OptimizerOptions m_options;
    int m_completedStepCount = 0;
    std::vector<float> m_means;
    std::vector<float> m_squares;
    std::vector<std::vector<float>> m_shardGradients;
};

} // namespace houghlens::nn
