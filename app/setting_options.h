#pragma once

#include "app/command.h"
#include "engine/voting/settings.h"

namespace houghlens {

/// The settings that the user gave, by SettingSpec::name.
using SettingOverrides = std::map<std::string, std::string>;

/// Adds an option for each setting of every back end: with Scope::Training for all of them, and with
/// Scope::Detection for those that a trained model can override.
void addSettingOptions(CLI::App& parser, SettingOverrides& overrides, SettingSpec::Scope scope);

/// Throws a UsageError, which names a preset that has it, if the back end of `settings` has no such setting
/// in `scope`.
const SettingSpec& requireSettingSpec(const Settings& settings, const std::string& name,
                                      SettingSpec::Scope scope = SettingSpec::Scope::Training);

/// Throws a UsageError for an invalid value, and as requireSettingSpec() does.
Settings applyOverrides(Settings settings, const SettingOverrides& overrides,
                        SettingSpec::Scope scope = SettingSpec::Scope::Training);

} // namespace houghlens
