#pragma once

#include "engine/backends/embedding/refiner.h"
#include "engine/backends/embedding/training_view.h"

namespace houghlens::embedding {

/// Trains on the objects of the views that have pixels. Empty if there are none, or if most are tight crops,
/// from which it would learn the borders of images instead of those of objects.
std::optional<Refiner> trainRefiner(std::span<const TrainingView> views,
                                    const RefinerTrainingOptions& options, const Context& context);

} // namespace houghlens::embedding
