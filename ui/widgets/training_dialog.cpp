#include "ui/widgets/training_dialog.h"

#include "engine/io/messages.h"
#include "engine/workflows/presets.h"
#include "ui/common/plain_text.h"
#include "ui/widgets/settings_form.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTabWidget>

namespace houghlens {

TrainingDialog::TrainingDialog(TrainingChoices choices, LabelRules rules, QWidget* parent)
    : QDialog(parent), m_choices(std::move(choices)), m_rules(std::move(rules))
{
    setWindowTitle(tr("Training Options"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* optionTabs = new QTabWidget;
    optionTabs->setAccessibleName(tr("More options"));
    optionTabs->addTab(makeBackgroundPage(), tr("Background"));
    optionTabs->addTab(makeLabelsPage(), tr("Derived labels"));
    optionTabs->addTab(new SettingsForm(m_choices.settings, SettingSpec::Scope::Training), tr("Training"));
    optionTabs->addTab(new SettingsForm(m_choices.settings, SettingSpec::Scope::Detection), tr("Detection"));
    auto* moreOptions = new QCheckBox(optionTabs->accessibleName());
    moreOptions->setObjectName("moreOptions");
    connect(moreOptions, &QCheckBox::toggled, optionTabs, &QWidget::setVisible);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(makePresetGroup());
    layout->addWidget(moreOptions);
    layout->addWidget(optionTabs);
    optionTabs->hide();
    layout->addWidget(buttons);
}

QWidget* TrainingDialog::makePresetGroup()
{
    auto* group = new QGroupBox(tr("Preset"));
    group->setMinimumWidth(440);
    auto* form = new QFormLayout(group);
    for (const Preset& preset : getPresets()) {
        auto* button = new QRadioButton(toQString(preset.name));
        button->setObjectName(toQString(preset.name) + "Preset");
        button->setChecked(preset.settings == m_choices.settings);
        form->addRow(button, makePlainLabel(translateMessage(preset.description)));
        connect(button, &QRadioButton::clicked, this, [this, settings = preset.settings] {
            m_choices.settings = settings;
            for (SettingsForm* page : findChildren<SettingsForm*>()) {
                page->rebuildEditors();
            }
        });
    }
    return group;
}

QWidget* TrainingDialog::makeBackgroundPage()
{
    auto* path = new QLineEdit(m_choices.background);
    path->setObjectName("background");
    path->setAccessibleName(tr("Background"));
    path->setPlaceholderText(tr("A data set, or a directory of images without objects"));
    path->setMinimumWidth(380);
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);
    auto* positivesOnly =
        new QCheckBox(tr("Take no background from the open data: it labels only some of its objects"));
    positivesOnly->setChecked(m_choices.positivesOnly);

    connect(path, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_choices.background = text; });
    connect(positivesOnly, &QCheckBox::toggled, this, [this](bool on) { m_choices.positivesOnly = on; });
    connect(browse, &QPushButton::clicked, this, [this, path] {
        if (const QString directory = QFileDialog::getExistingDirectory(this, tr("Background Images"));
            !directory.isEmpty()) {
            path->setText(directory);
        }
    });

    auto* group = new QWidget;
    auto* layout = new QGridLayout(group);
    layout->addWidget(makePlainLabel(tr("More from")), 0, 0);
    layout->addWidget(path, 0, 1);
    layout->addWidget(browse, 0, 2);
    layout->addWidget(positivesOnly, 1, 0, 1, 3);
    layout->setRowStretch(2, 1);
    return group;
}

QWidget* TrainingDialog::makeLabelsPage()
{
    auto* group = new QWidget;
    auto* form = new QFormLayout(group);
    const auto addField = [&](const char* name, const QString& label, const QString& example,
                              const QString& text, const std::function<void(const QString&)>& store) {
        auto* field = new QLineEdit(text);
        field->setObjectName(name);
        field->setPlaceholderText(tr("such as %1").arg(example));
        connect(field, &QLineEdit::textChanged, this, store);
        form->addRow(label, field);
    };
    const auto splitList = [](const QString& text) { return text.trimmed().split(u';', Qt::SkipEmptyParts); };
    addField("views", tr("Views from an angle"), "azimuth:16", m_rules.views,
             [this](const QString& text) { m_rules.views = text.trimmed(); });
    addField("measures", tr("Keypoint distances"), "ankles=3,7; knees=4,8", m_rules.measures.join(u';'),
             [=, this](const QString& text) { m_rules.measures = splitList(text); });
    addField("kinds", tr("Kinds of attributes"), "heading=angle; size=length", m_rules.attributes.join(u';'),
             [=, this](const QString& text) { m_rules.attributes = splitList(text); });
    return group;
}

} // namespace houghlens
