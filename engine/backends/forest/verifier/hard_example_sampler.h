#pragma once

#include "engine/backends/forest/verifier/verifier.h"
#include "engine/backends/forest/verifier/window.h"

#include <optional>

namespace houghlens {

/// The pose of an object, or of its flipped copy.
struct PoseLabel {
    std::optional<std::size_t> view;
    std::optional<double> turn; ///< Its angle, as a share of the full circle.
};

struct SceneObject {
    Box box;
    std::array<PoseLabel, 2> pose;
};

/// A training image as the verifier needs it.
struct TrainingScene {
    YccPyramid image;
    std::vector<SceneObject> objects;
    std::vector<Box> ignored;       ///< Of the class, but not to be learnt either way.
    std::vector<Box> candidates;    ///< The proposals of the votes.
    std::vector<Box> hardNegatives; ///< Marked by the user.
    bool givesBackground = false;
};

/// The training targets of one window.
struct TrainingSample {
    Window window;
    std::optional<float> score; ///< From 0 to 1, by the IoU with an object.
    std::optional<std::array<float, 4>> correction;
    PoseLabel pose;
    std::optional<std::size_t> candidate; ///< Which one it was drawn from.
};

/// Draws varied windows from the scenes: around objects, and on the candidates that the network
/// still gets wrong.
class HardExampleSampler {
public:
    /// The scenes must outlive it, and hold an object.
    HardExampleSampler(std::span<const TrainingScene> scenes, bool flip);

    /// Writes a window to `input`. Any number of threads may draw at once.
    TrainingSample drawSample(Random random, WindowReader& reader, Tensor input) const;

    /// Records the network's outputs for a sample.
    void recordOutputs(const TrainingSample& sample, std::span<const float> outputs);
    /// Applies the recorded errors to subsequent draws.
    void updateWeights();

private:
    struct Candidate {
        const TrainingScene* scene = nullptr;
        Box proposed;
        Box corrected; ///< Where the network last moved it.
        float weight = 0;
        bool isMarked = false;
    };

    void pasteBackground(Random& random, WindowReader& reader, const Window& window, cv::Rect cells,
                         const Tensor& input) const;
    void pasteNeighbourObject(Random& random, WindowReader& reader, const Window& window, const Box& visible,
                              const Tensor& input) const;

    bool m_flip;
    std::vector<std::pair<const TrainingScene*, Box>> m_objects;
    std::vector<Candidate> m_candidates;
    std::vector<double> m_cumulativeWeights;
    std::vector<const TrainingScene*> m_backgrounds;
    double m_isolatedShare =
        0; ///< Of the objects, those whose own surroundings are never seen as background.
};

} // namespace houghlens
