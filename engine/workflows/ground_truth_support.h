#pragma once

#include "engine/dataset/image_loading.h"
#include "engine/detection/detector.h"
#include "engine/workflows/selection.h"

namespace houghlens {

struct GroundTruthObject {
    std::size_t image = 0; ///< The index in the data set.
    std::size_t classIndex = 0;
    Object object;
};

/// The objects of a model's class that have one of its views and are not difficult, in the order of the
/// images.
std::vector<GroundTruthObject> findObjectsWithView(const DataPart& data, const Model& model,
                                                   std::size_t classIndex);

using GroundTruthSupportVisitor =
    std::function<void(std::size_t objectIndex, const DecodedImage& image, const Support& support)>;

/// Computes the support of each object, with its own example muted, and calls `visit` on any threads for
/// those that have one. Returns the fingerprints of the readable images.
std::vector<std::uint64_t> visitGroundTruthSupports(const Detector& detector, const Dataset& dataset,
                                                    std::span<const GroundTruthObject> objects,
                                                    const ImageLoader& loadImage, const Context& context,
                                                    const GroundTruthSupportVisitor& visit);

} // namespace houghlens
