#include "ui/workspaces/inspect/detection_panel.h"

#include "engine/io/messages.h"
#include "ui/common/match_style.h"
#include "ui/common/plain_text.h"
#include "ui/report/false_negative_text.h"
#include "ui/report/setting_lookup.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>

namespace houghlens {
namespace {

constexpr int thresholdSteps = 1000;

} // namespace

DetectionPanel::DetectionPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_inspection(session.getInspection()), m_model(m_inspection),
      m_table(new PlaceholderView<QTreeView>), m_falseNegatives(new QComboBox),
      m_threshold(new QSlider(Qt::Horizontal)), m_thresholdText(makePlainLabel()), m_note(makePlainLabel())
{
    m_table->setObjectName("detections");
    m_table->setAccessibleName(tr("Detections"));
    m_table->setModel(&m_model);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setIconSize({10, 10});
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_threshold->setObjectName("threshold");
    m_threshold->setAccessibleName(tr("Threshold"));
    m_threshold->setToolTip(tr("Detections with a lower score are hidden"));
    m_threshold->setRange(0, thresholdSteps);
    m_threshold->setSingleStep(thresholdSteps / 100);
    m_threshold->setPageStep(thresholdSteps / 10);
    m_falseNegatives->setObjectName("falseNegatives");
    m_falseNegatives->setAccessibleName(tr("False negatives"));
    m_falseNegatives->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_falseNegatives->hide();
    m_note->setObjectName("trainingNote");
    m_note->setWordWrap(true);

    auto* row = new QHBoxLayout;
    row->addWidget(makePlainLabel(tr("Threshold")));
    row->addWidget(m_threshold);
    row->addWidget(m_thresholdText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 6, 0);
    layout->addWidget(makeHeadingLabel(tr("Detections")));
    auto* options = new QHBoxLayout;
    addSettingChooser(*options, votingSettingName, tr("Voting"));
    addSettingChooser(*options, "view-method", tr("Views"));
    layout->addLayout(options);
    layout->addLayout(row);
    layout->addWidget(m_table);
    layout->addWidget(m_falseNegatives);
    layout->addWidget(m_note);

    connect(m_threshold, &QSlider::valueChanged, this, [this](int value) {
        m_session.getModelState().setThreshold(static_cast<double>(value) / thresholdSteps);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& added) {
                if (!added.isEmpty()) {
                    m_inspection.select(m_inspection.getShownRanks()[added.first().top()]);
                }
            });
    connect(m_table, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        Q_EMIT zoomRequested(m_inspection.getDetections()[m_inspection.getShownRanks()[index.row()]].box);
    });
    connect(&m_session.getModelState(), &ModelState::thresholdChanged, this, &DetectionPanel::showThreshold);
    connect(&m_inspection, &InspectionState::selectionChanged, this, &DetectionPanel::showSelection);
    connect(&m_inspection, &InspectionState::diagnosesChanged, this, &DetectionPanel::showFalseNegatives);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &DetectionPanel::showHint);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &DetectionPanel::showFalseNegatives);
    connect(m_falseNegatives, &QComboBox::activated, this, [this] {
        m_inspection.selectFalseNegative(m_falseNegatives->currentData().value<std::size_t>());
    });
    connect(&session.getJobs(), &JobRunner::changed, this, &DetectionPanel::showHint);
    showThreshold();
    showHint();
}

/// A chooser for a detection setting that concerns views. It is shown if the back end has the setting and the
/// model has views.
void DetectionPanel::addSettingChooser(QHBoxLayout& row, const char* name, const QString& label)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    QLabel* title = makePlainLabel(label);
    row.addWidget(title);
    row.addWidget(box, 1);
    title->hide();
    box->hide();

    const ModelState& modelState = m_session.getModelState();
    connect(&modelState, &ModelState::modelChanged, box, [=, &modelState] {
        const Detector* detector = modelState.getDetector();
        const SettingSpec* spec = detector ? findSettingSpec(detector->getSettings().backend, name) : nullptr;
        const bool isAvailable = spec && !modelState.getViewNames().empty();
        title->setVisible(isAvailable);
        box->setVisible(isAvailable);
        box->clear();
        if (isAvailable) {
            for (const std::string& choice : spec->choices) {
                box->addItem(toQString(choice));
            }
            box->setCurrentIndex(static_cast<int>(spec->getValue(detector->getSettings())));
            box->setToolTip(translateMessage(spec->help));
        }
    });
    connect(box, &QComboBox::textActivated, this, [this, name](const QString& choice) {
        Settings settings = m_session.getModelState().getDetector()->getSettings();
        settings.values[name] = choice.toStdString();
        m_session.setDetectionSettings(settings);
    });
}

Table DetectionPanel::getTable() const
{
    Table table{{}, {{"filename", "score", "xmin", "ymin", "xmax", "ymax", "view", "result", "class"}}};
    const ModelState& modelState = m_session.getModelState();
    if (!modelState.getModel()) {
        return table;
    }
    AttributeKinds attributes;
    for (const ModelClass& modelClass : modelState.getModel()->classes) {
        attributes.insert(modelClass.attributes.begin(), modelClass.attributes.end());
    }
    for (const auto& attribute : attributes) {
        table.rows.front().append(toQString(attribute.first));
    }

    const auto addImage = [&](const ImageDetections& image) {
        const Dataset& dataset = *m_session.getDatasetState().getData().dataset;
        const std::span<const ScoredBox> boxes = selectAboveThreshold(image.boxes, modelState.getThreshold());
        const ImageMatches matches = matchImage(
            dataset, image.image, boxes, modelState.getModel()->getClassNames(), modelState.getProtocol());
        for (std::size_t rank = 0; rank < boxes.size(); ++rank) {
            if (!modelState.isClassShown(boxes[rank].className)) {
                continue;
            }
            const Estimate& estimate = image.estimates[rank];
            QStringList& row = table.rows.emplace_back(
                QStringList{toQString(dataset.images[image.image].name), formatFixed(boxes[rank].score, 4)} +
                formatCorners(boxes[rank].box) +
                QStringList{toQString(estimate.view), MatchStyle::fromStatus(matches.matches[rank]).word,
                            toQString(modelState.getLabelClass(boxes[rank].className))});
            for (const auto& attribute : attributes) {
                const auto value = estimate.attributes.find(attribute.first);
                row.append(value == estimate.attributes.end() ? QString() : QString::number(value->second));
            }
        }
    };
    if (const DetectionSet* set = m_session.getEvaluations().getCurrentSet()) {
        for (const ImageDetections& image : *set->images) {
            if (std::ranges::binary_search(set->data.images, image.image)) {
                addImage(image);
            }
        }
    } else if (const auto& result = m_inspection.getBaseResult()) {
        addImage(result->summary);
    }
    return table;
}

void DetectionPanel::showThreshold()
{
    const QSignalBlocker blocker(m_threshold);
    m_threshold->setValue(
        qRound(std::clamp(m_session.getModelState().getThreshold(), 0.0, 1.0) * thresholdSteps));
    m_thresholdText->setText(QString::number(m_session.getModelState().getThreshold(), 'f', 2));
}

void DetectionPanel::showFalseNegatives()
{
    m_falseNegatives->clear();
    const std::vector<Object>& groundTruth = m_inspection.getGroundTruth();
    for (std::size_t i = 0; i < groundTruth.size(); ++i) {
        if (!m_inspection.isFalseNegative(i)) {
            continue;
        }
        QString text = tr("%1×%2")
                           .arg(qRound(groundTruth[i].box.getWidth()))
                           .arg(qRound(groundTruth[i].box.getHeight()));
        if (m_inspection.hasMultipleClasses()) {
            text.prepend(toQString(groundTruth[i].className) + u' ');
        }
        if (const FalseNegativeDiagnosis* diagnosis = m_inspection.getDiagnosis(i)) {
            text = tr("%1: %2").arg(text, formatFalseNegativeCause(diagnosis->cause));
        }
        m_falseNegatives->addItem(text, QVariant::fromValue(i));
    }
    m_falseNegatives->setPlaceholderText(
        tr("%n false negative(s): see why", nullptr, m_falseNegatives->count()));
    m_falseNegatives->setVisible(m_falseNegatives->count() > 0);
    showSelection();
}

void DetectionPanel::showSelection()
{
    m_falseNegatives->setCurrentIndex(
        m_inspection.getSelectedFalseNegative()
            ? m_falseNegatives->findData(QVariant::fromValue(*m_inspection.getSelectedFalseNegative()))
            : -1);
    const std::vector<std::size_t>& ranks = m_inspection.getShownRanks();
    if (const auto selected = std::ranges::find(ranks, m_inspection.getSelection().value_or(SIZE_MAX));
        selected != ranks.end()) {
        m_table->setCurrentIndex(m_model.index(static_cast<int>(selected - ranks.begin()), 0));
    } else {
        m_table->selectionModel()->clear();
    }
}

void DetectionPanel::showHint()
{
    const ModelState& modelState = m_session.getModelState();
    m_table->setColumnHidden(DetectionTableModel::ClassColumn, !modelState.hasMultipleClasses());
    m_table->setColumnHidden(DetectionTableModel::ViewColumn, modelState.getViewNames().empty());
    const auto& result = m_inspection.getResult();
    if (!modelState.getModel()) {
        m_table->setHint(m_session.getTrainingJobs().isRunning()
                             ? tr("Training. You can browse the images meanwhile.")
                             : tr("Press Train, or open a model, to see detections."));
    } else if (std::ranges::none_of(modelState.getModel()->classes, [&](const ModelClass& modelClass) {
                   return modelState.isClassShown(modelClass.name);
               })) {
        m_table->setHint(tr("The model lacks the chosen class. Press Train, or choose All classes."));
    } else if (result) {
        m_table->setHint(result->result.detections.empty()
                             ? tr("Nothing was detected in this image.")
                             : tr("Nothing scores above the threshold. Lower it to see weaker candidates."));
    } else {
        m_table->setHint(m_session.isDetecting() ? tr("Detecting…")
                                                 : tr("Choose an image and press Detect."));
    }
    m_note->setText(tr("The model was trained on this image, so it does better here than on new ones."));
    m_note->setVisible(result && result->summary.trainedOn);
}

} // namespace houghlens
