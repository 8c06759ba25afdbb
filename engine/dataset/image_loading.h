#pragma once

#include "engine/core/context.h"
#include "engine/core/error.h"
#include "engine/core/pyramid.h"
#include "engine/dataset/dataset.h"

namespace houghlens {

struct DecodedImage {
    Pyramid pixels;
    std::uint64_t fingerprint = 0; ///< Of the file's bytes.
    std::string path;
};

/// Called on any threads. Throws a FileError for an unreadable image.
using ImageLoader = std::function<DecodedImage(const ImageEntry&)>;
using ImageVisitor = std::function<void(std::size_t index, const DecodedImage& image)>;

using SkipCallback = std::function<void(std::size_t index)>;

/// Decodes each entry and calls `visit`, on any threads, with one progress step per entry. Unreadable images
/// are passed to `onSkipped`, if it is set, and their errors are returned by index.
std::map<std::size_t, FileError> forEachImage(std::span<const ImageEntry* const> entries,
                                              const ImageLoader& loadImage, const Context& context,
                                              const ImageVisitor& visit, const SkipCallback& onSkipped = {});

/// Reports one warning for each error.
void reportSkippedImages(const std::map<std::size_t, FileError>& errors, const Context& context);

/// Wraps `loadImage` so that it keeps the first images that it decodes, up to `maxByteCount`. Repeated passes
/// over the same images would evict every entry of an LRU cache before its reuse.
ImageLoader makeCachingLoader(ImageLoader loadImage, std::size_t maxByteCount);

} // namespace houghlens
