#include "ui/workspaces/evaluate/evaluate_workspace.h"

#include "engine/io/messages.h"
#include "ui/common/plain_text.h"
#include "ui/report/result_charts.h"
#include "ui/report/summary_text.h"
#include "ui/widgets/export_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <numeric>

namespace houghlens {

EvaluateWorkspace::EvaluateWorkspace(Session& session, QWidget* parent)
    : DetectionSetWorkspace(session, parent),
      m_curves(new ChartView("precision-recall", tr("Precision and recall"))),
      m_confusionView(new ChartView("class-confusion", tr("Class confusion"))), m_summary(new QTreeWidget),
      m_note(makePlainLabel()), m_outcomes(new OutcomeBrowser(session))
{
    auto* top = new QSplitter;
    top->setObjectName("curveSplitter");
    top->addWidget(m_curves);
    top->addWidget(m_confusionView);
    top->addWidget(makeSummary());
    top->setSizes({560, 400, 380});
    m_confusionView->hide();
    auto* split = new QSplitter(Qt::Vertical);
    split->setObjectName("evaluateSplitter");
    split->addWidget(top);
    split->addWidget(m_outcomes);
    split->setSizes({400, 380});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 6, 0);
    layout->addWidget(split);

    connect(m_curves, &ChartView::valuesPicked, this, &EvaluateWorkspace::setThresholdFromCurve);
    connect(m_confusionView, &ChartView::cellPicked, this, &EvaluateWorkspace::showConfusionCell);
    connect(m_outcomes, &OutcomeBrowser::filtersApplied, this,
            [this] { m_confusionView->setMarkedCell(std::nullopt); });
}

void EvaluateWorkspace::setThresholdFromCurve(QPointF recallAndPrecision)
{
    const auto evaluation = getEvaluation();
    if (!evaluation) {
        return;
    }
    std::optional<double> threshold;
    double minDistance = std::numeric_limits<double>::infinity();
    for (const ClassEvaluation& classEvaluation : evaluation->classes) {
        for (const CurvePoint& point : classEvaluation.score.curve) {
            const double distance =
                std::hypot(point.recall - recallAndPrecision.x(), point.precision - recallAndPrecision.y());
            if (distance < minDistance) {
                minDistance = distance;
                threshold = point.score;
            }
        }
    }
    if (threshold) {
        getSession().getModelState().setThreshold(*threshold);
    }
}

QWidget* EvaluateWorkspace::makeSummary()
{
    auto* rule = new QComboBox;
    rule->setObjectName("protocol");
    rule->setAccessibleName(tr("Protocol"));
    rule->addItems(getProtocolNames());
    auto* save = new QToolButton;
    save->setText(tr("Export…"));
    auto* add = new QPushButton(tr("Add a Results File…"));
    add->setToolTip(tr("Compare with another detector's COCO or MOT results for this split"));
    auto* remove = new QPushButton(tr("Remove Other Results"));
    m_summary->setObjectName("summary");
    m_summary->setAccessibleName(tr("Scores"));
    m_summary->setColumnCount(2);
    m_summary->setHeaderHidden(true);
    m_summary->setRootIsDecorated(false);
    m_summary->setSelectionMode(QAbstractItemView::NoSelection);
    m_summary->header()->setStretchLastSection(false);
    m_summary->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_summary->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_summary->setTextElideMode(Qt::ElideMiddle);
    m_note->setWordWrap(true);

    EvaluationState& results = getSession().getEvaluations();
    connect(rule, &QComboBox::textActivated, this,
            [this](const QString& name) { getSession().getModelState().setProtocol(parseProtocol(name)); });
    auto* includesTraining = new QCheckBox(tr("Include training images"));
    includesTraining->setObjectName("includeTraining");
    connect(includesTraining, &QCheckBox::toggled, this, [&results](bool isChecked) {
        results.setTrainingImagePolicy(isChecked ? TrainingImagePolicy::Include
                                                 : TrainingImagePolicy::Exclude);
    });
    connect(save, &QToolButton::clicked, this, [this] { exportTable(this, "scores", getSummaryTable()); });
    connect(remove, &QPushButton::clicked, &results, &EvaluationState::removeOtherSets);
    connect(add, &QPushButton::clicked, this, [this, &results] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Add a Results File"), {},
                                                          tr("COCO or MOT results (*.json *.txt)"));
        if (!path.isEmpty() && getSession().getDatasetState().getData().dataset) {
            results.importResultsFile(path);
        }
    });

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 0, 0, 0);
    auto* headerRow = new QHBoxLayout;
    headerRow->addWidget(makePlainLabel(rule->accessibleName()));
    headerRow->addWidget(rule);
    headerRow->addWidget(includesTraining);
    headerRow->addStretch();
    headerRow->addWidget(save);
    auto* footerRow = new QHBoxLayout;
    footerRow->addWidget(add);
    footerRow->addWidget(remove);
    layout->addLayout(headerRow);
    layout->addWidget(m_summary);
    layout->addWidget(m_note);
    layout->addLayout(footerRow);
    return panel;
}

Table EvaluateWorkspace::getSummaryTable() const
{
    Table table{{}, {{tr("measure"), tr("value")}}};
    const auto evaluation = getEvaluation();
    if (!evaluation) {
        return table;
    }
    const auto addRow = [&](const QString& name, const QString& value) {
        table.rows.push_back({name, value});
    };
    const bool hasMultipleClasses = evaluation->classes.size() > 1;
    const QString metricName =
        evaluation->protocol == Protocol::Uiuc ? tr("Recall at equal error") : tr("Average precision");
    addRow(hasMultipleClasses ? tr("%1, mean").arg(metricName) : metricName,
           formatFixed(evaluation->computeMeanMetric()));
    std::size_t objectCount = 0;
    for (const auto& [className, score] : evaluation->classes) {
        objectCount += score.objectCount;
        if (hasMultipleClasses && score.objectCount > 0) {
            addRow(tr("%1, %2").arg(metricName, toQString(className)), formatFixed(score.metric));
        }
    }

    const double threshold = getSession().getModelState().getThreshold();
    const OutcomeCounts counts = countOutcomes(evaluation->outcomes, threshold);
    const auto truePositiveCount =
        static_cast<double>(counts.at(static_cast<std::size_t>(OutcomeKind::TruePositive)));
    const double detectionCount =
        std::accumulate(counts.begin(), counts.begin() + static_cast<int>(OutcomeKind::FalseNegative), 0.0);
    addRow(tr("Images"), QString::number(evaluation->imageCount));
    if (evaluation->excludedTrainingImageCount > 0) {
        addRow(tr("Training images left out"), QString::number(evaluation->excludedTrainingImageCount));
    }
    addRow(tr("Objects"), QString::number(objectCount));
    addRow(tr("Threshold"), formatFixed(threshold, 2));
    addRow(tr("Precision"), detectionCount > 0 ? formatFixed(truePositiveCount / detectionCount) : QString());
    addRow(tr("Recall"), formatFixed(truePositiveCount / static_cast<double>(objectCount)));
    const std::vector<CountError> countErrors =
        evaluation->computeCountErrors(evaluation->getThresholds(threshold));
    for (std::size_t i = 0; i < countErrors.size(); ++i) {
        addRow(tr("Count error, %1").arg(toQString(evaluation->classes[i].className)),
               formatFixed(countErrors[i].meanAbsolute, 2));
    }
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        addRow(tr("Result: %1").arg(getOutcomeName(static_cast<OutcomeKind>(kind))),
               QString::number(counts.at(kind)));
    }
    const EvaluationState& evaluations = getSession().getEvaluations();
    for (const DetectionSet* set : evaluations.getShownSets()) {
        const auto other = evaluations.getShownEvaluation(set);
        if (hasMultipleClasses && other && set != evaluations.getCurrentSet()) {
            addRow(tr("%1, %n class(es)", nullptr, static_cast<int>(other->classes.size())).arg(set->name),
                   formatMeanMetric(*other));
        }
    }
    for (const auto& [name, error] : computeAttributeErrors(
             evaluation->outcomes, getSession().getDatasetState().getData().dataset->attributeKinds,
             threshold)) {
        addRow(tr("Median error of %1").arg(toQString(name)), formatFixed(error.median, 2));
    }
    return table;
}

void EvaluateWorkspace::showSummary()
{
    m_summary->clear();
    const Table table = getSummaryTable();
    for (const QStringList& row : std::span(table.rows).subspan(1)) {
        (new QTreeWidgetItem(m_summary, row))->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    const auto current = getEvaluation();
    m_note->setText(current && current->trainingImageCount > 0
                        ? formatTrainedOnWarning(current->trainingImageCount)
                        : tr("Click the curve to set the threshold, and a crop to inspect it."));
}

void EvaluateWorkspace::showCurves()
{
    const EvaluationState& evaluations = getSession().getEvaluations();
    std::vector<std::pair<const DetectionSet*, std::shared_ptr<const Evaluation>>> scoredSets;

    for (const DetectionSet* set : evaluations.getShownSets()) {
        if (const auto evaluation = evaluations.getShownEvaluation(set)) {
            scoredSets.emplace_back(set, evaluation);
        }
    }
    m_curves->setHint(getNoEvaluationHint());
    if (scoredSets.empty()) {
        return;
    }

    // Several classes get a curve each, of the current set. Sets are compared one class at a time.
    const auto current = getEvaluation();
    const auto reference = current ? current : scoredSets.back().second;
    if (reference->classes.size() > 1) {
        m_curves->setChart(makePrecisionRecallChart(*reference));
        return;
    }
    const std::string& className = reference->classes.front().className;
    const auto chart = makePrecisionRecallChart(toQString(className), reference->protocol);
    for (const auto& [set, evaluation] : scoredSets) {
        if (const ClassEvaluation* classEvaluation = evaluation->findClassEvaluation(className)) {
            addCurve(*chart,
                     evaluation->trainingImageCount > 0 ? tr("%1, on training images").arg(set->name)
                                                        : set->name,
                     classEvaluation->score, evaluation->protocol);
        }
    }
    if (current) {
        const CurvePoint point =
            current->classes.front().score.findPointAtThreshold(getSession().getModelState().getThreshold());
        chart->setMarker({point.recall, point.precision});
    }
    m_curves->setChart(chart);
}

void EvaluateWorkspace::showClassConfusion()
{
    const auto evaluation = getEvaluation();
    const bool hasMultipleClasses = evaluation && evaluation->classes.size() > 1;
    m_confusion =
        hasMultipleClasses
            ? computeClassConfusion(evaluation->outcomes,
                                    evaluation->getThresholds(getSession().getModelState().getThreshold()))
            : ClassConfusion();
    m_confusionView->setChart(hasMultipleClasses ? makeClassConfusionChart(m_confusion) : nullptr);
    m_confusionView->setVisible(hasMultipleClasses);
}

void EvaluateWorkspace::showConfusionCell(QPoint cell)
{
    m_outcomes->showOutcomes(m_confusion.cells[cell.y()][cell.x()]);
}

void EvaluateWorkspace::refresh()
{
    showCurves();
    showClassConfusion();
    showSummary();
    m_outcomes->setEvaluation(getEvaluation(), getNoEvaluationHint());
}

} // namespace houghlens
