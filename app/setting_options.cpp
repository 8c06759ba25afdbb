#include "app/setting_options.h"

#include "engine/workflows/presets.h"
#include "ui/report/setting_lookup.h"

namespace houghlens {
namespace {

bool isSettable(const SettingSpec* spec, SettingSpec::Scope scope)
{
    return spec && (scope == SettingSpec::Scope::Training || spec->scope == scope);
}

QStringList findPresetsWithSetting(const std::string& name, SettingSpec::Scope scope)
{
    QStringList presetNames;
    for (const Preset& preset : getPresets()) {
        if (isSettable(findSettingSpec(preset.settings.backend, name), scope)) {
            presetNames.append(toQString(preset.name));
        }
    }
    return presetNames;
}

QString getSettingGroup(const SettingSpec& spec, SettingSpec::Scope scope)
{
    const QString heading =
        scope == SettingSpec::Scope::Detection ? Cli::tr("Detection settings (the model's own unless given)")
        : spec.scope == SettingSpec::Scope::Detection
            ? Cli::tr("Detection settings, stored with the model (the preset's unless given)")
            : Cli::tr("Training settings (the preset's unless given)");
    const QStringList presetNames = findPresetsWithSetting(spec.name, scope);
    return presetNames == getPresetNames() ? heading
                                           : Cli::tr("%1, only for %2").arg(heading, presetNames.join(", "));
}

} // namespace

void addSettingOptions(CLI::App& parser, SettingOverrides& overrides, SettingSpec::Scope scope)
{
    std::map<std::string, std::pair<CLI::Option*, QStringList>> optionsWithChoices;
    for (const Backend* backend : getBackends()) {
        for (const SettingSpec& spec : backend->getSettingSpecs()) {
            if (!isSettable(&spec, scope)) {
                continue;
            }
            auto& [option, choices] = optionsWithChoices[spec.name];
            if (!option) {
                // The value is validated once the back end is known.
                const auto assign = [&overrides, name = spec.name](const std::string& text) {
                    overrides[name] = text;
                };
                option = parser
                             .add_option_function<std::string>("--" + spec.name, assign,
                                                               translateMessage(spec.help).toStdString())
                             ->group(getSettingGroup(spec, scope).toStdString());
            }
            std::ranges::transform(spec.choices, std::back_inserter(choices), toQString);
            choices.removeDuplicates();
            option->type_name(choices.isEmpty() ? "N" : choices.join(u'|').toStdString());
        }
    }
}

const SettingSpec& requireSettingSpec(const Settings& settings, const std::string& name,
                                      SettingSpec::Scope scope)
{
    const SettingSpec* spec = findSettingSpec(settings.backend, name);
    if (!isSettable(spec, scope)) {
        throw UsageError((scope == SettingSpec::Scope::Training
                              ? Cli::tr("--%1 is not a setting of this preset. Pass --preset %2.")
                              : Cli::tr("--%1 is not a detection setting of this model. It needs a model "
                                        "trained with --preset %2."))
                             .arg(toQString(name), findPresetsWithSetting(name, scope).value(0)));
    }
    return *spec;
}

Settings applyOverrides(Settings settings, const SettingOverrides& overrides, SettingSpec::Scope scope)
{
    for (const auto& [name, text] : overrides) {
        const SettingSpec& spec = requireSettingSpec(settings, name, scope);
        try {
            spec.setValue(settings, spec.parseValue(text));
        } catch (const InvalidSettingError& error) {
            throw UsageError("--" + translateMessage(error.getMessage()));
        }
    }
    return settings;
}

} // namespace houghlens
