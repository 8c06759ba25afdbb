#include "engine/backends/embedding/box_crop.h"

#include <bit>

namespace houghlens::embedding {
namespace {

/// Two adjacent cells of the source along one axis.
struct LinearSample {
    int first = 0;
    int second = 0;
    float secondWeight = 0;
};

LinearSample createLinearSample(double coordinate, int cellCount)
{
    const double position = std::clamp(coordinate - 0.5, 0.0, cellCount - 1.0);
    const int first = static_cast<int>(position);
    return {.first = first,
            .second = std::min(first + 1, cellCount - 1),
            .secondWeight = static_cast<float>(position - first)};
}

/// `getCell(x, y)` points to the channels of a source cell; `cellSize` is in pixels of the image.
template <class GetCell>
nn::FeatureMap sampleBilinearly(cv::Size sourceSize, cv::Size2d cellSize, const GetCell& getCell,
                                const BoxCrop& crop, int side, int channelCount)
{
    std::vector<LinearSample> columns;
    std::vector<LinearSample> rows;
    for (int index = 0; index < side; ++index) {
        const Point point = crop.mapToImage(Point{(index + 0.5) / side, (index + 0.5) / side});
        columns.push_back(createLinearSample(point.x / cellSize.width, sourceSize.width));
        rows.push_back(createLinearSample(point.y / cellSize.height, sourceSize.height));
    }
    nn::FeatureMap map{.size = {side, side}, .features = cv::Mat1f(side * side, channelCount)};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const LinearSample column = columns[x];
            const LinearSample row = rows[y];
            const auto* topLeft = getCell(column.first, row.first);
            const auto* topRight = getCell(column.second, row.first);
            const auto* bottomLeft = getCell(column.first, row.second);
            const auto* bottomRight = getCell(column.second, row.second);
            float* target = map.features[crop.swapsAxes ? x * side + y : y * side + x];
            const auto interpolate = [](float first, float second, float weight) {
                return first + weight * (second - first);
            };
            for (int channel = 0; channel < channelCount; ++channel) {
                target[channel] =
                    interpolate(interpolate(topLeft[channel], topRight[channel], column.secondWeight),
                                interpolate(bottomLeft[channel], bottomRight[channel], column.secondWeight),
                                row.secondWeight);
            }
        }
    }
    return map;
}

} // namespace

Point BoxCrop::mapToImage(Point cropPoint) const
{
    const Point point = swapsAxes ? Point{cropPoint.y, cropPoint.x} : cropPoint;
    return {region.x0 + region.getWidth() * (flipsX ? 1 - point.x : point.x),
            region.y0 + region.getHeight() * (flipsY ? 1 - point.y : point.y)};
}

Point BoxCrop::mapToCrop(Point imagePoint) const
{
    const double x = (flipsX ? region.x1 - imagePoint.x : imagePoint.x - region.x0) / region.getWidth();
    const double y = (flipsY ? region.y1 - imagePoint.y : imagePoint.y - region.y0) / region.getHeight();
    return swapsAxes ? Point{y, x} : Point{x, y};
}

Box BoxCrop::mapToImage(const Box& cropBox) const
{
    return Box::fromCorners(mapToImage(Point{cropBox.x0, cropBox.y0}),
                            mapToImage(Point{cropBox.x1, cropBox.y1}));
}

Box BoxCrop::mapToCrop(const Box& imageBox) const
{
    return Box::fromCorners(mapToCrop(Point{imageBox.x0, imageBox.y0}),
                            mapToCrop(Point{imageBox.x1, imageBox.y1}));
}

nn::FeatureMap samplePixels(const EmbeddedImage& image, const BoxCrop& crop, int side)
{
    CV_Assert(!crop.region.isEmpty());
    const cv::Mat4b level = image.pixels.getLevel(side / std::sqrt(crop.region.getArea()));
    const double reduction = std::bit_floor(static_cast<unsigned>(image.pixels.getImage().cols / level.cols));
    nn::FeatureMap map = sampleBilinearly(
        level.size(), {reduction, reduction}, [&](int x, int y) { return level(y, x).val; }, crop, side, 3);
    map.features /= UINT8_MAX;
    return map;
}

nn::FeatureMap sampleEmbedding(const EmbeddedImage& image, const BoxCrop& crop, int side, int channelCount)
{
    const nn::FeatureMap& grid = image.embedding;
    CV_Assert(!crop.region.isEmpty() && channelCount <= grid.features.cols);
    const Box bounds = image.pixels.getBounds();
    return sampleBilinearly(
        grid.size, {bounds.getWidth() / grid.size.width, bounds.getHeight() / grid.size.height},
        [&](int x, int y) { return grid.features[y * grid.size.width + x]; }, crop, side, channelCount);
}

} // namespace houghlens::embedding
