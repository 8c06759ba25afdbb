#pragma once

#include "engine/backends/forest/features/cells.h"

#include <opencv2/core.hpp>

namespace houghlens {

/// K in the paper: a Gaussian over cells that ends on a circle and sums to 1.
class ParzenWindow {
public:
    explicit ParzenWindow(double sigmaInPixels);

    static ParzenWindow fromRadius(double cells) { return ParzenWindow(cells * cellSize / 3); }

    /// In cells. Votes further from a point than this add nothing to its density.
    double getRadius() const { return m_radius; }
    /// The radius, rounded down to whole cells.
    int getReach() const { return m_weights.rows / 2; }

    float operator()(int dx, int dy) const
    {
        return std::abs(dx) <= getReach() && std::abs(dy) <= getReach()
                   ? m_weights(dy + getReach(), dx + getReach())
                   : 0;
    }

private:
    double m_radius;
    cv::Mat1f m_weights;
};

} // namespace houghlens
