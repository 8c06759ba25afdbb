#pragma once

#include "engine/analysis/nearest_examples.h"

#include <string>

namespace houghlens {

// Eq. 12 stored for many detections, so that it can be queried by example.

struct ExampleShare {
    ExampleId example = 0;
    float share = 0;
};

/// By ascending example id.
using ExampleShares = std::vector<ExampleShare>;
ExampleShares computeExampleShares(const Support& support);

/// A detection in a data set, with the training examples behind it.
struct TracedDetection {
    std::size_t image = 0;
    std::size_t rank = 0;
    Box box;
    double score = 0;
    std::string view;
    ExampleShares exampleShares;
    std::size_t classIndex = 0;
};

/// The detections that an example voted for, each with its share of their support, largest first.
std::vector<std::pair<const TracedDetection*, double>>
findSupportedDetections(std::span<const TracedDetection> detections, ExampleId example);

} // namespace houghlens
