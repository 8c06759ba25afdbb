#pragma once

#include "engine/workflows/train.h"

namespace houghlens {

// Real training labels with 5 % of them made wrong, to see whether the audit finds them.

/// Of the spoilt labels, the share that is in the top tenth of the audit's list.
double measureWrongViewRecall(const QString& preset, std::uint64_t seed);
double measureMovedBoxRecall(const QString& preset, std::uint64_t seed);

} // namespace houghlens
