#pragma once

#include "engine/io/image_file.h"
#include "engine/voting/example_set.h"

// Images for display. Any thread may call these functions.
namespace houghlens {

/// Like loadImage(), but recently used files are decoded only once, until they change.
LoadedImage loadCachedImage(const ImageEntry& entry);

/// The region `example.cropInImage`: from the model if it embeds crops, and otherwise from the example's
/// image. Null if that file is missing or has changed.
QImage loadExampleCrop(const Example& example);

} // namespace houghlens
