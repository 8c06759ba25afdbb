#include "ui/widgets/model_bar.h"

#include "engine/io/messages.h"
#include "engine/workflows/presets.h"
#include "ui/common/commands.h"
#include "ui/common/plain_text.h"
#include "ui/widgets/settings_form.h"
#include "ui/widgets/training_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLayout>
#include <QToolButton>

namespace houghlens {

ModelBar::ModelBar(Session& session, QWidget* parent)
    : QToolBar(tr("Model"), parent), m_session(session), m_class(new QComboBox), m_preset(new QComboBox),
      m_model(makePlainLabel())
{
    setObjectName("modelBar");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    layout()->setSpacing(4);
    setIconSize({18, 18});
    m_model->setObjectName("model");
    m_model->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_model->setMinimumWidth(80);
    m_model->setIndent(6);
    addWidget(m_model);
    addChoosers();

    QAction* options = addCommand("options", tr("Training Options…"), Qt::CTRL | Qt::Key_Comma,
                                  tr("Choose the preset, more background, or single settings"), "options");
    m_train = addCommand("train", tr("Train"), Qt::CTRL | Qt::Key_T,
                         tr("Train a detector for the chosen classes, on the split train if there is one"));
    addSeparator();
    m_commands.append(nullptr);
    m_detect = addCommand("detect", tr("Detect"), Qt::Key_F5, tr("Run the model on this image"));
    m_detectAll = addCommand("detectAll", tr("Detect All"), Qt::SHIFT | Qt::Key_F5,
                             tr("Run the model on every image of the split"));
    QAction* automatic = addCommand("automatic", tr("Detect While Browsing"), Qt::CTRL | Qt::Key_F5,
                                    tr("Run the model on each image as it is shown"), "automatic");
    automatic->setCheckable(true);
    automatic->setChecked(session.detectsAutomatically());

    QAction* settings = m_commands.emplace_back(new QAction(tr("Detection Settings…"), this));
    settings->setObjectName("detectionSettings");
    settings->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Comma);
    settings->setEnabled(false);

    connect(settings, &QAction::triggered, this, &ModelBar::editDetectionSettings);
    connect(&session.getModelState(), &ModelState::modelChanged, settings,
            [settings, &session] { settings->setEnabled(session.getModelState().getModel() != nullptr); });
    connect(options, &QAction::triggered, this, &ModelBar::editOptions);
    connect(m_train, &QAction::triggered, &session, &Session::train);
    connect(m_detect, &QAction::triggered, &session, &Session::detectShownImage);
    connect(m_detectAll, &QAction::triggered, &session, &Session::detectAllImages);
    connect(automatic, &QAction::toggled, &session, &Session::setDetectsAutomatically);
    connect(&session.getJobs(), &JobRunner::changed, this, &ModelBar::showState);
    for (const auto signal :
         {&DatasetState::labelsChanged, &DatasetState::dataChanged, &DatasetState::classFilterChanged}) {
        connect(&session.getDatasetState(), signal, this, &ModelBar::showClasses);
    }
    connect(&session.getModelState(), &ModelState::modelChanged, this, &ModelBar::showState);
    connect(&session.getRunLog(), &RunLog::changed, this, &ModelBar::showState);
    connect(&session.getModelState(), &ModelState::modelPathChanged, this, &ModelBar::showState);
    showState();
}

QAction* ModelBar::addCommand(const char* name, const QString& text, const QKeySequence& key,
                              const QString& help, const char* icon)
{
    QAction* action = m_commands.emplace_back(setDescription(addAction(text, key), name, icon, help));
    qobject_cast<QToolButton*>(widgetForAction(action))->setAutoRaise(false);
    return action;
}

void ModelBar::addChoosers()
{
    m_class->setObjectName("class");
    m_class->setToolTip(tr("The classes to train, show and count"));
    m_preset->setToolTip(tr("The preset to train with"));
    m_class->setPlaceholderText(tr("no labels"));
    m_class->setMinimumContentsLength(10);
    m_class->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_preset->setObjectName("preset");
    m_preset->setPlaceholderText(tr("custom"));
    for (const Preset& preset : getPresets()) {
        m_preset->addItem(toQString(preset.name));
        m_preset->setItemData(m_preset->count() - 1, translateMessage(preset.description), Qt::ToolTipRole);
    }
    for (const auto& [title, box] : {std::pair(tr("Class"), m_class), {tr("Preset"), m_preset}}) {
        box->setAccessibleName(title);
        addWidget(box);
    }
    connect(m_class, &QComboBox::activated, this, [this] {
        m_session.getDatasetState().setClassFilter(m_class->currentData().toString().toStdString());
    });
    connect(m_preset, &QComboBox::textActivated, this,
            [this](const QString& name) { m_session.getTraining().settings = presetSettings(name); });
}

void ModelBar::editOptions()
{
    auto* dialog = new TrainingDialog(m_session.getTraining(), m_session.getEditor().getLabelRules(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_session.getTraining() = dialog->getChoices();
        m_session.getEditor().setLabelRules(dialog->getRules());
        showState();
    });
    dialog->open();
}

void ModelBar::editDetectionSettings()
{
    const auto settings = std::make_shared<Settings>(m_session.getModelState().getDetector()->getSettings());
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Detection Settings"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(makePlainLabel(
        tr("They apply to the open model at once, without training, and are not saved with it.")));
    layout->addWidget(new SettingsForm(*settings, SettingSpec::Scope::Detection));
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this,
            [this, settings] { m_session.setDetectionSettings(*settings); });
    dialog->open();
}

void ModelBar::showClasses()
{
    const DatasetState& datasetState = m_session.getDatasetState();
    const auto& dataset = datasetState.getData().dataset;
    m_class->clear();
    if (dataset && !dataset->classes.empty()) {
        m_class->addItem(tr("All classes"), QString());
        for (const std::string& name : dataset->classes) {
            m_class->addItem(toQString(name), toQString(name));
        }
        m_class->setCurrentIndex(std::max(0, m_class->findData(toQString(datasetState.getClassFilter()))));
    }
    showState();
}

void ModelBar::showState()
{
    const DatasetState& datasetState = m_session.getDatasetState();
    const ModelState& modelState = m_session.getModelState();
    const InspectionState& inspection = m_session.getInspection();

    m_train->setEnabled(datasetState.getData().dataset && !m_session.getTrainingJobs().isRunning());
    m_detect->setEnabled(modelState.getDetector() && !inspection.getImage().pixels.isNull());
    m_detectAll->setEnabled(modelState.getDetector() && datasetState.getData().dataset &&
                            !m_session.getDetectAllJobs().isRunning());

    const std::vector<Preset> all = getPresets();
    const auto preset = std::ranges::find(all, m_session.getTraining().settings, &Preset::settings);
    m_preset->setCurrentIndex(preset == all.end() ? -1 : static_cast<int>(preset - all.begin()));

    if (!modelState.getDetector()) {
        m_model->setText(tr("No model yet"));
        m_model->setToolTip({});
        return;
    }
    const Model& model = modelState.getDetector()->getModel();
    const int run = modelState.getRunNumber();
    const QString source = !modelState.getModelPath().isEmpty()
                               ? QFileInfo(modelState.getModelPath()).fileName()
                           : run > 0 ? RunLog::formatRunName(run)
                                     : tr("not saved");
    m_model->setText(
        (m_session.getRunLog().isOutOfDate(run) ? tr("Model: %1, %2, out of date") : tr("Model: %1, %2"))
            .arg(model.classes.size() == 1
                     ? toQString(model.classes.front().name)
                     : tr("%n class(es)", nullptr, static_cast<int>(model.classes.size())),
                 source));
    m_model->setToolTip(
        escapeToolTip(tr("Trained on %n example(s) of %1", nullptr, static_cast<int>(model.examples.size()))
                          .arg(toQString(joinWithCommas(model.getClassNames())))));
}

} // namespace houghlens
