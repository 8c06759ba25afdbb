#pragma once

#include "engine/voting/settings.h"

#include <QStringList>

namespace houghlens {

/// Those of every back end. "default" comes first.
std::vector<Preset> getPresets();
QStringList getPresetNames();

/// Throws an UnknownNameError.
Settings presetSettings(const QString& name);

} // namespace houghlens
