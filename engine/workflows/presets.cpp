#include "engine/workflows/presets.h"

#include "engine/backends/registry.h"

namespace houghlens {

std::vector<Preset> getPresets()
{
    std::vector<Preset> presets;
    for (const Backend* backend : getBackends()) {
        std::ranges::move(backend->getPresets(), std::back_inserter(presets));
    }
    return presets;
}

QStringList getPresetNames()
{
    QStringList names;
    for (const Preset& preset : getPresets()) {
        names.append(QString::fromStdString(preset.name));
    }
    return names;
}

Settings presetSettings(const QString& name)
{
    std::vector<std::string> names;
    for (const Preset& preset : getPresets()) {
        if (names.emplace_back(preset.name) == name.toStdString()) {
            return preset.settings;
        }
    }
    throw UnknownNameError(UnknownNameError::Kind::Preset, name.toStdString(), std::move(names));
}

} // namespace houghlens
