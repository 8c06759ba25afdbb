#include "engine/backends/embedding/training_view.h"

#include "engine/backends/embedding/projection.h"

namespace houghlens::embedding {

nn::FeatureMap TrainingView::getFeatures() const
{
    nn::FeatureMap map{.size = view.getGridSize()};
    halfFeatures.convertTo(map.features, CV_32F);
    return map;
}

GridWarp GridWarp::draw(Orientation symmetries, Random& random)
{
    constexpr double resamplingProbability = 0.35;
    constexpr double maxLogScale = 0.35;
    constexpr double maxLogAspect = 0.15;
    GridWarp warp{.orientation = symmetries.drawSubset(random)};
    if (random.drawBernoulli(resamplingProbability)) {
        const double logScale = random.drawUniform(-1, 1) * maxLogScale;
        const double logAspect = random.drawUniform(-1, 1) * maxLogAspect;
        warp.scale = {std::exp(logScale + logAspect), std::exp(logScale - logAspect)};
    }
    return warp;
}

WarpedView::WarpedView(const TrainingView& source, const GridWarp& warp, const Steerer& steerer)
    : m_source(&source), m_steerer(&steerer), m_warp(warp),
      m_scaledSize(std::max(1, cvRound(source.view.getGridSize().width * warp.scale.x)),
                   std::max(1, cvRound(source.view.getGridSize().height * warp.scale.y)))
{
}

bool WarpedView::isOriginal() const
{
    return !m_source->isAugmented && m_warp.orientation == Orientation() && m_warp.scale == cv::Point2d(1, 1);
}

bool WarpedView::isFlippedHorizontally() const
{
    return m_source->view.orientation.flipsX != m_warp.orientation.flipsX;
}

Box WarpedView::mapToView(const Box& inImage) const
{
    const Box box = m_source->view.mapToView(inImage);
    const cv::Point2d scale = m_warp.scale;
    return m_warp.orientation.mapBox({box.x0 * scale.x, box.y0 * scale.y, box.x1 * scale.x, box.y1 * scale.y},
                                     m_scaledSize);
}

Box WarpedView::mapToSource(const Box& inView) const
{
    const Box box = m_warp.orientation.unmapBox(inView, m_scaledSize);
    const cv::Point2d scale = m_warp.scale;
    return {box.x0 / scale.x, box.y0 / scale.y, box.x1 / scale.x, box.y1 / scale.y};
}

Box WarpedView::mapToImage(const Box& inView) const
{
    return m_source->view.mapToImage(mapToSource(inView));
}

nn::FeatureMap WarpedView::cropFeatures(cv::Rect patches) const
{
    const cv::Size sourceSize = m_source->view.getGridSize();
    cv::Mat1f features = cv::Mat1f::zeros(patches.area(), m_source->halfFeatures.cols);
    cv::Mat1f corner;
    for (int row = 0; row < features.rows; ++row) {
        const cv::Point patch = patches.tl() + cv::Point(row % patches.width, row / patches.width);
        const Point centre = mapToSource(Box::fromCentre({patch.x + 0.5, patch.y + 0.5}, 1, 1)).getCentre();
        const double x = std::clamp(centre.x - 0.5, 0.0, sourceSize.width - 1.0);
        const double y = std::clamp(centre.y - 0.5, 0.0, sourceSize.height - 1.0);
        for (int sourceY = cvFloor(y); sourceY <= cvCeil(y); ++sourceY) {
            for (int sourceX = cvFloor(x); sourceX <= cvCeil(x); ++sourceX) {
                m_source->halfFeatures.row(sourceY * sourceSize.width + sourceX).convertTo(corner, CV_32F);
                const double weight = (1 - std::abs(x - sourceX)) * (1 - std::abs(y - sourceY));
                cv::scaleAdd(corner, weight, features.row(row), features.row(row));
            }
        }
    }
    features = m_steerer->steerFeatures(features, m_warp.orientation);
    normalizeRows(features);
    return {patches.size(), features};
}

std::vector<PatchLabel> WarpedView::cropLabels(cv::Rect patches) const
{
    return labelPatches(*m_source->image, patches.size(), [&](const Box& inImage) {
        const Box box = mapToView(inImage);
        return Box{box.x0 - patches.x, box.y0 - patches.y, box.x1 - patches.x, box.y1 - patches.y};
    });
}

} // namespace houghlens::embedding
