#pragma once

#include "engine/evaluation/outcomes.h"

namespace houghlens {

enum class Change : std::uint8_t { Fixed, New, Unchanged };

struct ChangedError {
    Change change = Change::Unchanged;
    Outcome outcome; ///< From the earlier run if it was fixed, else from the later one.
};

/// Pairs the errors of two runs on the same labels at `threshold`: false negatives by the id of their
/// object, and false positives of one class by an IoU above 0.4. The most confident errors come first.
std::vector<ChangedError> compareErrors(const Outcomes& before, const Outcomes& after, double threshold);

} // namespace houghlens
