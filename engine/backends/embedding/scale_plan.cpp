#include "engine/backends/embedding/scale_plan.h"

#include "engine/core/statistics.h"

namespace houghlens::embedding {

ScalePlan ScalePlan::fromTrainingData(std::span<const std::vector<double>> boxSidesByClass, double imageArea,
                                      int patchSize, int patchBudget)
{
    // The side, in patches, of the lower-quartile object of the smallest class.
    const double targetSide = 3.5;
    const double minSide = 1.5;
    const double maxSide = 8;
    const double minPatchCount = 500;

    double smallSide = std::numeric_limits<double>::max();
    for (const std::vector<double>& sides : boxSidesByClass) {
        smallSide = std::min(smallSide, computeQuantile(sides, 0.25));
    }
    const auto getScaleForSide = [&](double side) { return side * patchSize / smallSide; };
    const auto getScaleForPatchCount = [&](double count) { return patchSize * std::sqrt(count / imageArea); };
    const double preferred = std::clamp(getScaleForPatchCount(minPatchCount), getScaleForSide(targetSide),
                                        getScaleForSide(maxSide));
    constexpr double maxScale = 8;
    const double scale = std::min(
        {preferred, maxScale, std::max(getScaleForPatchCount(patchBudget), getScaleForSide(minSide))});
    // With whole quarter octaves, training again after a few more labels finds its embeddings in the cache.
    return {std::exp2(std::round(4 * std::log2(scale)) / 4)};
}

std::vector<ImageView> ScalePlan::listLevels(cv::Size imageSize, int patchSize, double factor) const
{
    const double minPatchCount = 40;
    const double area = static_cast<double>(imageSize.width) * imageSize.height;
    ImageView view{.imageSize = imageSize,
                   .patchSize = patchSize,
                   .scale = std::min(scale * factor, patchSize * std::sqrt(maxLevelPatchCount / area))};
    std::vector<ImageView> levels;
    do {
        levels.push_back(view);
        view.scale /= 2;
    } while (area / (view.getPatchSide() * view.getPatchSide()) >= minPatchCount);
    return levels;
}

} // namespace houghlens::embedding
