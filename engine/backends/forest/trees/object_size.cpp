#include "engine/backends/forest/trees/object_size.h"

#include "engine/core/statistics.h"

#include <cmath>

namespace houghlens {
namespace {

/// Training sets of one size say nothing about test sizes, so the search always starts a little
/// below the model. Enlarging more than the upper bound adds time and false detections, not detail.
constexpr double minEnlargement = 1.2;
constexpr double maxEnlargement = 1.5;
/// Whatever that bound, the search starts at most this factor above the small training boxes.
constexpr double maxMissedHeightRatio = 1.25;
/// Above this many pixels at the first level, sizes far below any training box are not searched.
constexpr double pixelBudget = 1.5e6;
/// No level is larger than this, whatever is asked for. It bounds memory.
constexpr double maxPixels = 64e6;
/// Detail helps the votes, so the model is as large as leaves room under the small training boxes.
constexpr double minChosenSide = 52;
constexpr double maxChosenSide = 80;

} // namespace

ObjectSize ObjectSize::fromBoxes(std::span<const Box> boxes, double typicalSide)
{
    std::vector<double> aspects;
    std::vector<double> heights;
    double aspectSum = 0;
    for (const Box& box : boxes) {
        aspects.push_back(box.getWidth() / box.getHeight());
        heights.push_back(box.getHeight());
        aspectSum += aspects.back();
    }
    const double sidePerHeight = std::sqrt(computeQuantile(aspects, 0.5));
    const double smallest = computeQuantile(heights, 0.1);
    if (typicalSide == 0) {
        typicalSide = std::clamp(0.6 * smallest * sidePerHeight, minChosenSide, maxChosenSide);
    }
    const double height = std::clamp(std::round(typicalSide / sidePerHeight), minHeight, maxHeight);
    return {height, height * aspectSum / static_cast<double>(boxes.size()), smallest};
}

std::vector<double> ObjectSize::computeSearchScales(const Box& imageBounds, int levelsPerOctave,
                                                    double minSearchedHeight) const
{
    const auto getScaleForPixelCount = [&](double pixels) {
        return std::sqrt(pixels / imageBounds.getArea());
    };
    double first = std::clamp(height / smallestHeight, minEnlargement,
                              std::max(maxEnlargement, height / (maxMissedHeightRatio * smallestHeight)));
    first = std::min(first, std::max(getScaleForPixelCount(pixelBudget), height / (smallestHeight / 2)));
    if (minSearchedHeight > 0) {
        first = height / minSearchedHeight;
    }
    first = std::min(first, getScaleForPixelCount(maxPixels));

    // The largest object is a little taller than the image, or so wide that half of it is outside.
    const double last =
        std::max(0.85 * height / imageBounds.getHeight(), 0.5 * meanWidth / imageBounds.getWidth());
    std::vector<double> scales = {first};
    const double step = std::exp2(-1.0 / levelsPerOctave);
    while (scales.back() * step >= last) {
        scales.push_back(scales.back() * step);
    }
    return scales;
}

} // namespace houghlens
