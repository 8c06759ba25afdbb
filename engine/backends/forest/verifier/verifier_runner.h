#pragma once

#include "engine/backends/forest/verifier/verifier.h"
#include "engine/backends/forest/verifier/window.h"
#include "engine/nn/rounded_weights.h"

#include <memory>
#include <mutex>

namespace houghlens {

/// A verifier prepared for inference. One runner serves any number of threads.
class VerifierRunner {
public:
    /// The verifier must outlive it.
    explicit VerifierRunner(const Verifier& verifier);

    /// The network's outputs, a row for each window.
    cv::Mat1f computeOutputs(const YccPyramid& image, std::span<const Window> windows) const;

    /// What each cell of the window adds to the score output, in the image's orientation. It is computed in
    /// floating point, so its sum differs from computeOutputs() by the quantization error.
    cv::Mat1f computeContributions(const YccPyramid& image, const Window& window) const;

private:
    struct InferenceWorkspace {
        NetworkPass pass;
        WindowReader reader;
    };

    /// Runs `work` with memory that an earlier call left, if there is any free.
    void runWithWorkspace(const std::function<void(InferenceWorkspace&)>& work) const;

    const Verifier& m_verifier;
    NetworkWeights m_weights;
    QuantizedWeights m_quantized{m_weights};
    mutable std::mutex m_mutex;
    mutable std::vector<std::unique_ptr<InferenceWorkspace>> m_freeWorkspaces;
};

} // namespace houghlens
