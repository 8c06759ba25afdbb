#include "engine/backends/forest/verifier/verifier_training.h"

#include "engine/core/parallel.h"
#include "engine/nn/network_kernel.h"

#include <cmath>
#include <numeric>

namespace houghlens {
namespace {

/// A batch is split into this many parts whatever the number of threads, which fixes the order of its sums.
constexpr std::size_t batchParts = 4;
constexpr std::size_t batchSize = batchParts * NetworkPass::capacity;
constexpr double peakRate = 4e-3;
constexpr double weightDecay = 0.3;
/// The weights of the losses, that of the score being 1.
constexpr float boxWeight = 0.2F;
constexpr double poseWeight = 0.8;
/// Limits overfitting on small training sets.
constexpr std::size_t windowsPerObject = 2000;
constexpr std::size_t minWindows = 100'000;

Network createUntrainedNetwork(const VerifierTask& task, const VerifierOptions& options)
{
    // The window's shape lies between a square and the typical box.
    const double stretch = std::pow(std::clamp(task.typicalAspect, 0.2, 5.0), 0.3);
    const auto side = [&](double factor) {
        return 4 * std::max(2, cvRound(std::sqrt(options.cells) * factor / 4));
    };
    const auto outputs = static_cast<int>(cv::alignSize(Verifier::viewOutput + task.viewCount, productBlock));
    std::vector<NetworkLayer> layers = {{2, 32}, {1, 32}, {2, 64}, {1, 64}, {2, 64}, {0, 128}, {0, outputs}};
    if (!options.isDeep) {
        layers.erase(layers.begin() + 1);
    }
    return Network::createRandom({side(stretch), side(1 / stretch)}, layers, {task.seed, 2});
}

/// Makes a rare view count as much as a common one, within limits.
std::vector<double> computeViewWeights(const VerifierTask& task)
{
    std::vector<double> weights(task.viewCount, 1);
    for (const TrainingScene& scene : task.scenes) {
        for (const SceneObject& object : scene.objects) {
            for (const PoseLabel& pose : std::span(object.pose).first(task.flip ? 2 : 1)) {
                if (pose.view) {
                    ++weights[*pose.view];
                }
            }
        }
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights) {
        weight = std::min(4.0, total / static_cast<double>(task.viewCount) / weight);
    }
    return weights;
}

/// The derivative of the cross entropy between a softmax and the target distribution.
void addSoftmaxGradient(std::span<const float> logits, const std::function<double(std::size_t)>& getTarget,
                        double weight, std::span<float> gradient)
{
    const std::vector<double> shares = softmax(logits);
    for (std::size_t i = 0; i < shares.size(); ++i) {
        gradient[i] = static_cast<float>(weight * (shares[i] - getTarget(i)));
    }
}

void writeLossGradient(const TrainingSample& sample, std::span<const float> outputs,
                       std::span<const double> viewWeights, std::span<float> gradient)
{
    if (sample.score) {
        gradient[Verifier::scoreOutput] =
            static_cast<float>(sigmoid(outputs[Verifier::scoreOutput])) - *sample.score;
    }
    for (std::size_t side = 0; sample.correction && side < 4; ++side) { // Huber's loss
        gradient[Verifier::boxOutput + side] =
            boxWeight *
            std::clamp(2 * (outputs[Verifier::boxOutput + side] - sample.correction->at(side)), -1.0F, 1.0F);
    }
    if (const std::optional<std::size_t> view = sample.pose.view) {
        addSoftmaxGradient(
            outputs.subspan(Verifier::viewOutput, viewWeights.size()),
            [&](std::size_t i) { return i == *view ? 1 : 0; }, poseWeight * viewWeights[*view],
            gradient.subspan(Verifier::viewOutput));
    }
    if (const std::optional<double> turn = sample.pose.turn) {
        // A triangle over four bins, whose shares sum to 1 wherever it stands.
        constexpr double bins = Verifier::angleBins;
        addSoftmaxGradient(
            outputs.subspan(Verifier::angleOutput, Verifier::angleBins),
            [&](std::size_t i) {
                return std::max(0.0,
                                2 - std::abs(std::remainder(static_cast<double>(i) - *turn * bins, bins))) /
                       4;
            },
            poseWeight, gradient.subspan(Verifier::angleOutput));
    }
}

class VerifierTrainer {
public:
    VerifierTrainer(const VerifierTask& task, const VerifierOptions& options)
        : m_task(task), m_verifier{createUntrainedNetwork(task, options),
                                   task.typicalAspect,
                                   {},
                                   static_cast<std::uint32_t>(task.viewCount)},
          m_weights(m_verifier.network), m_sampler(task.scenes, task.flip),
          m_means(m_verifier.network.weights.size()), m_squares(m_means.size()),
          m_viewWeights(computeViewWeights(task))
    {
        std::size_t objects = 0;
        for (const TrainingScene& scene : task.scenes) {
            objects += scene.objects.size();
        }
        m_steps =
            1 + std::min<std::size_t>(options.windows, std::max(minWindows, objects * windowsPerObject)) /
                    batchSize;
        for (std::size_t i = 0; i < batchParts; ++i) {
            m_parts.push_back({NetworkPass(m_weights),
                               WindowReader(m_verifier.network.input, task.typicalAspect),
                               Tensor(1, static_cast<int>(m_means.size())),
                               {}});
        }
    }

    Verifier run(const Context& context)
    {
        for (std::size_t step = 0; step < m_steps; ++step) {
            parallelFor(batchParts, [&](std::size_t part) { computePartGradients(step, part); });
            parallelFor(m_verifier.network.layers.size(),
                        [&](std::size_t i) { updateLayer(step, m_verifier.network.layers.size() - 1 - i); });
            for (const Part& part : m_parts) {
                for (int i = 0; i < NetworkPass::capacity; ++i) {
                    m_sampler.recordOutputs(part.samples.at(i), part.pass.getOutput(i));
                }
            }
            if (step % 32 == 0) {
                m_sampler.updateWeights();
            }
            context.reportStep(m_steps);
        }
        m_verifier.network.weights = m_weights.copyWeights();
        return m_verifier;
    }

private:
    struct Part {
        NetworkPass pass;
        WindowReader reader;
        Tensor gradients;
        std::array<TrainingSample, NetworkPass::capacity> samples;
    };

    void computePartGradients(std::size_t step, std::size_t index)
    {
        Part& part = m_parts[index];
        for (int i = 0; i < NetworkPass::capacity; ++i) {
            part.samples.at(i) =
                m_sampler.drawSample({m_task.seed, step, index, static_cast<std::uint64_t>(i)}, part.reader,
                                     part.pass.getInput(i));
        }
        part.pass.forward(NetworkPass::capacity);
        for (int i = 0; i < NetworkPass::capacity; ++i) {
            writeLossGradient(part.samples.at(i), part.pass.getOutput(i), m_viewWeights,
                              part.pass.getOutputGradient(i));
        }
        part.pass.backward(NetworkPass::capacity, part.gradients[0]);
    }

    void updateLayer(std::size_t step, std::size_t layer)
    {
        // The rate rises over the first twentieth of the steps, then falls to zero.
        const auto count = static_cast<double>(step + 1);
        const double done = count / static_cast<double>(m_steps + 1);
        const double rate = peakRate * std::min(20 * done, 1 - done);
        const std::size_t first = m_weights.getShapes()[layer].firstWeight;
        std::array<const float*, batchParts> gradients{};
        std::ranges::transform(m_parts, gradients.begin(),
                               [&](const Part& part) { return part.gradients[0] + first; });
        applyAdamStep(m_weights.getLayerWeights(layer), gradients, &m_means[first], &m_squares[first],
                      {static_cast<float>(rate), static_cast<float>(rate * weightDecay),
                       static_cast<float>(1 / (1 - std::pow(adamSquareKeep, count)))});
        m_weights.refresh(layer);
    }

    const VerifierTask& m_task;
    Verifier m_verifier;
    NetworkWeights m_weights;
    HardExampleSampler m_sampler;
    std::vector<float> m_means;
    std::vector<float> m_squares;
    std::vector<double> m_viewWeights;
    std::vector<Part> m_parts;
    std::size_t m_steps = 0;
};

} // namespace

Verifier trainVerifier(const VerifierTask& task, const VerifierOptions& options, const Context& context)
{
    return VerifierTrainer(task, options).run(context);
}

} // namespace houghlens
