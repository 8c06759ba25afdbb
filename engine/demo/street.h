#pragma once

#include "engine/dataset/dataset.h"

#include <opencv2/core.hpp>

namespace houghlens::demo {

inline constexpr const char* className = "vehicle";

struct Street {
    cv::Mat4b image;
    /// With true box, view, occlusion level and azimuth. Those mostly hidden or outside are difficult.
    std::vector<Object> vehicles;
};

/// A synthetic street scene. The same number gives the same scene.
Street renderStreet(std::uint64_t number);

} // namespace houghlens::demo
