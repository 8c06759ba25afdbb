#pragma once

#include "engine/core/geometry.h"
#include "engine/demo/mesh.h"

#include <opencv2/core.hpp>

namespace houghlens::demo {

/// It stands above the origin and looks along y.
struct Camera {
    cv::Size imageSize;
    float height = 0;
    float pitch = 0;       ///< Downwards, in radians.
    float focalLength = 0; ///< In pixels.
};

struct Scene {
    Camera camera;
    Vector towardsSun = Vector::UnitZ();
    float sunStrength = 1;
    Colour zenith = Colour::Zero();
    Colour horizon = Colour::Zero();
    Mesh scenery;
    std::vector<Mesh> subjects; ///< The things whose boxes are wanted.
};

struct Sighting {
    Box box;           ///< Of the whole subject, which may leave the image.
    double hidden = 0; ///< The share of its pixels in the image that other things cover.
};

struct Rendering {
    cv::Mat4b image;
    std::vector<Sighting> sightings; ///< For each subject.
};

/// A depth-buffer rendering with sun, sky, shadows and haze.
Rendering render(const Scene& scene);

} // namespace houghlens::demo
