#pragma once

#include "engine/detection/model.h"

namespace houghlens {

struct NearExample {
    ExampleId example = 0;
    double contribution = 0;        ///< The sum over its votes.
    double flippedContribution = 0; ///< The part of that sum from its flipped copy.
    double share = 0;               ///< Of the contribution of all votes that pass the filter.
    std::size_t voteCount = 0;

    /// Whether the detection resembles the flipped copy more than the example.
    bool isFlipped() const { return flippedContribution > contribution / 2; }
};

/// Eq. 12: every training example with a vote that passes the filter, by descending contribution.
std::vector<NearExample> nearestExamples(const Support& support, const VoteFilter& filter = {});

/// The condition of eq. 12.
VoteFilter makeExampleFilter(ExampleId example);

/// The left, right, upper and lower half, for Box::getPart().
inline constexpr std::array<Box, 4> boxHalves = {
    {{0, 0, 0.5, 1}, {0.5, 0, 1, 1}, {0, 0, 1, 0.5}, {0, 0.5, 1, 1}}};

/// Passes the votes of the patches whose centres lie in a region.
VoteFilter makeRegionFilter(const Support& support, const Box& regionInImage);

/// One circle of a brush stroke, in image pixels.
struct BrushStamp {
    Point centre;
    double radius = 0;
};

/// Passes the votes of the support's patches whose centres lie under a stamp.
VoteFilter makeBrushFilter(const Support& support, std::span<const BrushStamp> stamps);

/// The patches of an example that the support's patches matched, as a heatmap over the example's own image.
Heatmap backprojectOntoExample(const Support& support, const Model& model, ExampleId example,
                               const VoteFilter& filter = {});

/// The share of a support's density from each view of its class, and last from examples without a view.
/// `originViews` comes from ExampleSet::computeOriginViews().
std::vector<double> computeViewShares(const Support& support, std::span<const std::uint8_t> originViews,
                                      std::size_t viewCount);

} // namespace houghlens
