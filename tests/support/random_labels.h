#pragma once

#include "engine/dataset/dataset.h"
#include "tests/support/testing.h"

namespace houghlens {

/// A few images in `directory` with labels of every kind, awkward names among them. It must be called
/// inside a RapidCheck property.
Dataset makeRandomLabels(const TemporaryDirectory& directory);

/// For comparisons with objects that a test writes out.
std::vector<Object> clearObjectIds(std::vector<Object> objects);

} // namespace houghlens
