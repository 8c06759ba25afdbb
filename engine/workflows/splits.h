#pragma once

#include "engine/core/error.h"
#include "engine/dataset/dataset.h"

namespace houghlens {

using Splits = std::map<std::string, ImageIndices>;

class SplitTooSmallError : public Error {
public:
    SplitTooSmallError(std::size_t count, double share);

    std::size_t imageCount;
    double validationShare;
};

/// Divides the reviewed images into train and val, stratified by each image's rarest class. Splits named like
/// test stay, and partly labelled images go to train. Images whose names differ only in their numbers may be
/// frames of one video, so such a sequence is assigned whole, or is cut once per class if it is most of the
/// data.
Splits makeSplits(const Dataset& dataset, double validationShare);

/// The splits with the images moved into the one that training uses. Empty if that changes nothing.
std::optional<Splits> moveImagesToTraining(const Dataset& dataset, const ImageIndices& images);

bool isInAnySplit(const Dataset& dataset, std::size_t image);

} // namespace houghlens
