#pragma once

#include "engine/backends/embedding/image_view.h"

#include <span>

namespace houghlens::embedding {

/// No level has more patches than this. It bounds the time and memory that one image takes.
inline constexpr double maxLevelPatchCount = 40'000;

/// The scale at which a model embeds every image.
struct ScalePlan {
    double scale = 1; ///< Pixels that the backbone sees per image pixel, on the first level.

    /// `boxSidesByClass` holds the square root of each training box's area, and no list is empty. `imageArea`
    /// is that of the median training image. The scale exceeds `patchBudget` on that image only if objects
    /// would otherwise be too small to detect.
    static ScalePlan fromTrainingData(std::span<const std::vector<double>> boxSidesByClass, double imageArea,
                                      int patchSize, int patchBudget);

    /// The first level at `factor` times the scale, then one per octave down to a few dozen patches.
    std::vector<ImageView> listLevels(cv::Size imageSize, int patchSize, double factor = 1) const;

    bool operator==(const ScalePlan&) const = default;
};

} // namespace houghlens::embedding
