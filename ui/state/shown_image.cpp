#include "ui/state/shown_image.h"

namespace houghlens {

ShownImage ShownImage::fromLoadedImage(std::optional<std::size_t> index, const LoadedImage& image)
{
    ShownImage shown{
        .index = index, .pyramid = Pyramid(asMatrix(image.pixels)), .fingerprint = image.fingerprint};
    shown.pixels = shown.getLevel(1);
    // Computes the reductions that a fitted canvas needs here, so that the first paint does not.
    constexpr double minCanvasSide = 300;
    shown.pyramid.getLevel(minCanvasSide / std::max(image.pixels.width(), image.pixels.height()));
    return shown;
}

QImage ShownImage::getLevel(double scale) const
{
    auto* level = new cv::Mat4b(pyramid.getLevel(scale));
    return {std::as_const(*level).ptr(),
            level->cols,
            level->rows,
            static_cast<qsizetype>(level->step[0]),
            QImage::Format_RGB32,
            [](void* owner) { delete static_cast<cv::Mat4b*>(owner); },
            level};
}

} // namespace houghlens
