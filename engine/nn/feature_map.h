#pragma once

#include <opencv2/core/mat.hpp>

namespace houghlens::nn {

/// A vector of channels for each cell of a grid. Copies share their data.
struct FeatureMap {
    cv::Size size;      ///< In cells.
    cv::Mat1f features; ///< Row `y * size.width + x` belongs to cell (x, y).
};

} // namespace houghlens::nn
