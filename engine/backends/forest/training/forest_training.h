#pragma once

#include "engine/backends/forest/options.h"

namespace houghlens {

/// Trains one forest per class. Each is the same as if its class were trained alone.
TrainingOutput trainForests(const TrainingSet& trainingSet, const ForestOptions& options,
                            const Context& context);

} // namespace houghlens
