#pragma once

#include "engine/core/context.h"
#include "engine/dataset/dataset.h"

namespace houghlens {

/// Converts labels to the pixels of their image files: coordinates from 0 to 1, and those for a stated size
/// that is proportional to the image's. An image with any other stated size loses its labels and becomes
/// incomplete.
void scaleLabelsToImages(Dataset& dataset, bool mayBeNormalized, const Context& context);

} // namespace houghlens
