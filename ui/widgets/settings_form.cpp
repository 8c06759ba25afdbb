#include "ui/widgets/settings_form.h"

#include "engine/backends/registry.h"
#include "engine/io/messages.h"
#include "ui/common/plain_text.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>

namespace houghlens {

namespace {

/// At least 2, and enough to show the setting's value and bounds exactly, up to 6.
int countDecimals(const SettingSpec& spec, double value)
{
    int decimalCount = 2;
    for (const double number : {value, spec.defaultValue, spec.minimum, spec.maximum}) {
        decimalCount = std::max(decimalCount,
                                static_cast<int>(toQString(formatDecimal(number)).section(u'.', 1).size()));
    }
    return std::min(decimalCount, 6);
}

QWidget* makeSettingEditor(const SettingSpec& spec, Settings& settings)
{
    const double value = spec.getValue(settings);
    const auto storeValue = [&spec, &settings](double newValue) { spec.setValue(settings, newValue); };
    if (spec.kind == SettingSpec::Kind::Choice) {
        auto* box = new QComboBox;
        for (const std::string& choice : spec.choices) {
            box->addItem(toQString(choice));
        }
        box->setCurrentIndex(static_cast<int>(value));
        QObject::connect(box, &QComboBox::currentIndexChanged, box, storeValue);
        return box;
    }
    auto* box = new QDoubleSpinBox;
    box->setDecimals(spec.kind == SettingSpec::Kind::Real ? countDecimals(spec, value) : 0);
    box->setRange(spec.minimum, spec.maximum);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setValue(value);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, storeValue);
    return box;
}

} // namespace

SettingsForm::SettingsForm(Settings& settings, SettingSpec::Scope scope, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_scope(scope)
{
    rebuildEditors();
}

void SettingsForm::rebuildEditors()
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    delete layout();
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->setAlignment(Qt::AlignTop);
    int editorCount = 0;
    for (const SettingSpec& spec : getBackend(m_settings.backend).getSettingSpecs()) {
        if (spec.scope == m_scope) {
            QWidget* editor = makeSettingEditor(spec, m_settings);
            editor->setObjectName(toQString(spec.name));
            editor->setAccessibleName(translateMessage(spec.label));
            editor->setToolTip("<p>" + translateMessage(spec.help).toHtmlEscaped() + "</p>");
            grid->addWidget(makePlainLabel(editor->accessibleName()), editorCount / 2, editorCount % 2 * 2);
            grid->addWidget(editor, editorCount / 2, editorCount % 2 * 2 + 1);
            ++editorCount;
        }
    }
}

} // namespace houghlens
