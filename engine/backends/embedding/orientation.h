#pragma once

#include "engine/core/geometry.h"
#include "engine/core/random.h"

#include <opencv2/core.hpp>

namespace houghlens::embedding {

/// One of the eight symmetries of a square.
struct Orientation {
    bool flipsX = false;
    bool flipsY = false;
    bool swapsAxes = false; ///< Applied after the flips.

    static constexpr int count = 8;
    int getIndex() const { return (flipsX ? 1 : 0) + (flipsY ? 2 : 0) + (swapsAxes ? 4 : 0); }
    static Orientation fromIndex(int index) { return {(index & 1) != 0, (index & 2) != 0, (index & 4) != 0}; }

    /// Keeps each of this orientation's operations with a probability of one half.
    Orientation drawSubset(Random& random) const
    {
        return fromIndex(getIndex() & static_cast<int>(random.drawIndex(count)));
    }

    cv::Size mapSize(cv::Size size) const { return swapsAxes ? cv::Size(size.height, size.width) : size; }

    /// Both map within a rectangle from the origin, whose size before the mapping is `size`.
    Box mapBox(const Box& box, cv::Size2d size) const { return swapAxes(flipBox(box, size)); }
    Box unmapBox(const Box& box, cv::Size2d size) const { return flipBox(swapAxes(box), size); }

    cv::Mat4b mapImage(const cv::Mat4b& image) const
    {
        cv::Mat4b flipped;
        if (flipsX || flipsY) {
            cv::flip(image, flipped, flipsX && flipsY ? -1 : flipsX ? 1 : 0);
        } else {
            flipped = image;
        }
        return swapsAxes ? cv::Mat4b(flipped.t()) : flipped;
    }

    bool operator==(const Orientation&) const = default;

private:
    Box flipBox(const Box& box, cv::Size2d size) const
    {
        return {flipsX ? size.width - box.x1 : box.x0, flipsY ? size.height - box.y1 : box.y0,
                flipsX ? size.width - box.x0 : box.x1, flipsY ? size.height - box.y0 : box.y1};
    }
    Box swapAxes(const Box& box) const { return swapsAxes ? Box{box.y0, box.x0, box.y1, box.x1} : box; }
};

} // namespace houghlens::embedding
