#pragma once

#include "engine/backends/forest/options.h"

namespace houghlens {

const SettingsTable<ForestOptions>& getForestSettingsTable();

} // namespace houghlens
