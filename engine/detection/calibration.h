#pragma once

#include "engine/voting/backend.h"

namespace houghlens {

/// Probabilities from this value on give about the best balance of precision and recall.
inline constexpr double suggestedThreshold = 0.35;

/// Maps a class's raw score to the probability of a true positive (Platt scaling).
struct Calibration {
    double slope = 1;
    double offset = 0;
    double threshold = suggestedThreshold; ///< The probability from which a detection is counted.

    double computeProbability(double rawScore) const;

    /// The slope stays positive, so the ranking never changes. With few samples, the result stays near
    /// `prior`.
    static Calibration fit(std::span<const HeldOutScore> samples, const Calibration& prior);

    bool operator==(const Calibration&) const = default;
};

/// A calibration for each class of the output.
std::vector<Calibration> fitCalibrations(const TrainingOutput& output);

} // namespace houghlens
