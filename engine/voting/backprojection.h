#pragma once

#include "engine/voting/support.h"

#include <opencv2/core.hpp>

namespace houghlens {

/// Values over a region of an image.
struct Heatmap {
    cv::Mat1f values;
    Box area; ///< What `values` covers, in image pixels.

    /// 0 outside `area`.
    float sampleValue(Point inImage) const;
    float computeMaxMagnitude() const;
    /// Half the value range, as in section 3.3.
    float computeThreshold() const { return computeMaxMagnitude() / 2; }
    /// The tightest box around the values above the threshold.
    Box computeThresholdedBox() const;
};

struct PatchWeight {
    Cell centre;
    float weight = 0;
};

/// Spreads each weight evenly over the cells of its patch. The heatmap sums to the total weight.
Heatmap spreadOverPatches(std::span<const PatchWeight> weights, const GridTransform& grid);

/// The patches of a support, each with the summed contribution of its votes that pass the filter.
std::vector<PatchWeight> computePatchWeights(const Support& support, const VoteFilter& filter = {});

/// Eq. 11: maps every vote that passes the filter back to the patch that cast it. Without a filter, the
/// heatmap sums to the support's density.
Heatmap backproject(const Support& support, const VoteFilter& filter = {});

} // namespace houghlens
