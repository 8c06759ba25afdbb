#pragma once

#include "engine/voting/settings.h"

#include <QWidget>

namespace houghlens {

/// An editor for each setting that the back end of `settings` has in one scope. Each change is written to
/// `settings` at once.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm(Settings& settings, SettingSpec::Scope scope, QWidget* parent = nullptr);

    /// Call it after `settings`, or their back end, have been replaced.
    void rebuildEditors();

private:
    Settings& m_settings;
    SettingSpec::Scope m_scope;
};

} // namespace houghlens
