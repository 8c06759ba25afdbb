#pragma once

#include "engine/workflows/evaluate.h"
#include "engine/workflows/sharing.h"
#include "ui/report/bar_chart.h"
#include "ui/report/line_chart.h"
#include "ui/report/matrix_chart.h"
#include "ui/report/report.h"

// The charts and tables that the window and the reports share.
namespace houghlens {

QString getOutcomeName(OutcomeKind kind);
QString formatOcclusion(Occlusion level);

/// Such as "AP 0.652", or "recall at equal error 0.985".
QString formatMetric(const PrecisionRecall& score, Protocol protocol);
/// Such as "mean AP 0.652"; for a single class, the same as formatMetric().
QString formatMeanMetric(const Evaluation& evaluation);

std::shared_ptr<LineChart> makePrecisionRecallChart(const QString& className, Protocol protocol);
void addCurve(LineChart& chart, const QString& name, const PrecisionRecall& score, Protocol protocol);
/// With a curve for each class that has objects, or for the 20 with the most.
std::shared_ptr<LineChart> makePrecisionRecallChart(const Evaluation& evaluation);

std::shared_ptr<MatrixChart> makeConfusionChart(const ViewConfusion& confusion, const QString& title);
std::shared_ptr<MatrixChart> makeClassConfusionChart(const ClassConfusion& confusion);
std::shared_ptr<MatrixChart> makeSharingChart(const Sharing& sharing);
/// Recall, and view accuracy if there are views, for each group.
std::shared_ptr<BarChart> makeRecallChart(const QString& title, const QString& groupTitle,
                                          const std::vector<std::pair<QString, RecallCounts>>& groups);
/// Null if no object has an occlusion level.
std::shared_ptr<BarChart> makeOcclusionChart(const Outcomes& outcomes, double threshold);

/// A row for each class: its metric, object count, threshold and count error.
Table makeClassTable(const Evaluation& evaluation, const ClassThresholds& thresholds);
/// The counts of the matrix.
Table makeClassConfusionTable(const ClassConfusion& confusion);
/// A row for each of the outcomes at `indices`.
Table makeOutcomeTable(const Outcomes& outcomes, const std::vector<std::size_t>& indices,
                       const Dataset& dataset, double threshold);

/// What to label for a chart that cannot be drawn.
QString getNoViewsHint();
QString getNoOcclusionHint();

} // namespace houghlens
