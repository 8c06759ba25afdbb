#include "engine/backends/embedding/image_budget.h"

#include "engine/core/statistics.h"

#include <set>

namespace houghlens::embedding {
namespace {

using ImagePredicate = std::function<bool(const LabelledImage&)>;

/// Marks an evenly spaced sample, with about `maxPatchCount` patches, of the images that satisfy `predicate`.
/// It has at least one image if any does.
std::vector<bool> sampleImages(std::span<const LabelledImage> images, const ImagePredicate& predicate,
                               const PatchCounter& counter, double maxPatchCount)
{
    std::vector<std::size_t> indices;
    double patchCount = 0;
    for (std::size_t i = 0; i < images.size(); ++i) {
        if (predicate(images[i])) {
            indices.push_back(i);
            patchCount += counter.countPatches(images[i]);
        }
    }
    const double share = maxPatchCount / std::max(patchCount, maxPatchCount);
    subsampleEvenly(indices, cvCeil(share * static_cast<double>(indices.size())));
    std::vector<bool> isSampled(images.size());
    for (const std::size_t index : indices) {
        isSampled[index] = true;
    }
    return isSampled;
}

bool hasObjects(const LabelledImage& image)
{
    return !image.objects.empty();
}

} // namespace

double PatchCounter::countPatches(const LabelledImage& image) const
{
    double count = 0;
    for (const ImageView& level : scalePlan.listLevels(image.size, patchSize)) {
        count += level.getGridSize().area();
    }
    return count;
}

void limitBackgroundImages(std::vector<LabelledImage>& images, const PatchCounter& counter)
{
    constexpr double minPatchLimit = 200'000;
    const auto isPlainBackground = [](const LabelledImage& image) {
        return image.objects.empty() && image.hardNegatives.empty();
    };
    double otherPatchCount = 0;
    for (const LabelledImage& image : images) {
        otherPatchCount += isPlainBackground(image) ? 0 : counter.countPatches(image);
    }
    const std::vector<bool> isKept =
        sampleImages(images, isPlainBackground, counter, std::max(minPatchLimit, otherPatchCount / 2));
    std::size_t index = 0;
    std::erase_if(images,
                  [&](const LabelledImage& image) { return !isKept[index++] && isPlainBackground(image); });
}

std::vector<LabelledImage> extractExcessImages(std::vector<LabelledImage>& images,
                                               const PatchCounter& counter, double maxPatchCount)
{
    constexpr int minImagesPerClass = 5;
    std::vector<bool> isKept = sampleImages(
        images, [](const LabelledImage&) { return true; }, counter, maxPatchCount);
    std::map<std::size_t, int> imageCountsByClass;
    std::vector<LabelledImage> kept;
    std::vector<LabelledImage> excess;
    for (std::size_t i = 0; i < images.size(); ++i) {
        std::set<std::size_t> classes;
        std::ranges::transform(images[i].objects, std::inserter(classes, classes.end()),
                               &LabelledObject::classIndex);
        for (const std::size_t classIndex : classes) {
            if (++imageCountsByClass[classIndex] <= minImagesPerClass) {
                isKept[i] = true;
            }
        }
        (isKept[i] ? kept : excess).push_back(std::move(images[i]));
    }
    images = std::move(kept);
    return excess;
}

void selectImagesWithPixels(std::span<LabelledImage> images, const PatchCounter& counter)
{
    // A patch's pixels take about 1 kB with their pyramid.
    const std::vector<bool> withObjects = sampleImages(images, hasObjects, counter, 500'000);
    const std::vector<bool> withoutObjects = sampleImages(images, std::not_fn(hasObjects), counter, 100'000);
    for (std::size_t i = 0; i < images.size(); ++i) {
        images[i].keepsPixels = withObjects[i] || withoutObjects[i];
    }
}

} // namespace houghlens::embedding
