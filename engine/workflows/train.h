#pragma once

#include "engine/detection/model.h"
#include "engine/workflows/training_plan.h"

namespace houghlens {

struct TrainResult {
    std::shared_ptr<const Model> model;
    std::size_t skippedImageCount = 0;
    std::map<std::string, double> stageSeconds; ///< The back end's stages, and "gallery".
    double totalSeconds = 0;
    std::vector<CrossValidatedClass> crossValidation; ///< As in TrainingOutput.
};

/// The planned classes of `dataset`, with the engine's image decoder and encoder.
TrainingSet makeTrainingSet(std::vector<TrainingClass> classes, const Dataset& dataset, bool embedsCrops);

/// Trains a detector. Unreadable images are reported through `context` and skipped.
TrainResult train(const TrainRequest& request, const Context& context = {});

} // namespace houghlens
