#pragma once

#include "engine/io/formats/dataset_builder.h"

namespace houghlens {

/// Makes a split of each list in ImageSets/Main, beside the directory that holds the label files.
/// `images` has the image of each of `labelFiles`.
void readVocSplits(const QStringList& labelFiles, const ImageIndices& images, DatasetBuilder& builder);

} // namespace houghlens
