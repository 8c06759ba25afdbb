#pragma once

#include "engine/backends/forest/options.h"
#include "engine/backends/forest/training/training_images.h"

namespace houghlens {

struct PatchCollection {
    TrainingPatches patches;
    std::vector<Example> examples;            ///< In the order of `patches.positives`.
    std::vector<TrainingImages::Item> images; ///< Those that were read. Their example ids count from 0.
    std::vector<std::uint64_t> fingerprints;  ///< Of those images.
    std::map<std::size_t, FileError>
        errors;                         ///< Of the unreadable images, by their index in the class's plan.
    std::size_t skippedObjectCount = 0; ///< Boxes outside their image or without any edge.
};

/// Decodes the planned images of one class and samples their patches.
PatchCollection collectPatches(const TrainingSet& trainingSet, const TrainingClass& trainingClass,
                               const ObjectSize& size, const ForestOptions& options, const Context& context);

std::size_t countPatches(const std::vector<Patches>& batches);

} // namespace houghlens
