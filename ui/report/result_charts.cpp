#include "ui/report/result_charts.h"

#include "engine/io/messages.h"

namespace houghlens {
namespace {

/// With more, the legend would crowd out the plot.
constexpr std::size_t maxCurveCount = 20;

QStringList toQStringList(const std::vector<std::string>& names)
{
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), toQString);
    return list;
}

QStringList getConfusionLabels(const ClassConfusion& confusion)
{
    return toQStringList(confusion.classNames) << Engine::tr("background");
}

std::vector<std::vector<double>> computeRowShares(const ConfusionMatrix& matrix)
{
    std::vector<std::vector<double>> shares(matrix.cells.size());
    for (std::size_t row = 0; row < shares.size(); ++row) {
        for (std::size_t column = 0; column < shares.size(); ++column) {
            shares[row].push_back(matrix.getShare(row, column));
        }
    }
    return shares;
}

QString getMetricName(Protocol protocol)
{
    return protocol == Protocol::Uiuc ? Engine::tr("recall at equal error") : Engine::tr("AP");
}

} // namespace

QString getOutcomeName(OutcomeKind kind)
{
    return QStringList{Engine::tr("true positive"),      Engine::tr("duplicate"),
                       Engine::tr("localization error"), Engine::tr("wrong class"),
                       Engine::tr("background"),         Engine::tr("false negative")}
        .at(static_cast<int>(kind));
}

QString formatOcclusion(Occlusion level)
{
    switch (level) {
    case Occlusion::Unset:
        return Engine::tr("unset");
    case Occlusion::None:
        return Engine::tr("none");
    case Occlusion::Partly:
        return Engine::tr("partly");
    case Occlusion::Largely:
        return Engine::tr("largely");
    case Occlusion::Occluded:
        return Engine::tr("occluded");
    default:
        return Engine::tr("%1 %").arg(toQString(getOcclusionName(level)));
    }
}

QString formatMetric(const PrecisionRecall& score, Protocol protocol)
{
    return getMetricName(protocol) + u' ' + formatFixed(score.metric);
}

QString formatMeanMetric(const Evaluation& evaluation)
{
    const QString text =
        getMetricName(evaluation.protocol) + u' ' + formatFixed(evaluation.computeMeanMetric());
    return evaluation.classes.size() == 1 ? text : Engine::tr("mean %1").arg(text);
}

std::shared_ptr<LineChart> makePrecisionRecallChart(const QString& className, Protocol protocol)
{
    return std::make_shared<LineChart>(
        Engine::tr("Precision and recall for %1 (%2 protocol)").arg(className, getProtocolName(protocol)),
        Engine::tr("recall"), Engine::tr("precision"), true);
}

void addCurve(LineChart& chart, const QString& name, const PrecisionRecall& score, Protocol protocol)
{
    // Between two true positives the curve is vertical, so only the ends of that segment are needed.
    QList<QPointF> points;
    for (const CurvePoint& point : score.curve) {
        if (points.size() >= 2 && points[points.size() - 2].x() == point.recall) {
            points.removeLast();
        }
        points.append({point.recall, point.precision});
    }
    chart.addSeries(Engine::tr("%1: %2").arg(name, formatMetric(score, protocol)), points);
}

std::shared_ptr<LineChart> makePrecisionRecallChart(const Evaluation& evaluation)
{
    std::vector<const ClassEvaluation*> classes;
    for (const ClassEvaluation& result : evaluation.classes) {
        if (result.score.objectCount > 0) {
            classes.push_back(&result);
        }
    }
    QString subject = classes.size() == 1 ? toQString(classes.front()->className) : Engine::tr("all classes");
    if (classes.size() > maxCurveCount) {
        std::ranges::stable_sort(classes, std::greater(),
                                 [](const ClassEvaluation* result) { return result->score.objectCount; });
        classes.resize(maxCurveCount);
        subject = Engine::tr("the %1 largest classes").arg(maxCurveCount);
    }
    auto chart = makePrecisionRecallChart(subject, evaluation.protocol);
    for (const ClassEvaluation* result : classes) {
        addCurve(*chart, toQString(result->className), result->score, evaluation.protocol);
    }
    return chart;
}

std::shared_ptr<MatrixChart> makeClassConfusionChart(const ClassConfusion& confusion)
{
    return std::make_shared<MatrixChart>(Engine::tr("Class confusion"), Engine::tr("ground truth"),
                                         Engine::tr("detected class"), getConfusionLabels(confusion),
                                         computeRowShares(confusion));
}

std::shared_ptr<MatrixChart> makeConfusionChart(const ViewConfusion& confusion, const QString& title)
{
    return std::make_shared<MatrixChart>(
        Engine::tr("%1: mean diagonal %2").arg(title, formatFixed(confusion.computeMeanDiagonal(), 2)),
        Engine::tr("labelled view"), Engine::tr("estimated view"), toQStringList(confusion.views),
        computeRowShares(confusion));
}

std::shared_ptr<MatrixChart> makeSharingChart(const Sharing& sharing)
{
    return std::make_shared<MatrixChart>(Engine::tr("Sharing of votes (leave-one-out)"),
                                         Engine::tr("detected view"), Engine::tr("voting view"),
                                         toQStringList(sharing.views), sharing.matrix);
}

std::shared_ptr<BarChart> makeRecallChart(const QString& title, const QString& groupTitle,
                                          const std::vector<std::pair<QString, RecallCounts>>& groups)
{
    const bool hasViews =
        std::ranges::any_of(groups, [](const auto& group) { return group.second.viewEstimateCount > 0; });
    auto chart = std::make_shared<BarChart>(
        title, groupTitle,
        QStringList{Engine::tr("recall"), Engine::tr("view accuracy")}.mid(0, hasViews ? 2 : 1));
    for (const auto& [name, counts] : groups) {
        std::vector<BarChart::Share> shares = {{counts.truePositiveCount, counts.objectCount},
                                               {counts.correctViewCount, counts.viewEstimateCount}};
        shares.resize(hasViews ? 2 : 1);
        chart->addGroup(name, shares);
    }
    return chart;
}

std::shared_ptr<BarChart> makeOcclusionChart(const Outcomes& outcomes, double threshold)
{
    std::vector<std::pair<QString, RecallCounts>> groups;
    for (const auto& [level, counts] : countByOcclusion(outcomes, threshold)) {
        groups.emplace_back(formatOcclusion(level), counts);
    }
    return groups.empty()
               ? nullptr
               : makeRecallChart(Engine::tr("By labelled occlusion"), Engine::tr("occlusion"), groups);
}

Table makeClassTable(const Evaluation& evaluation, const ClassThresholds& thresholds)
{
    Table table{Engine::tr("Results by class"),
                {{Engine::tr("class"), getMetricName(evaluation.protocol), Engine::tr("objects"),
                  Engine::tr("threshold"), Engine::tr("count error"), Engine::tr("count bias")}}};
    const std::vector<CountError> countErrors = evaluation.computeCountErrors(thresholds);
    for (std::size_t i = 0; i < evaluation.classes.size(); ++i) {
        const auto& [className, score] = evaluation.classes[i];
        table.rows.push_back(
            {toQString(className), score.objectCount > 0 ? formatFixed(score.metric) : QString(),
             QString::number(score.objectCount), formatFixed(thresholds.at(className)),
             formatFixed(countErrors[i].meanAbsolute, 2), formatFixed(countErrors[i].meanSigned, 2)});
    }
    return table;
}

Table makeClassConfusionTable(const ClassConfusion& confusion)
{
    const QStringList labels = getConfusionLabels(confusion);
    Table table{Engine::tr("Class confusion"),
                {QStringList(Engine::tr("ground truth") + " \\ " + Engine::tr("detected class")) + labels}};
    for (qsizetype row = 0; row < labels.size(); ++row) {
        QStringList& counts = table.rows.emplace_back(labels[row]);
        for (const std::vector<std::size_t>& cell : confusion.cells[row]) {
            counts.append(QString::number(cell.size()));
        }
    }
    return table;
}

Table makeOutcomeTable(const Outcomes& outcomes, const std::vector<std::size_t>& indices,
                       const Dataset& dataset, double threshold)
{
    Table table{Engine::tr("Detections and false negatives"),
                {{"filename", "result", "score", "xmin", "ymin", "xmax", "ymax", "estimated view",
                  "labelled view", "occlusion"}}};
    for (const std::size_t index : indices) {
        const Outcome& outcome = outcomes[index];
        const OutcomeKind kind = outcome.getKindAt(threshold).value_or(outcome.kind);
        const Object groundTruth = outcome.groundTruth.value_or(Object());
        const bool showsObject = kind == OutcomeKind::FalseNegative;
        const Box& box = showsObject ? groundTruth.box : outcome.box;
        table.rows.push_back(QStringList{toQString(dataset.images[outcome.image].name), getOutcomeName(kind),
                                         showsObject ? QString() : formatFixed(outcome.score, 4)} +
                             formatCorners(box) +
                             QStringList{showsObject ? QString() : toQString(outcome.view),
                                         toQString(groundTruth.view),
                                         toQString(getOcclusionName(groundTruth.occlusion))});
    }
    return table;
}

QString getNoViewsHint()
{
    return Engine::tr("No true positive has both a labelled and an estimated view. Label views in the "
                      "training and the test data: a view column in CSV, or pose in VOC.");
}

QString getNoOcclusionHint()
{
    return Engine::tr("No object has an occlusion level. Label it in an occlusion column in CSV, or use "
                      "KITTI's or MOT's labels.");
}

} // namespace houghlens
