#pragma once

#include "engine/detection/calibration.h"

namespace houghlens {

/// The occurrences in a support, sorted and unique: I(o, S) of eq. 13.
using Signature = std::vector<std::uint32_t>;

/// The detection of an object whose view is known.
struct GalleryEntry {
    Example example;
    Signature signature;

    bool operator==(const GalleryEntry&) const = default;
};

/// A trained detector for any number of classes.
struct Model : ExampleSet {
    Settings settings;
    std::shared_ptr<const Codebook> codebook;
    std::vector<Calibration> calibrations; ///< By class index.
    std::set<ExampleId> mutedExamples;     ///< They cast no votes.
    std::vector<GalleryEntry> gallery;
    std::vector<std::uint64_t>
        trainingImages; ///< Sorted fingerprints of the image files that it was trained on.

    bool isTrainedOn(std::uint64_t fingerprint) const
    {
        return std::ranges::binary_search(trainingImages, fingerprint);
    }

    void addTrainingImages(std::span<const std::uint64_t> fingerprints)
    {
        trainingImages.insert(trainingImages.end(), fingerprints.begin(), fingerprints.end());
        std::ranges::sort(trainingImages);
        trainingImages.erase(std::ranges::unique(trainingImages).begin(), trainingImages.end());
    }

    std::vector<std::string> getClassNames() const
    {
        std::vector<std::string> names(classes.size());
        std::ranges::transform(classes, names.begin(), &ModelClass::name);
        return names;
    }
};

} // namespace houghlens
