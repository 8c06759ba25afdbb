#include "engine/io/formats/box_scaling.h"

#include "engine/core/parallel.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"

namespace houghlens {
namespace {

/// Whether there are boxes, and all lie within the first pixel, apart from a small overhang.
bool hasNormalizedBoxes(const Dataset& dataset)
{
    const Box bounds = Box{0, 0, 1, 1}.expandBy(0.25);
    bool hasFraction = false;
    for (const ImageEntry& entry : dataset.images) {
        for (const ObjectList list : objectLists) {
            for (const Object& object : entry.*list) {
                if (object.box.intersectWith(bounds) != object.box) {
                    return false;
                }
                hasFraction = hasFraction || object.box != roundOutward(object.box);
            }
        }
    }
    return hasFraction;
}

void scaleObjects(ImageEntry& entry, QSizeF from, QSizeF to)
{
    const auto scalePoint = [&](Point point) {
        return Point{point.x * to.width() / from.width(), point.y * to.height() / from.height()};
    };
    for (const ObjectList list : objectLists) {
        for (Object& object : entry.*list) {
            const Box& box = object.box;
            object.box = Box::fromCorners(scalePoint({box.x0, box.y0}), scalePoint({box.x1, box.y1}));
            for (auto& keypoint : object.keypoints) {
                keypoint.second = scalePoint(keypoint.second);
            }
            object.extras.erase("segmentation"); // COCO's fields in the previous coordinates
            object.extras.erase("area");
        }
        std::erase_if(entry.*list, [](const Object& object) { return object.box.isEmpty(); });
    }
}

void discardObjects(ImageEntry& entry)
{
    for (const ObjectList list : objectLists) {
        (entry.*list).clear();
    }
    entry.review = Review::Incomplete;
}

/// Returns the text of a diagnostic, or nothing.
QString scaleImageLabels(ImageEntry& entry, QSize fileSize, bool isNormalized)
{
    const QSize statedSize(entry.labelledWidth, entry.labelledHeight);
    if (isNormalized) {
        const QSize size = fileSize.isEmpty() ? statedSize : fileSize;
        if (size.isEmpty()) {
            discardObjects(entry);
            return Engine::tr(
                "The coordinates are fractions of an unknown image size, so the labels are skipped.");
        }
        scaleObjects(entry, {1, 1}, size);
        return {};
    }
    if (fileSize.isEmpty() || fileSize == statedSize) {
        return {};
    }
    entry.labelledWidth = fileSize.width();
    entry.labelledHeight = fileSize.height();
    // Resizing rounds each side to whole pixels.
    const QSizeF ratio(1.0 * fileSize.width() / statedSize.width(),
                       1.0 * fileSize.height() / statedSize.height());
    const double tolerance =
        std::max(1.0, ratio.width()) * (1.0 / statedSize.width() + 1.0 / statedSize.height());
    QString pattern;
    if (std::abs(ratio.width() - ratio.height()) <= tolerance) {
        scaleObjects(entry, statedSize, fileSize);
        pattern = Engine::tr("The labels are for %1 x %2 pixels, and were scaled to the image's %3 x %4.");
    } else {
        discardObjects(entry);
        pattern =
            Engine::tr("The labels are for %1 x %2 pixels, but the image has %3 x %4 after EXIF rotation, so "
                       "they are skipped. Correct the size or the boxes in the label file.");
    }
    return pattern.arg(statedSize.width())
        .arg(statedSize.height())
        .arg(fileSize.width())
        .arg(fileSize.height());
}

} // namespace

void scaleLabelsToImages(Dataset& dataset, bool mayBeNormalized, const Context& context)
{
    const bool isNormalized = mayBeNormalized && hasNormalizedBoxes(dataset);
    std::vector<std::optional<QSize>> fileSizes(dataset.images.size());
    parallelFor(fileSizes.size(), [&](std::size_t i) {
        context.throwIfStopped();
        const ImageEntry& entry = std::as_const(dataset).images[i];
        const bool hasBoxes =
            std::ranges::any_of(objectLists, [&](ObjectList list) { return !(entry.*list).empty(); });
        if (hasBoxes && (isNormalized || (entry.labelledWidth > 0 && entry.labelledHeight > 0))) {
            fileSizes[i] = readUprightSize(toQString(entry.path));
        }
    });
    for (std::size_t i = 0; i < fileSizes.size(); ++i) {
        ImageEntry& entry = dataset.images[i];
        const std::optional<QSize> fileSize = fileSizes[i];
        if (const QString message = fileSize ? scaleImageLabels(entry, *fileSize, isNormalized) : QString();
            !message.isEmpty()) {
            dataset.diagnostics.push_back({.file = entry.path.empty() ? entry.name : entry.path,
                                           .message = message.toStdString(),
                                           .image = i});
        }
    }
}

} // namespace houghlens
