#pragma once

#include "engine/backends/embedding/refiner_network.h"
#include "engine/core/context.h"

namespace houghlens::embedding {

struct RefinerExample {
    std::size_t imageIndex = 0;
    Box box;            ///< The ground truth, in pixels.
    int classIndex = 0; ///< Used only to balance the classes in training.
};

struct RefinerTrainingOptions {
    int stepCount = 400;
    int batchSize = 16;
    double jitter = 0.13; ///< The typical error of an input edge, as a share of the box's side.
    std::uint64_t seed = 0;
};

/// A small network that moves the edges of a box onto those of the object in it. It serves all classes.
class Refiner {
public:
    /// The most channels of an embedding that are used.
    static constexpr int maxEmbeddingChannelCount = 64;

    /// Copies the channels of `embedding` that are used.
    static EmbeddedImage makeInput(Pyramid pixels, const nn::FeatureMap& embedding)
    {
        const int channelCount = std::min(embedding.features.cols, maxEmbeddingChannelCount);
        return {std::move(pixels), {embedding.size, embedding.features.colRange(0, channelCount).clone()}};
    }

    /// Each step is a progress step of `context`. The result does not depend on the thread count.
    static Refiner train(std::span<const EmbeddedImage> images, std::span<const RefinerExample> examples,
                         const RefinerTrainingOptions& options, const Context& context);

    /// Throws SafetensorsError unless the tensors fit embeddings of `embeddingChannelCount` channels.
    static Refiner readTensors(const SafetensorsReader& reader, const std::string& prefix,
                               int embeddingChannelCount);
    void writeTensors(SafetensorsWriter& writer, const std::string& prefix) const;

    /// Returns a box within the image, or `box` itself if either would be empty. More iterations help only if
    /// the input's error exceeds the training jitter. Thread-safe; runs on the calling thread.
    Box refineBox(const EmbeddedImage& image, const Box& box, int iterationCount = 1) const;

    bool operator==(const Refiner& other) const { return m_parameters == other.m_parameters; }

private:
    explicit Refiner(int embeddingChannelCount);

    /// The edges along x and along y.
    std::array<nn::Tape::Variable, 2> predictEdges(nn::Tape& tape, const CropInput& input) const;

    void addSampleGradients(const EmbeddedImage& image, const Box& groundTruth,
                            const RefinerTrainingOptions& options, Random& random,
                            std::span<float> gradients) const;

    int m_embeddingChannelCount;
    nn::ParameterSet m_parameters;
    CropTrunk m_trunk;
    EdgeHead m_head;
};

} // namespace houghlens::embedding
