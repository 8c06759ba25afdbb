#include "engine/nn/optimizer.h"

#include "engine/core/parallel.h"
#include "engine/nn/network_kernel.h"

#include <cmath>
#include <numbers>

namespace houghlens::nn {

AdamW::AdamW(ParameterSet& parameters, const OptimizerOptions& options)
    : m_parameters(parameters), m_options(options), m_means(parameters.getValues().size()),
      m_squares(m_means.size())
{
}

void AdamW::runStep(std::size_t shardCount, const GradientFunction& addGradients)
{
    CV_Assert(m_completedStepCount < m_options.stepCount);
    m_shardGradients.resize(shardCount);
    std::vector<const float*> gradients(shardCount);
    parallelFor(shardCount, [&](std::size_t shard) {
        m_shardGradients[shard].assign(m_means.size(), 0);
        addGradients(shard, m_shardGradients[shard]);
        gradients[shard] = m_shardGradients[shard].data();
    });

    const double progress = static_cast<double>(m_completedStepCount) / m_options.stepCount;
    const int step = ++m_completedStepCount;
    const double warmup =
        step / std::max<double>(step, double{m_options.warmupFraction} * m_options.stepCount);
    const double rate = m_options.learningRate * warmup * (1 + std::cos(std::numbers::pi * progress)) / 2;
    applyAdamStep(m_parameters.getValues(), gradients, m_means.data(), m_squares.data(),
                  {.rate = static_cast<float>(rate / (1 - std::pow(adamMeanKeep, step))),
                   .decay = static_cast<float>(rate * m_options.weightDecay),
                   .squareCorrection = static_cast<float>(1 / (1 - std::pow(adamSquareKeep, step)))});
}

} // namespace houghlens::nn
