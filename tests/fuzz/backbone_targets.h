#pragma once

#include "tests/fuzz/targets.h"

namespace houghlens {

/// The safetensors reader and the backbone configuration reader.
std::vector<FuzzTarget> getBackboneFuzzTargets();

} // namespace houghlens
