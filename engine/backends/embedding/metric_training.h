#pragma once

#include "engine/backends/embedding/metric.h"
#include "engine/backends/embedding/training_view.h"

namespace houghlens::embedding {

/// Neighbourhood components analysis (Goldberger et al., 2004) on randomly warped crops of `views`, of which
/// one has foreground. Each step is a progress step of `context`. The result does not depend on the thread
/// count.
Metric trainMetric(std::span<const TrainingView* const> views, const Steerer& steerer, Orientation symmetries,
                   int stepCount, std::uint64_t seed, const Context& context);

} // namespace houghlens::embedding
