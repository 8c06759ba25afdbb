#pragma once

#include "engine/detection/model.h"
#include "engine/workflows/selection.h"

namespace houghlens {

/// How much each view's examples vote for the objects of each view, within one class (section 4.1).
struct Sharing {
    std::size_t classIndex = 0;
    std::vector<std::string> views;
    /// By detected view and voting view, the mean share of the support. Each row sums to 1.
    std::vector<std::vector<double>> matrix;
    /// By detected view and Origin::code, the summed shares that a training example contributed.
    std::vector<std::vector<double>> originShares;
    std::size_t objectCount = 0;
    std::size_t detectedCount = 0;
};

/// Detects each object of the class that has a view, with its own example muted. Without `classIndex` it
/// takes the first class that has views. Throws a MissingViewsError, or a FileError if no such object is
/// detected.
Sharing measureSharing(const std::shared_ptr<const Model>& model, const DataPart& data,
                       std::optional<std::size_t> classIndex = {}, const Context& context = {});

} // namespace houghlens
