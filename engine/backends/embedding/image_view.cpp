#include "engine/backends/embedding/image_view.h"

#include <opencv2/imgproc.hpp>

namespace houghlens::embedding {

Box multiplyCoordinates(const Box& box, double factor)
{
    return {box.x0 * factor, box.y0 * factor, box.x1 * factor, box.y1 * factor};
}

cv::Size ImageView::getGridSize() const
{
    // A strip of under a tenth of a patch is cropped instead of padded.
    const auto countPatches = [&](int pixelCount) {
        return std::max(1, cvCeil(pixelCount / getPatchSide() - 0.1));
    };
    return orientation.mapSize({countPatches(imageSize.width), countPatches(imageSize.height)});
}

Box ImageView::mapToView(const Box& inImage) const
{
    return multiplyCoordinates(orientation.mapBox(inImage, imageSize), 1 / getPatchSide());
}

Box ImageView::mapToImage(const Box& inView) const
{
    return orientation.unmapBox(multiplyCoordinates(inView, getPatchSide()), imageSize);
}

cv::Mat4b ImageView::render(const Pyramid& image) const
{
    const cv::Size size(std::max(1, cvRound(imageSize.width * scale)),
                        std::max(1, cvRound(imageSize.height * scale)));
    cv::Mat4b resized;
    cv::resize(image.getImage(), resized, size, 0, 0, scale < 1 ? cv::INTER_AREA : cv::INTER_CUBIC);
    resized = orientation.mapImage(resized);
    const cv::Size paddedSize = getGridSize() * patchSize;
    const cv::Rect kept = cv::Rect({}, paddedSize) & cv::Rect({}, resized.size());
    cv::Mat4b padded;
    cv::copyMakeBorder(resized(kept), padded, 0, paddedSize.height - kept.height, 0,
                       paddedSize.width - kept.width, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
    return padded;
}

} // namespace houghlens::embedding
