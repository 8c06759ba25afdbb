#include "engine/dataset/image_loading.h"

#include "engine/core/parallel.h"

namespace houghlens {

std::map<std::size_t, FileError> forEachImage(std::span<const ImageEntry* const> entries,
                                              const ImageLoader& loadImage, const Context& context,
                                              const ImageVisitor& visit, const SkipCallback& onSkipped)
{
    std::map<std::size_t, FileError> errors;
    std::mutex mutex;
    parallelFor(entries.size(), [&](std::size_t index) {
        context.throwIfStopped();
        std::optional<DecodedImage> image;
        try {
            image = loadImage(*entries[index]);
        } catch (const FileError& error) {
            const std::scoped_lock lock(mutex);
            errors.emplace(index, error);
        }
        if (image) {
            visit(index, *image);
        } else if (onSkipped) {
            onSkipped(index);
        }
        context.reportStep(entries.size());
    });
    return errors;
}

void reportSkippedImages(const std::map<std::size_t, FileError>& errors, const Context& context)
{
    for (const auto& [index, error] : errors) {
        context.reportWarning(Message::tr("Skipped %1").arg(error.what()));
    }
}

ImageLoader makeCachingLoader(ImageLoader loadImage, std::size_t maxByteCount)
{
    struct Cache {
        std::mutex mutex;
        std::map<std::string, DecodedImage> imagesByPath;
        std::size_t byteCount = 0;
    };
    return [loadImage = std::move(loadImage), maxByteCount,
            cache = std::make_shared<Cache>()](const ImageEntry& entry) {
        if (const std::scoped_lock lock(cache->mutex); cache->imagesByPath.contains(entry.path)) {
            return cache->imagesByPath.at(entry.path);
        }
        DecodedImage image = loadImage(entry);
        const std::size_t byteCount = image.pixels.getImage().total() * sizeof(cv::Vec4b);
        const std::scoped_lock lock(cache->mutex);
        if (cache->byteCount + byteCount <= maxByteCount &&
            cache->imagesByPath.emplace(entry.path, image).second) {
            cache->byteCount += byteCount;
        }
        return image;
    };
}

} // namespace houghlens
