#pragma once

#include "engine/dataset/dataset.h"

namespace houghlens {

/// The initial id of an object: a hash of its class name and box, from 1 to 2^53. Label files that were never
/// edited thus give the same ids at every read. Stored models and projects depend on this function.
ObjectId computeInitialObjectId(const std::string& className, const Box& box);

/// Gives an id that is unique within the image to each box that has none, or whose id an earlier box has.
void assignObjectIds(ImageEntry& entry);

} // namespace houghlens
