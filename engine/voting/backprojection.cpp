#include "engine/voting/backprojection.h"

#include <opencv2/imgproc.hpp>

namespace houghlens {

float Heatmap::sampleValue(Point inImage) const
{
    if (!area.contains(inImage)) {
        return 0;
    }
    return values(std::min(values.rows - 1, cvFloor((inImage.y - area.y0) / area.getHeight() * values.rows)),
                  std::min(values.cols - 1, cvFloor((inImage.x - area.x0) / area.getWidth() * values.cols)));
}

float Heatmap::computeMaxMagnitude() const
{
    return values.empty() ? 0 : static_cast<float>(cv::norm(values, cv::NORM_INF));
}

Box Heatmap::computeThresholdedBox() const
{
    if (values.empty()) {
        return {};
    }
    const cv::Rect cells = cv::boundingRect(values > computeThreshold());
    const double step = area.getWidth() / values.cols;
    return {area.x0 + cells.x * step, area.y0 + cells.y * step, area.x0 + cells.br().x * step,
            area.y0 + cells.br().y * step};
}

Heatmap spreadOverPatches(std::span<const PatchWeight> weights, const GridTransform& grid)
{
    if (weights.empty()) {
        return {};
    }
    // `extent` is in cells, shifted by half a patch, so that a patch starts at its centre's coordinates.
    const int side = grid.patchSize;
    cv::Rect extent;
    for (const PatchWeight& patch : weights) {
        extent |= cv::Rect(patch.centre.x, patch.centre.y, side, side);
    }
    const auto mapCorner = [&](cv::Point corner) {
        return grid.mapToImage(corner.x - side / 2.0, corner.y - side / 2.0);
    };
    Heatmap heatmap{cv::Mat1f::zeros(extent.size()),
                    Box::fromCorners(mapCorner(extent.tl()), mapCorner(extent.br()))};
    for (const PatchWeight& patch : weights) {
        const float share = patch.weight / static_cast<float>(side * side);
        for (int row = 0; row < side; ++row) {
            float* values = &heatmap.values(patch.centre.y - extent.y + row, patch.centre.x - extent.x);
            for (int column = 0; column < side; ++column) {
                values[column] += share;
            }
        }
    }
    return heatmap;
}

std::vector<PatchWeight> computePatchWeights(const Support& support, const VoteFilter& filter)
{
    std::vector<PatchWeight> weights;
    for (const Vote& vote : support.votes) {
        if (filter && !filter(vote)) {
            continue;
        }
        if (weights.empty() || weights.back().centre != vote.patch) {
            weights.push_back({vote.patch});
        }
        weights.back().weight += vote.contribution;
    }
    return weights;
}

Heatmap backproject(const Support& support, const VoteFilter& filter)
{
    return spreadOverPatches(computePatchWeights(support, filter), support.grid);
}

} // namespace houghlens
