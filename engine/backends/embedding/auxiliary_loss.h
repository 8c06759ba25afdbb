#pragma once

#include "engine/backends/embedding/training_view.h"
#include "engine/nn/convolution.h"

namespace houghlens::embedding {

/// While the metric is trained, a linear head on its output also predicts each patch's box, class and view.
/// That speeds up convergence. The head is then discarded, so it never takes part in a score.
struct AuxiliaryLoss {
    int classCount = 0;
    int viewCount = 0; ///< The most that any class has.

    static AuxiliaryLoss fromViews(std::span<const TrainingView* const> views);

    nn::ConvolutionShape getHeadShape(int inputChannelCount) const;

    /// The derivative, by `predictions`, of a Huber loss of the boxes plus the cross-entropies of the classes
    /// and views, summed over the patches. `labels` are from `view`, one for each row.
    cv::Mat1f computeGradients(const cv::Mat1f& predictions, std::span<const PatchLabel> labels,
                               const WarpedView& view) const;
};

} // namespace houghlens::embedding
