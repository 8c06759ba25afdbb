#pragma once

#include "engine/backends/embedding/patch_labels.h"
#include "engine/backends/embedding/scale_plan.h"

// Bounds the time and memory of training on many images.
namespace houghlens::embedding {

/// Counts the patches on all levels of images.
struct PatchCounter {
    ScalePlan scalePlan;
    int patchSize = 1;

    double countPatches(const LabelledImage& image) const;
};

/// Thins out the images without objects and hard negatives, until they have no more patches than the others
/// or than a fixed minimum.
void limitBackgroundImages(std::vector<LabelledImage>& images, const PatchCounter& counter);

/// Moves out of `images`, and returns, those whose embeddings would exceed `maxPatchCount`. Every class keeps
/// some images.
std::vector<LabelledImage> extractExcessImages(std::vector<LabelledImage>& images,
                                               const PatchCounter& counter, double maxPatchCount);

/// Sets LabelledImage::keepsPixels for a sample of the images that fits a fixed memory limit.
void selectImagesWithPixels(std::span<LabelledImage> images, const PatchCounter& counter);

} // namespace houghlens::embedding
