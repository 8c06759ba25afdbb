#pragma once

#include "engine/voting/backend.h"

namespace houghlens {

/// Every back end. The first has the preset "default".
std::span<const Backend* const> getBackends();

/// Throws an UnknownNameError.
const Backend& getBackend(const std::string& name);

/// Returns `settings` with a canonical value for every setting of its back end. Throws an
/// InvalidSettingError.
Settings normalizeSettings(Settings settings);

} // namespace houghlens
