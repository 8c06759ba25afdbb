#pragma once

#include "engine/backends/embedding/embedder.h"

#include <QString>

namespace houghlens {

struct TinyBackboneOptions {
    int hiddenSize = 32;
    int headCount = 2;
    int blockCount = 12;
    int patchSize = 14;
    int positionGridSize = 5;
    bool hasQkvBias = true;
    std::uint64_t seed = 1;
};

/// Writes config.json and model.safetensors of a DINOv2 model with random weights, creating `directory`.
embedding::BackboneLocation writeTinyBackbone(const QString& directory,
                                              const TinyBackboneOptions& options = {});

/// Uniform noise with an opaque alpha channel.
cv::Mat4b createNoiseImage(cv::Size size, std::uint64_t seed);

/// Normally distributed values with mean 0 and deviation 1.
cv::Mat1f createRandomMatrix(int rowCount, int columnCount, std::uint64_t seed);

/// The Euclidean norm of the difference, relative to that of `expected`. It is NaN if any value is.
double computeRelativeError(const cv::Mat1d& actual, const cv::Mat1d& expected);

} // namespace houghlens
