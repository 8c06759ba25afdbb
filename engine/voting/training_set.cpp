#include "engine/voting/training_set.h"

#include <opencv2/imgproc.hpp>

namespace houghlens {
namespace {

/// A crop has at most the area of a square with this side, in pixels.
constexpr double maxCropSide = 128;
/// Relative to the box's height. Patches on the box's edge reach into it.
constexpr double cropMargin = 0.2;

} // namespace

Example makeExample(const DecodedImage& image, const std::string& imageName, const Object& object,
                    const CropEncoder& encodeCrop)
{
    const Box area = roundOutward(
        object.box.expandBy(cropMargin * object.box.getHeight()).intersectWith(image.pixels.getBounds()));
    Example example{.imageName = imageName,
                    .object = object,
                    .cropInImage = area,
                    .fingerprint = image.fingerprint,
                    .imagePath = image.path};
    if (encodeCrop) {
        const cv::Rect rect(cv::Rect2d(area.x0, area.y0, area.getWidth(), area.getHeight()));
        const double scale = std::min(1.0, maxCropSide / std::sqrt(area.getArea()));
        cv::Mat4b crop;
        cv::resize(image.pixels.getImage()(rect), crop,
                   {cvCeil(rect.width * scale), cvCeil(rect.height * scale)}, 0, 0, cv::INTER_AREA);
        example.crop = encodeCrop(crop);
    }
    example.object.extras.clear();
    return example;
}

NoExamplesError::NoExamplesError(std::string name, std::size_t labelCount)
    : Error(labelCount == 0
                ? Message::tr("There is no example of \"%1\" to train on; difficult objects do not count.")
                      .arg(name)
                : Message::tr(
                      "None of the %2 boxes of \"%1\" is usable: their images are missing or unreadable, or "
                      "the boxes are blank or outside the images.")
                      .arg(name, labelCount)),
      className(std::move(name)), objectCount(labelCount)
{
}

InsufficientBackgroundError::InsufficientBackgroundError(std::string name, std::size_t sourceCount,
                                                         std::size_t sampledCount, std::size_t requiredCount)
    : Error(sourceCount == 0
                ? Message::tr(
                      "No image gives background for \"%1\": only reviewed images and background data do.")
                      .arg(name)
                : Message::tr(
                      "Sampled %2 background patches for \"%1\" from %3 images; at least %4 are required.")
                      .arg(name, sampledCount, sourceCount, requiredCount)),
      className(std::move(name)), imageCount(sourceCount), patchCount(sampledCount),
      minPatchCount(requiredCount)
{
}

MissingViewsError::MissingViewsError(std::vector<std::string> names)
    : Error(Message::tr("This needs views, and no training example of \"%1\" has one.")
                .arg(joinWithCommas(names))),
      classNames(std::move(names))
{
}

TooManyViewsError::TooManyViewsError(std::string name, std::size_t count)
    : Error(Message::tr("The class \"%1\" has %2 different views, above the limit of %3.")
                .arg(name, count, ModelClass::maxViewCount)),
      className(std::move(name)), viewCount(count)
{
}

void requireViews(std::span<const ModelClass> classes)
{
    std::vector<std::string> names;
    for (const ModelClass& modelClass : classes) {
        if (!modelClass.views.empty()) {
            return;
        }
        names.push_back(modelClass.name);
    }
    throw MissingViewsError(std::move(names));
}

} // namespace houghlens
