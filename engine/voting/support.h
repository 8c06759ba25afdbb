#pragma once

#include "engine/voting/example_set.h"
#include "engine/voting/grid.h"

#include <opencv2/core/types.hpp>

#include <functional>

namespace houghlens {

/// A point of a class's vote space: a hypothesis.
struct Peak {
    std::size_t level = 0;
    Cell cell;
    float density = 0;
    std::size_t map = 0; ///< In separate voting, the view index.
};

struct Vote {
    Cell patch;                   ///< The centre of the image patch that cast it.
    cv::Point2f target;           ///< The object centre that it votes for, in cells.
    std::uint32_t occurrence = 0; ///< The codebook entry.
    Origin origin;
    /// What it adds to the density of its hypothesis: w_o K(v - v_h). Shares and backprojections sum it too.
    float contribution = 0;
};

/// The condition of eq. 11. An empty function passes every vote.
using VoteFilter = std::function<bool(const Vote&)>;

/// Eq. 10: the votes behind a hypothesis, grouped by patch. Backprojections, nearest examples and similarity
/// are functions of it.
struct Support {
    Peak peak;
    GridTransform grid;
    double radiusInCells = 0; ///< Of the kernel K.
    std::vector<Vote> votes;

    Point getCentreInImage() const { return grid.mapToImage(peak.cell); }
    double getRadiusInImage() const { return radiusInCells * grid.getCellInImage(); }

    double computeDensity() const
    {
        double sum = 0;
        for (const Vote& vote : votes) {
            sum += vote.contribution;
        }
        return sum;
    }
};

} // namespace houghlens
