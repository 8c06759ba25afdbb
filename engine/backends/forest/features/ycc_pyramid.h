#pragma once

#include "engine/backends/forest/features/cells.h"

#include <opencv2/core.hpp>

#include <vector>

namespace houghlens {

/// An image or a part of one at one scale. The planes repeat their outermost pixels for
/// `borderCells` on every side, and for `slackCells` more on the right, so that kernels need no
/// special case at the border.
struct Level {
    static constexpr int borderCells = patchRadius + 3;
    static constexpr int slackCells = 64;

    GridTransform grid;
    cv::Size cells; ///< Without the border.
    cv::Mat1b luma; ///< A value for each pixel.
    cv::Mat1b blue; ///< A colour difference for each cell.
    cv::Mat1b red;
};

/// The image reduced by a power of two. The colour planes have half the resolution of the luma.
struct Octave {
    double scale = 1;
    cv::Mat1b luma;
    cv::Mat1b blue;
    cv::Mat1b red;
};

/// Resamples an image. Training and detection both go through it, so they see the same blur.
class YccPyramid {
public:
    YccPyramid() = default;
    /// `image` holds blue, green, red and an unused byte.
    explicit YccPyramid(const cv::Mat4b& image);

    Box getBounds() const { return m_bounds; }

    /// The part of the image that covers `regionInImage`. It has no cells if that part is tiny.
    Level resampleLevel(double scale, const Box& regionInImage) const;

    /// The coarsest octave that need not be enlarged to reach `scale`, or the nearest there is.
    /// Bilinear sampling aliases little as long as it shrinks by less than two. Null for a tiny image.
    const Octave* findOctave(double scale) const;

    /// Frees the octaves that no scale up to this one needs.
    void dropDetailAbove(double scale);
    std::size_t getByteCount() const;

private:
    Box m_bounds;
    std::vector<Octave> m_octaves;
};

} // namespace houghlens
