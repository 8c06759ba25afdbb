#pragma once

#include "engine/backends/embedding/patch_labels.h"
#include "engine/dataset/image_loading.h"

// Tight crops, and objects in images that give no background, do not show where an object ends. They are
// therefore also pasted onto mosaics of background, which are embedded at random scales.
namespace houghlens::embedding {

/// Plans composites for the classes whose examples mostly lack labelled surroundings. A composite uses the
/// images of one fold. `patchSide` is in image pixels.
std::vector<LabelledImage> planComposites(std::span<const LabelledImage> images, double patchSide,
                                          std::uint64_t seed);

/// Decodes an image, or renders a composite from its pieces. If a file has vanished or changed since it was
/// first read, that is reported and the result is empty.
std::optional<Pyramid> loadPixels(const LabelledImage& image, const ImageLoader& loadImage,
                                  const Context& context);

} // namespace houghlens::embedding
