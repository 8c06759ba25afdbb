#pragma once

#include "engine/core/geometry.h"

#include <opencv2/core.hpp>

#include <memory>

namespace houghlens {

/// An immutable image with its reductions by powers of two, each computed when first needed. Copies share
/// the pixels, and any number of threads can read it.
class Pyramid {
public:
    Pyramid() = default;
    /// Copies `image`, whose channels are blue, green, red and an unused byte.
    explicit Pyramid(const cv::Mat4b& image);

    const cv::Mat4b& getImage() const { return m_image; }
    Box getBounds() const
    {
        return {0, 0, static_cast<double>(m_image.cols), static_cast<double>(m_image.rows)};
    }

    /// The smallest level with at least `scale` pixels for each pixel of the image. An odd last row or column
    /// is dropped at each halving.
    cv::Mat4b getLevel(double scale) const;

private:
    struct Reductions;

    cv::Mat4b m_image;
    std::shared_ptr<Reductions> m_reductions;
};

} // namespace houghlens
