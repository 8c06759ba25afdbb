#include "ui/report/evaluation_report.h"

#include "engine/io/messages.h"
#include "ui/report/result_charts.h"
#include "ui/report/summary_text.h"

#include <QJsonArray>

namespace houghlens {
namespace {

/// A larger matrix is illegible as a table or a chart.
constexpr std::size_t maxReportedConfusionClassCount = 100;

/// The outcomes as they are at their classes' thresholds, so that classes can be pooled.
Outcomes applyThresholds(const Outcomes& outcomes, const ClassThresholds& thresholds)
{
    Outcomes result;
    for (const Outcome& outcome : outcomes) {
        if (const std::optional<OutcomeKind> kind = outcome.getKindAt(thresholds.at(outcome.className))) {
            result.emplace_back(outcome).kind = *kind;
        }
    }
    return result;
}

/// Only the counts of the result are set.
PrecisionRecall sumClassCounts(const Evaluation& evaluation)
{
    PrecisionRecall total;
    for (const ClassEvaluation& result : evaluation.classes) {
        total.objectCount += result.score.objectCount;
        total.truePositiveCount += result.score.truePositiveCount;
        total.falsePositiveCount += result.score.falsePositiveCount;
    }
    return total;
}

Table makeErrorTypeTable(const Outcomes& thresholdedOutcomes, const QString& title)
{
    Table table{title, {{Engine::tr("result"), Engine::tr("count")}}};
    const OutcomeCounts counts = countOutcomes(thresholdedOutcomes, noThreshold);
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        table.rows.push_back(
            {getOutcomeName(static_cast<OutcomeKind>(kind)), QString::number(counts.at(kind))});
    }
    return table;
}

void addClassConfusion(Report& report, const Evaluation& evaluation, const ClassThresholds& thresholds)
{
    if (evaluation.classes.size() > maxReportedConfusionClassCount) {
        report.addText(Engine::tr("The class confusion matrix is shown for at most %1 classes.")
                           .arg(maxReportedConfusionClassCount));
        return;
    }
    const ClassConfusion confusion = computeClassConfusion(evaluation.outcomes, thresholds);
    report.addChart("class-confusion", makeClassConfusionChart(confusion));
    report.addTable("class-confusion", makeClassConfusionTable(confusion));
}

void addViewConfusion(Report& report, const Outcomes& outcomes)
{
    if (const ViewConfusion confusion = computeViewConfusion(outcomes, noThreshold);
        !confusion.views.empty()) {
        report.addText(Engine::tr("The view confusion of all true positives has a mean diagonal of %1.")
                           .arg(formatFixed(confusion.computeMeanDiagonal())));
        report.addChart("view-confusion",
                        makeConfusionChart(confusion, Engine::tr("Views of all true positives")));
    }
}

void addAttributeErrors(Report& report, const Outcomes& outcomes, const AttributeKinds& kinds)
{
    Table table{Engine::tr("Attribute errors of all true positives"),
                {{Engine::tr("attribute"), Engine::tr("count"), Engine::tr("mean"), Engine::tr("median")}}};
    for (const auto& [name, error] : computeAttributeErrors(outcomes, kinds, noThreshold)) {
        table.rows.push_back({toQString(name), QString::number(error.count), formatFixed(error.mean, 2),
                              formatFixed(error.median, 2)});
    }
    if (table.rows.size() > 1) {
        report.addTable("attributes", table);
    }
}

/// The keys that both a class and the pool of all classes have.
QJsonObject serializeOutcomes(const Outcomes& outcomes, const PrecisionRecall& counts,
                              const ClassThresholds& thresholds, std::optional<double> commonThreshold,
                              const AttributeKinds& kinds)
{
    constexpr std::array<const char*, outcomeKindCount> keys = {"hit",         "duplicate",  "poor_box",
                                                                "other_class", "background", "miss"};
    const OutcomeCounts kindCounts = countOutcomes(applyThresholds(outcomes, thresholds), noThreshold);
    QJsonObject errors;
    for (std::size_t kind = 0; kind < keys.size(); ++kind) {
        errors[keys.at(kind)] = static_cast<qint64>(kindCounts.at(kind));
    }
    if (commonThreshold) {
        errors["threshold"] = *commonThreshold;
    }
    QJsonObject attributes;
    for (const auto& [name, error] : computeAttributeErrors(outcomes, kinds, noThreshold)) {
        attributes[toQString(name)] = QJsonObject{
            {"count", static_cast<qint64>(error.count)}, {"mean", error.mean}, {"median", error.median}};
    }
    QJsonObject json{{"objects", static_cast<qint64>(counts.objectCount)},
                     {"hits", static_cast<qint64>(counts.truePositiveCount)},
                     {"false_detections", static_cast<qint64>(counts.falsePositiveCount)},
                     {"errors", errors},
                     {"attribute_errors", attributes}};
    if (const ViewConfusion confusion = computeViewConfusion(outcomes, noThreshold);
        !confusion.views.empty()) {
        json["view_mean_diagonal"] = confusion.computeMeanDiagonal();
    }
    return json;
}

QJsonObject serializeClassEvaluation(const Evaluation& evaluation, const ClassEvaluation& result,
                                     const ClassThresholds& thresholds, const AttributeKinds& kinds)
{
    const Outcomes outcomes = selectClassOutcomes(evaluation.outcomes, result.className);
    const double threshold = thresholds.at(result.className);
    const CountError countError = computeCountError(outcomes, threshold, evaluation.imageCount);
    QJsonObject json = serializeOutcomes(outcomes, result.score, thresholds, threshold, kinds);
    json["ap"] = result.score.metric;
    json["recall_at_equal_error"] = result.score.findEqualErrorPoint().recall;
    json["count_error"] = countError.meanAbsolute;
    json["count_bias"] = countError.meanSigned;
    if (json.contains("view_mean_diagonal")) {
        json["view_mean_diagonal_to_43_percent_recall"] =
            computeViewConfusion(outcomes, result.score.findPointAtRecall(paperViewRecall).score)
                .computeMeanDiagonal();
    }
    return json;
}

QJsonObject serializeClassConfusion(const ClassConfusion& confusion)
{
    QJsonArray classNames;
    std::ranges::transform(confusion.classNames, std::back_inserter(classNames), toQString);
    QJsonArray matrix;
    for (const auto& row : confusion.cells) {
        QJsonArray counts;
        for (const std::vector<std::size_t>& cell : row) {
            counts.append(static_cast<qint64>(cell.size()));
        }
        matrix.append(counts);
    }
    return {{"classes", classNames}, {"matrix", matrix}};
}

} // namespace

Report makeEvaluationReport(const Evaluation& evaluation, const DataPart& data,
                            std::optional<double> threshold)
{
    const bool hasOneClass = evaluation.classes.size() == 1;
    const QString subject =
        hasOneClass ? toQString(evaluation.classes.front().className)
                    : Engine::tr("%n class(es)", nullptr, static_cast<int>(evaluation.classes.size()));
    const PrecisionRecall total = sumClassCounts(evaluation);
    Report report(Engine::tr("Evaluation of %1 on %2").arg(subject, data.getTitle()));
    report.addText(
        Engine::tr(
            "%1: %2 by the %3 protocol. Objects: %5 in %6 images. True positives: %4. False positives: %7.")
            .arg(subject, formatMeanMetric(evaluation), getProtocolName(evaluation.protocol),
                 QString::number(total.truePositiveCount), QString::number(total.objectCount),
                 QString::number(evaluation.imageCount), QString::number(total.falsePositiveCount)));
    if (evaluation.trainingImageCount > 0) {
        report.addText(formatTrainedOnWarning(evaluation.trainingImageCount));
    }
    const ClassThresholds thresholds = evaluation.getThresholds(threshold);
    report.addTable("classes", makeClassTable(evaluation, thresholds));
    report.addChart("precision-recall", makePrecisionRecallChart(evaluation));

    const Outcomes thresholdedOutcomes = applyThresholds(evaluation.outcomes, thresholds);
    report.addTable(
        "error-types",
        makeErrorTypeTable(
            thresholdedOutcomes,
            hasOneClass || threshold
                ? Engine::tr("At a score of %1 or more").arg(formatFixed(thresholds.begin()->second))
                : Engine::tr("At the threshold of each class")));
    if (!hasOneClass) {
        addClassConfusion(report, evaluation, thresholds);
    }
    addViewConfusion(report, evaluation.outcomes);
    if (const auto chart = makeOcclusionChart(thresholdedOutcomes, noThreshold)) {
        report.addChart("occlusion", chart);
    }
    addAttributeErrors(report, evaluation.outcomes, data.dataset->attributeKinds);
    return report;
}

QJsonObject serializeEvaluation(const Evaluation& evaluation, const DataPart& data,
                                std::optional<double> threshold)
{
    const AttributeKinds& kinds = data.dataset->attributeKinds;
    const ClassThresholds thresholds = evaluation.getThresholds(threshold);
    QJsonObject classes;
    for (const ClassEvaluation& result : evaluation.classes) {
        if (result.score.objectCount > 0) {
            classes[toQString(result.className)] =
                serializeClassEvaluation(evaluation, result, thresholds, kinds);
        }
    }
    QJsonObject json;
    if (evaluation.classes.size() == 1) {
        json = classes.begin()->toObject();
        json["class"] = classes.begin().key();
    } else {
        json =
            serializeOutcomes(evaluation.outcomes, sumClassCounts(evaluation), thresholds, threshold, kinds);
        for (const char* key : {"recall_at_equal_error", "count_error", "count_bias"}) {
            double sum = 0;
            for (const auto& result : std::as_const(classes)) {
                sum += result.toObject().value(key).toDouble();
            }
            json[key] = sum / static_cast<double>(classes.size());
        }
    }
    json["rule"] = getProtocolName(evaluation.protocol);
    json["ap"] = evaluation.computeMeanMetric();
    json["split"] = toQString(data.split);
    json["images"] = static_cast<qint64>(evaluation.imageCount);
    json["images_left_out"] =
        QJsonObject{{"training", static_cast<qint64>(evaluation.excludedTrainingImageCount)},
                    {"not_run", static_cast<qint64>(evaluation.unprocessedImageCount)},
                    {"unreviewed", static_cast<qint64>(evaluation.unreviewedImageCount)}};
    json["training_images"] = static_cast<qint64>(evaluation.trainingImageCount);
    json["classes"] = classes;
    json["confusion"] = serializeClassConfusion(computeClassConfusion(evaluation.outcomes, thresholds));
    return json;
}

} // namespace houghlens
