#pragma once

#include "engine/evaluation/false_negatives.h"

#include <QString>

namespace houghlens {

/// In a few words.
QString formatFalseNegativeCause(FalseNegativeCause cause);

/// With the measured values and a remedy. `result` must have its vote spaces.
QString formatFalseNegative(const FalseNegativeDiagnosis& diagnosis, const Detector& detector,
                            const DetectionResult& result, std::size_t classIndex, const Box& object);

} // namespace houghlens
