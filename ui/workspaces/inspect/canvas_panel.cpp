#include "ui/workspaces/inspect/canvas_panel.h"

#include "engine/io/messages.h"
#include "ui/common/plain_text.h"
#include "ui/report/chart.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace houghlens {

CanvasPanel::CanvasPanel(InspectionState& inspection, JobRunner& jobs, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_canvas(new Canvas(m_inspection)),
      m_layers(inspection, jobs), m_switches(new QToolBar), m_tools(new QToolBar),
      m_scale(new QSlider(Qt::Horizontal)), m_scaleText(makePlainLabel()),
      m_overScales(new QCheckBox(tr("All scales"))), m_class(new QComboBox), m_view(new QComboBox)
{
    m_canvas->setObjectName("inspectCanvas");

    for (Layer* layer : m_layers.getLayers()) {
        m_canvas->addLayer(*layer);
    }
    addSwitches();
    m_tools->setOrientation(Qt::Vertical);
    m_tools->setIconSize({20, 20});

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setHorizontalSpacing(0);
    layout->setVerticalSpacing(3);
    layout->addWidget(m_switches, 0, 0, 1, 2);
    layout->addWidget(m_tools, 1, 0);
    layout->addWidget(m_canvas, 1, 1);
    layout->addLayout(makeSliders(), 2, 0, 1, 2);

    connect(m_canvas, &Canvas::clicked, this, &CanvasPanel::selectAt);
    connect(m_canvas, &Canvas::hovered, this, &CanvasPanel::showReadout);
    connect(&inspection, &InspectionState::resultChanged, this, &CanvasPanel::showVoteMap);
    connect(&inspection, &InspectionState::voteMapChanged, this, &CanvasPanel::showVoteMap);
    connect(&inspection.getModelState(), &ModelState::modelChanged, this, &CanvasPanel::showClasses);
    showClasses();
}

void CanvasPanel::addSwitches()
{
    m_switches->layout()->setSpacing(3);
    QAction* votes = addSwitch(m_layers.votes, "votes", tr("Votes"),
                               tr("Where the patches of the image vote for an object's centre"));
    addSwitch(
        m_layers.support, "support", tr("Support"),
        tr("The votes inside the circle make the selected detection. Lines lead there from the strongest "
           "patches. Drag the circle to change its radius"));
    addSwitch(m_layers.backprojection, "backprojection", tr("Backprojection"),
              tr("The bright regions voted for the selected detection. The blue "
                 "box holds the values above half the maximum"));
    QAction* secondStage = addSwitch(m_layers.secondStage, "secondStage", tr("Second Stage"),
                                     tr("What each region adds to the second stage's score of the selected "
                                        "detection: orange is positive, blue is negative"));
    secondStage->setVisible(false);
    addSwitch(m_layers.boxes, "boxes", tr("Detections"), tr("The detections above the threshold"));
    addSwitch(m_layers.groundTruth, "groundTruth", tr("Ground Truth"), tr("The labelled objects, dotted"));

    // The two heat maps cannot be read through each other.
    auto* maps = new QActionGroup(this);
    maps->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    maps->addAction(votes);
    maps->addAction(secondStage);

    auto* thresholded = new QCheckBox(tr("Thresholded"));
    thresholded->setObjectName("thresholded");
    thresholded->setToolTip(tr("Threshold the backprojection at half its maximum"));
    m_switchesEnd = m_switches->addSeparator();
    m_switches->addWidget(thresholded);
    connect(thresholded, &QCheckBox::toggled, &m_layers.backprojection, &BackprojectionLayer::setThresholded);
    connect(&m_inspection.getModelState(), &ModelState::modelChanged, this, [this, votes, secondStage] {
        const Detector* detector = m_inspection.getModelState().getDetector();
        const std::optional<SecondStage> stage =
            detector ? detector->getVoter().getSecondStage() : std::nullopt;
        if (stage) {
            secondStage->setText(translateMessage(stage->label));
        } else if (secondStage->isChecked()) {
            votes->setChecked(true);
        }
        secondStage->setVisible(stage.has_value());
    });
}

QAction* CanvasPanel::addSwitch(Layer& layer, const char* name, const QString& text, const QString& help)
{
    QAction* action = m_switches->addAction(text);
    action->setObjectName(name);
    action->setToolTip(help);
    action->setCheckable(true);
    action->setChecked(layer.isVisible());
    m_layerActions.append(action);
    action->setShortcut(
        QKeyCombination(Qt::ControlModifier, static_cast<Qt::Key>(Qt::Key_0 + m_layerActions.size())));
    connect(action, &QAction::toggled, &layer, &Layer::setVisible);
    return action;
}

void CanvasPanel::addLayerAction(QAction* action)
{
    m_layerActions.append(action);
    m_switches->insertAction(m_switchesEnd, action);
    qobject_cast<QToolButton*>(m_switches->widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
}

QLayout* CanvasPanel::makeSliders()
{
    m_scale->setObjectName("scale");
    m_scale->setAccessibleName(tr("Scale"));
    m_scale->setToolTip(tr("The size of the objects that the shown votes are for"));
    m_scale->setPageStep(1);
    m_scaleText->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 px high").arg(8888)));
    m_overScales->setObjectName("overScales");
    m_overScales->setToolTip(tr("Show the highest vote density over all scales"));
    m_view->setObjectName("voteView");
    m_view->setAccessibleName(tr("View"));
    m_view->setToolTip(tr("Show only the votes of the training examples with one view"));
    m_view->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_view, &QComboBox::activated, this,
            [this] { m_layers.votes.setView(m_view->currentData().toString().toStdString()); });
    m_class->setObjectName("voteClass");
    m_class->setAccessibleName(tr("Class of the votes"));
    m_class->setToolTip(
        tr("The class of the vote map, the probe and the patch tool. It follows the selection"));
    m_class->setMinimumContentsLength(7);
    m_class->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_class, &QComboBox::activated, &m_inspection, &InspectionState::setVoteClass);
    auto* opacity = new QSlider(Qt::Horizontal);
    opacity->setObjectName("opacity");
    opacity->setAccessibleName(tr("Opacity"));
    opacity->setRange(0, 100);
    opacity->setValue(qRound(100 * m_layers.votes.getOpacity()));

    connect(m_scale, &QSlider::valueChanged, &m_inspection, &InspectionState::setVoteLevel);
    connect(m_scale, &QSlider::actionTriggered, this, [this] { m_overScales->setChecked(false); });
    connect(m_overScales, &QCheckBox::toggled, &m_layers.votes, &VotesLayer::setOverScales);
    connect(opacity, &QSlider::valueChanged, this, [this](int percent) {
        for (Layer* layer : m_layers.getLayers()) {
            layer->setOpacity(percent / 100.0);
        }
    });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(6);
    row->addWidget(m_class);
    row->addWidget(makePlainLabel(tr("Scale")));
    row->addWidget(m_scale, 2);
    row->addWidget(m_scaleText);
    row->addWidget(m_overScales);
    row->addWidget(m_view);
    row->addSpacing(8);
    row->addWidget(makePlainLabel(tr("Opacity")));
    row->addWidget(opacity, 1);
    return row;
}

void CanvasPanel::showClasses()
{
    m_class->clear();
    if (const Model* model = m_inspection.getModelState().getModel()) {
        for (const ModelClass& modelClass : model->classes) {
            m_class->addItem(toQString(modelClass.name));
        }
    }
    m_class->setVisible(m_class->count() > 1);
    m_layers.votes.setView({});
    showVoteMap();
}

void CanvasPanel::showViews()
{
    m_view->clear();
    m_view->addItem(tr("All views"), QString());
    if (const Model* model = m_inspection.getModelState().getModel()) {
        for (const std::string& view : model->classes[m_inspection.getVoteClass()].views) {
            m_view->addItem(toQString(view), toQString(view));
        }
    }
    m_view->setCurrentIndex(std::max(0, m_view->findData(toQString(m_layers.votes.getView()))));
    m_view->setVisible(m_view->count() > 1);
}

void CanvasPanel::showVoteMap()
{
    m_class->setCurrentIndex(static_cast<int>(m_inspection.getVoteClass()));
    showViews();
    const std::shared_ptr<const VoteSpace> space = m_inspection.getVoteSpace();
    m_scale->setEnabled(space != nullptr);
    m_scaleText->clear();
    if (space) {
        const QSignalBlocker blocker(m_scale);
        m_scale->setRange(0, static_cast<int>(space->levels.size()) - 1);
        m_scale->setValue(static_cast<int>(m_inspection.getVoteLevel()));
        m_scaleText->setText(
            tr("%1 px high").arg(qRound(space->levels[m_inspection.getVoteLevel()].objectHeight)));
    }
}

void CanvasPanel::selectAt(Point point)
{
    // The smallest box under the pointer wins, so that a box inside another can be selected.
    double minArea = std::numeric_limits<double>::infinity();
    const auto isSmallestSoFar = [&](const Box& box) {
        const bool isSmallest = box.contains(point) && box.getArea() < minArea;
        minArea = isSmallest ? box.getArea() : minArea;
        return isSmallest;
    };
    std::optional<std::size_t> selectedRank;
    for (const std::size_t rank : m_inspection.getShownRanks()) {
        if (isSmallestSoFar(m_inspection.getDetections()[rank].box)) {
            selectedRank = rank;
        }
    }
    std::optional<std::size_t> falseNegative;
    const std::vector<Object>& groundTruth = m_inspection.getGroundTruth();
    for (std::size_t i = 0; m_layers.groundTruth.isVisible() && i < groundTruth.size(); ++i) {
        if (m_inspection.isFalseNegative(i) && isSmallestSoFar(groundTruth[i].box)) {
            falseNegative = i;
        }
    }
    if (falseNegative) {
        m_inspection.selectFalseNegative(*falseNegative);
    } else {
        m_inspection.select(selectedRank);
    }
}

void CanvasPanel::showReadout(std::optional<Point> point)
{
    QString text;
    if (point) {
        text = tr("x %1   y %2").arg(std::floor(point->x)).arg(std::floor(point->y));
        if (m_inspection.getResult()) {
            text += "   " + tr("vote density %1")
                                .arg(QString::number(m_layers.votes.getMap().sampleValue(*point), 'f', 3));
        }
    }
    Q_EMIT readoutChanged(text);
}

} // namespace houghlens
