#include "engine/backends/forest/verifier/verifier_runner.h"

#include "engine/core/parallel.h"

namespace houghlens {

VerifierRunner::VerifierRunner(const Verifier& verifier) : m_verifier(verifier), m_weights(verifier.network)
{
}

void VerifierRunner::runWithWorkspace(const std::function<void(InferenceWorkspace&)>& work) const
{
    std::unique_ptr<InferenceWorkspace> workspace;
    if (const std::scoped_lock lock(m_mutex); !m_freeWorkspaces.empty()) {
        workspace = std::move(m_freeWorkspaces.back());
        m_freeWorkspaces.pop_back();
    }
    if (!workspace) {
        workspace = std::make_unique<InferenceWorkspace>(InferenceWorkspace{
            NetworkPass(m_weights), WindowReader(m_verifier.network.input, m_verifier.typicalAspect)});
    }
    work(*workspace);
    const std::scoped_lock lock(m_mutex);
    m_freeWorkspaces.push_back(std::move(workspace));
}

cv::Mat1f VerifierRunner::computeOutputs(const YccPyramid& image, std::span<const Window> windows) const
{
    constexpr int batch = NetworkPass::capacity;
    cv::Mat1f result(static_cast<int>(windows.size()), m_verifier.network.layers.back().channels);
    parallelFor((windows.size() + batch - 1) / batch, [&](std::size_t index) {
        const int first = static_cast<int>(index) * batch;
        const int count = std::min(batch, result.rows - first);
        runWithWorkspace([&](InferenceWorkspace& workspace) {
            for (int i = 0; i < count; ++i) {
                workspace.reader.read(image, windows[first + i], workspace.pass.getInput(i));
            }
            workspace.pass.forwardQuantized(count, m_quantized);
            for (int i = 0; i < count; ++i) {
                std::ranges::copy(workspace.pass.getOutput(i), result[first + i]);
            }
        });
    });
    return result;
}

cv::Mat1f VerifierRunner::computeContributions(const YccPyramid& image, const Window& window) const
{
    cv::Mat1f map;
    runWithWorkspace([&](InferenceWorkspace& workspace) {
        workspace.reader.read(image, window, workspace.pass.getInput(0));
        workspace.pass.forward(1);
        workspace.pass.getOutputGradient(0)[Verifier::scoreOutput] = 1;
        workspace.pass.backward(1);
        map = workspace.pass.computeContributions(0);
    });
    if (window.flipped) {
        cv::flip(map, map, 1);
    }
    return map;
}

} // namespace houghlens
