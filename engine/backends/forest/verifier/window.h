#pragma once

#include "engine/backends/forest/features/ycc_pyramid.h"
#include "engine/nn/network.h"

namespace houghlens {

/// The verifier sees a box and its surroundings: this many times its width and height.
inline constexpr double windowPerBox = 1.25;

/// A box as the verifier is to see it. All but the first two members vary it for training.
struct Window {
    Box box;
    bool flipped = false;
    double tilt = 0;      ///< The tangent of the angle by which it is turned.
    double sharpness = 1; ///< Below 1 it is read from a coarser octave, as if it were further away.
    float contrast = 1;
    cv::Matx22f colourMix = cv::Matx22f::eye();
    Box shape = box; ///< Whose aspect ratio the network is told. A pasted part takes that of its host.

    Box getArea() const { return box.scaleBy(windowPerBox); }
    /// The cells of a grid over the window that lie inside a part of the image.
    cv::Rect findCellsWithin(const Box& part, cv::Size grid) const;
};

/// Stretches windows to the network's input: the forest's base channels, with the gradients
/// divided by their local mean. One reader serves one thread.
class WindowReader {
public:
    WindowReader(cv::Size grid, double typicalAspect);

    /// Writes the given cells of `input` and leaves the others.
    void read(const YccPyramid& image, const Window& window, cv::Rect cells, Tensor input);

    /// Writes all of `input`, with zeros outside the image.
    void read(const YccPyramid& image, const Window& window, Tensor input);

private:
    void computePlanes(const Octave& octave, const Window& window, cv::Range rows);

    cv::Size m_grid;
    double m_typicalAspect;
    cv::Mat1b m_luma;
    cv::Mat1b m_blue;
    cv::Mat1b m_red;
    cv::Mat1b m_planes; ///< All planes of one row of cells in each row.
    cv::Mat1i m_strengthSums;
    std::vector<float> m_gains; ///< Of one row.
};

} // namespace houghlens
