#include "ui/workspaces/runs/run_comparison.h"

#include "engine/io/messages.h"
#include "ui/canvas/box_painting.h"
#include "ui/common/plain_text.h"
#include "ui/report/result_charts.h"

#include <QBoxLayout>

namespace houghlens {
namespace {

/// A detection set's boxes in the shown image, and its false negatives.
class DetectionSetLayer : public Layer {
public:
    DetectionSetLayer(const InspectionState& inspection, std::function<const DetectionSet*()> getSet,
                      QObject* parent)
        : Layer(inspection, parent), m_getSet(std::move(getSet))
    {
    }

    void paint(QPainter& painter, const QTransform& view) override
    {
        const DetectionSet* set = m_getSet();
        const std::optional<std::size_t> image = getInspection().getImage().index;
        if (!set || !image) {
            return;
        }
        const auto detections = std::ranges::find(*set->images, *image, &ImageDetections::image);
        if (detections == set->images->end()) {
            return;
        }
        const ModelState& modelState = getInspection().getModelState();
        const std::span<const ScoredBox> boxes =
            selectAboveThreshold(detections->boxes, modelState.getThreshold());
        const ImageMatches matches =
            matchImage(*set->data.dataset, *image, boxes, set->classNames, modelState.getProtocol());
        const bool showsClass = set->classNames.size() > 1;
        for (std::size_t i = 0; i < matches.groundTruth.size(); ++i) {
            if (modelState.isClassShown(set->classNames[matches.objectClassIndices[i]])) {
                paintGroundTruth(painter, view, matches.groundTruth[i],
                                 {.showsClass = showsClass && matches.truePositiveRanks[i] >= boxes.size(),
                                  .isFalseNegative = matches.isFalseNegative(i, boxes.size())});
            }
        }
        for (std::size_t i = boxes.size(); i-- > 0;) {
            if (modelState.isClassShown(boxes[i].className)) {
                paintDetection(painter, view, boxes[i], matches.matches[i],
                               {showsClass ? toQString(boxes[i].className) : QString()}, false);
            }
        }
    }

private:
    std::function<const DetectionSet*()> m_getSet;
};

/// Names the compared classes if they are fewer than `totalClassCount`.
QString formatComparedScore(const Evaluation& evaluation, std::size_t totalClassCount)
{
    QString text = formatMeanMetric(evaluation);
    if (evaluation.classes.size() < totalClassCount) {
        std::vector<std::string> classNames;
        std::ranges::transform(evaluation.classes, std::back_inserter(classNames),
                               &ClassEvaluation::className);
        text = RunComparison::tr("%1 for %2").arg(text, toQString(joinWithCommas(classNames)));
    }
    return evaluation.trainingImageCount > 0 ? RunComparison::tr("%1, on training images").arg(text) : text;
}

} // namespace

RunComparison::RunComparison(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_kinds(new QTabBar), m_grid(new CropGrid("changes", {104, 68}))
{
    m_kinds->setObjectName("changeKinds");
    m_kinds->setAccessibleName(tr("Kind of change"));
    m_kinds->setDrawBase(false);
    m_kinds->setExpanding(false);
    for (const QString& help :
         {tr("Errors of the first run that the second does not make"),
          tr("Errors that only the second run makes"), tr("Errors that both runs make")}) {
        m_kinds->setTabToolTip(m_kinds->addTab({}), help);
    }
    m_grid->setAccessibleName(tr("Changed errors"));
    m_grid->setWrapping(false);
    m_grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_grid->setFixedHeight(m_grid->iconSize().height() + fontMetrics().height() + 28);

    auto* canvases = new QHBoxLayout;
    canvases->setSpacing(6);
    canvases->addLayout(makeSide(0, "before", tr("Before")), 1);
    canvases->addLayout(makeSide(1, "after", tr("After")), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(canvases, 1);
    layout->addSpacing(4);
    layout->addWidget(m_kinds);
    layout->addWidget(m_grid);

    connect(m_kinds, &QTabBar::currentChanged, this, &RunComparison::showChanges);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) {
                    const Crop& crop = m_grid->getCrops().getCrop(index.row());
                    m_session.showImage(crop.location->image, [this, box = crop.location->box] {
                        getCanvas().zoomTo(box.scaleBy(1.3));
                    });
                }
            });
    connect(m_grid, &CropGrid::activated, this, [this](const QModelIndex& index) {
        const Crop& crop = m_grid->getCrops().getCrop(index.row());
        m_session.reveal(*crop.location, false);
    });
    connect(&session.getRunLog(), &RunLog::changed, this, &RunComparison::listRuns);
    connect(&session.getEvaluations(), &EvaluationState::setsChanged, this, &RunComparison::compareRuns);
    connect(&session.getModelState(), &ModelState::thresholdChanged, this, &RunComparison::compareRuns);
    connect(&session.getDatasetState(), &DatasetState::dataChanged, this, &RunComparison::startDetection,
            Qt::QueuedConnection);
    showChanges();
}

QLayout* RunComparison::makeSide(std::size_t index, const char* name, const QString& title)
{
    const Side side =
        m_sides.at(index) = {new QComboBox, makePlainLabel(), new Canvas(m_session.getInspection())};
    side.chooser->setObjectName(name);
    side.chooser->setAccessibleName(title);
    side.chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    side.score->setObjectName(QString(name) + "Score");
    side.score->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    side.canvas->setObjectName(QString(name) + "Canvas");
    side.canvas->addLayer(*new DetectionSetLayer(
        m_session.getInspection(), [this, index] { return getSet(index); }, this));
    connect(side.chooser, &QComboBox::activated, this, &RunComparison::startDetection);
    connect(side.canvas, &Canvas::moved, this, [this, index] {
        m_sides.at(1 - index).canvas->setViewpoint(m_sides.at(index).canvas->getChosenViewpoint());
    });
    auto* headerRow = new QHBoxLayout;
    headerRow->addWidget(makeHeadingLabel(title));
    headerRow->addWidget(side.chooser, 1);
    auto* column = new QVBoxLayout;
    column->addLayout(headerRow);
    column->addWidget(side.score);
    column->addWidget(side.canvas);
    return column;
}

const DetectionSet* RunComparison::getSet(std::size_t side) const
{
    return m_session.getEvaluations().findRunSet(m_sides.at(side).chooser->currentData().toInt());
}

void RunComparison::listRuns()
{
    const std::vector<TrainingRun>& runs = m_session.getRunLog().getRuns();
    // By default, the latest run is compared with the latest earlier one that shares a class with it.
    const auto sharesClass = [&](const TrainingRun& run) {
        return std::ranges::find_first_of(run.record.classNames, runs.back().record.classNames) !=
               run.record.classNames.end();
    };
    const int lastIndex = static_cast<int>(runs.size()) - 1;
    int earlierIndex = lastIndex - 1;
    while (earlierIndex >= 0 && !sharesClass(runs[earlierIndex])) {
        --earlierIndex;
    }
    const std::array defaultIndices = {earlierIndex >= 0 ? earlierIndex : std::max(0, lastIndex - 1),
                                       lastIndex};
    for (std::size_t i = 0; i < m_sides.size(); ++i) {
        QComboBox& box = *m_sides.at(i).chooser;
        const QVariant chosen = box.count() == std::ssize(runs) ? box.currentData() : QVariant();
        box.clear();
        for (const TrainingRun& run : runs) {
            box.addItem(tr("%1: %2 (%3)")
                            .arg(RunLog::formatRunName(run.number),
                                 toQString(joinWithCommas(run.record.classNames)), toQString(run.options)),
                        run.number);
        }
        box.setCurrentIndex(box.findData(chosen) >= 0 ? box.findData(chosen) : defaultIndices.at(i));
    }
    startDetection();
}

void RunComparison::showEvent(QShowEvent* /*event*/)
{
    startDetection();
}

void RunComparison::startDetection()
{
    if (isVisible() && m_sides[0].chooser->count() > 0) {
        m_session.getEvaluations().detectWithRuns(
            {m_sides[0].chooser->currentData().toInt(), m_sides[1].chooser->currentData().toInt()});
    }
    compareRuns();
}

void RunComparison::compareRuns()
{
    if (!isVisible()) {
        return;
    }
    const bool hasTwoRuns = m_sides[0].chooser->count() > 1;
    QString hint = hasTwoRuns
                       ? tr("Applying both models to the listed split…")
                       : tr("Change the labels or the options and train again, to see here what changed.");
    std::array<std::shared_ptr<const Evaluation>, 2> evaluations;
    for (std::size_t i = 0; i < m_sides.size(); ++i) {
        const DetectionSet* set = getSet(i);
        evaluations.at(i) = set ? set->evaluation : nullptr;
        hint = set && !set->errorMessage.isEmpty() ? set->errorMessage : hint;
    }

    // Only the classes that both runs have are comparable.
    const bool areScored = evaluations[0] && evaluations[1];
    const auto isCompared = [&](const std::string& className) {
        return areScored && m_session.getDatasetState().isClassShown(className) &&
               evaluations[0]->findClassEvaluation(className) &&
               evaluations[1]->findClassEvaluation(className);
    };
    const std::array compared = {selectClasses(evaluations[0], isCompared),
                                 selectClasses(evaluations[1], isCompared)};
    for (std::size_t i = 0; i < m_sides.size(); ++i) {
        m_sides.at(i).score->setText(
            compared.at(i) ? formatComparedScore(*compared.at(i), evaluations.at(i)->classes.size())
                           : QString());
        m_sides.at(i).canvas->update();
    }
    const bool areComparable = hasTwoRuns && compared[0] && compared[1];
    m_grid->setHint(areComparable             ? tr("There are none at this threshold.")
                    : hasTwoRuns && areScored ? tr("These runs have none of the chosen classes in common.")
                                              : hint);

    const ComparisonInput input{evaluations, m_session.getModelState().getThreshold(),
                                m_session.getDatasetState().getClassFilter()};
    if (input != m_comparedInput) {
        m_comparedInput = input;
        m_changes = areComparable
                        ? compareErrors(compared[0]->outcomes, compared[1]->outcomes, input.threshold)
                        : std::vector<ChangedError>();
        showChanges();
    }
}

void RunComparison::showChanges()
{
    const QStringList titles = {tr("Fixed (%1)"), tr("New (%1)"), tr("Unchanged (%1)")};
    for (int tab = 0; tab < m_kinds->count(); ++tab) {
        m_kinds->setTabText(tab, titles[tab].arg(std::ranges::count(m_changes, static_cast<Change>(tab),
                                                                    &ChangedError::change)));
    }
    std::vector<ChangedError> shown = m_changes;
    std::erase_if(shown, [&](const ChangedError& error) {
        return static_cast<int>(error.change) != m_kinds->currentIndex();
    });
    m_grid->getCrops().setCrops(shown.size(), [shown, dataset = m_session.getDatasetState().getData().dataset,
                                               threshold = m_comparedInput.threshold](std::size_t row) {
        return Crop::fromOutcome(dataset, shown[row].outcome, threshold);
    });
}

} // namespace houghlens
