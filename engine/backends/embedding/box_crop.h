#pragma once

#include "engine/core/pyramid.h"
#include "engine/nn/feature_map.h"

namespace houghlens::embedding {

/// Copies share their data.
struct EmbeddedImage {
    Pyramid pixels;
    /// Covers the whole image. Its channels are in descending order of importance, as after a PCA.
    nn::FeatureMap embedding;
};

/// A region of an image, in the orientation in which it is resampled to a square.
struct BoxCrop {
    Box region;
    bool flipsX = false;
    bool flipsY = false;
    bool swapsAxes = false; ///< Applied after the flips.

    /// Crop coordinates run from 0 to 1 along both axes.
    Point mapToImage(Point cropPoint) const;
    Point mapToCrop(Point imagePoint) const;
    Box mapToImage(const Box& cropBox) const;
    Box mapToCrop(const Box& imageBox) const;
};

/// Blue, green and red from 0 to 1, on `side` x `side` cells. Beyond the image, its border is replicated.
nn::FeatureMap samplePixels(const EmbeddedImage& image, const BoxCrop& crop, int side);

/// The first `channelCount` channels of the embedding, interpolated bilinearly on `side` x `side` cells.
nn::FeatureMap sampleEmbedding(const EmbeddedImage& image, const BoxCrop& crop, int side, int channelCount);

} // namespace houghlens::embedding
