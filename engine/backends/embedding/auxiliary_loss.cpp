#include "engine/backends/embedding/auxiliary_loss.h"

#include "engine/nn/row_operations.h"

namespace houghlens::embedding {
namespace {

/// These come first. Logits follow: for each class, for the background, and for each view.
constexpr int boxChannelCount = 4;

/// Scaled to about zero mean and unit variance.
std::array<float, boxChannelCount> encodeTarget(const PatchTarget& target)
{
    return {4 * target.u - 2, 4 * target.v - 2, 1.5F * (target.logWidth - 1.7F),
            1.5F * (target.logHeight - 1.7F)};
}

/// Writes the derivative of the cross-entropy of one row of logits.
void setCrossEntropyGradient(const cv::Mat1f& logits, int target, cv::Mat1f gradient)
{
    logits.copyTo(gradient);
    const float sum = nn::exponentiateRows(gradient, 1).front();
    for (int i = 0; i < gradient.cols; ++i) {
        // Subnormal values would slow the products down many times.
        gradient(i) = std::max(gradient(i) / sum, 1e-8F);
    }
    gradient(target) -= 1;
}

} // namespace

AuxiliaryLoss AuxiliaryLoss::fromViews(std::span<const TrainingView* const> views)
{
    AuxiliaryLoss loss;
    for (const TrainingView* view : views) {
        for (const LabelledObject& object : view->image->objects) {
            loss.classCount = std::max(loss.classCount, static_cast<int>(object.classIndex) + 1);
            loss.viewCount = std::max(loss.viewCount, std::ranges::max(object.viewIndices) + 1);
        }
    }
    return loss;
}

nn::ConvolutionShape AuxiliaryLoss::getHeadShape(int inputChannelCount) const
{
    return {.inputChannelCount = inputChannelCount,
            .outputChannelCount =
                static_cast<int>(cv::alignSize(boxChannelCount + classCount + 1 + viewCount, 32))};
}

cv::Mat1f AuxiliaryLoss::computeGradients(const cv::Mat1f& predictions, std::span<const PatchLabel> labels,
                                          const WarpedView& view) const
{
    const cv::Range classes(boxChannelCount, boxChannelCount + classCount + 1);
    const cv::Range views(classes.end, classes.end + viewCount);
    cv::Mat1f gradients = cv::Mat1f::zeros(predictions.size());
    for (int row = 0; row < predictions.rows; ++row) {
        const auto addTarget = [&](cv::Range columns, int target) {
            setCrossEntropyGradient(predictions({row, row + 1}, columns), target,
                                    gradients({row, row + 1}, columns));
        };
        const PatchLabel& label = labels[row];
        if (label.isBackground()) {
            addTarget(classes, classCount);
        } else if (label.isForeground()) {
            const LabelledObject& object = view.getSource().image->objects[label.object];
            addTarget(classes, static_cast<int>(object.classIndex));
            if (const int viewIndex = object.getViewIndex(view.isFlippedHorizontally()); viewIndex >= 0) {
                addTarget(views, viewIndex);
            }
            for (int i = 0; i < boxChannelCount; ++i) {
                gradients(row, i) =
                    std::clamp(3 * (predictions(row, i) - encodeTarget(label.target).at(i)), -1.0F, 1.0F);
            }
        }
    }
    return gradients;
}

} // namespace houghlens::embedding
