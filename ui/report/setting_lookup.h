#pragma once

#include "engine/backends/registry.h"

namespace houghlens {

/// Null if the back end has no such setting.
inline const SettingSpec* findSettingSpec(const std::string& backendName, const std::string& name)
{
    const std::span<const SettingSpec> specs = getBackend(backendName).getSettingSpecs();
    const auto match = std::ranges::find(specs, name, &SettingSpec::name);
    return match == specs.end() ? nullptr : &*match;
}

} // namespace houghlens
