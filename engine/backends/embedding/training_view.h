#pragma once

#include "engine/backends/embedding/patch_labels.h"
#include "engine/backends/embedding/steerer.h"
#include "engine/nn/feature_map.h"

namespace houghlens::embedding {

/// An embedded copy of a training image.
struct TrainingView {
    const LabelledImage* image = nullptr;
    ImageView view;
    bool isAugmented = false; ///< If not, it is one of the levels that detection embeds.
    bool isFinestLevel = false;
    cv::Mat halfFeatures; ///< Projected embeddings in half precision, a row per patch.
    Pyramid pixels;       ///< The rendered view; empty unless the refiner uses it.

    nn::FeatureMap getFeatures() const;
};

/// An augmentation of a grid of embeddings.
struct GridWarp {
    Orientation orientation;
    cv::Point2d scale = {1, 1}; ///< Applied before the orientation.

    /// Uses any subset of the operations in `symmetries`.
    static GridWarp draw(Orientation symmetries, Random& random);
};

/// A training view, resampled and steered. Coordinates are in patches of the warped grid.
class WarpedView {
public:
    /// `source` and `steerer` must outlive this object.
    WarpedView(const TrainingView& source, const GridWarp& warp, const Steerer& steerer);

    const TrainingView& getSource() const { return *m_source; }
    /// Whether detection embeds exactly this grid.
    bool isOriginal() const;
    bool isFlippedHorizontally() const;
    cv::Rect getPatches() const { return {{}, m_warp.orientation.mapSize(m_scaledSize)}; }

    Box mapToView(const Box& inImage) const;
    Box mapToImage(const Box& inView) const;

    nn::FeatureMap cropFeatures(cv::Rect patches) const;
    std::vector<PatchLabel> cropLabels(cv::Rect patches) const;

private:
    Box mapToSource(const Box& inView) const;

    const TrainingView* m_source;
    const Steerer* m_steerer;
    GridWarp m_warp;
    cv::Size m_scaledSize; ///< Before the orientation.
};

} // namespace houghlens::embedding
