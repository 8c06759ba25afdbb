#pragma once

#include "engine/workflows/evaluate.h"
#include "ui/report/report.h"

#include <QJsonObject>

// `threshold` is passed to Evaluation::getThresholds().
namespace houghlens {

Report makeEvaluationReport(const Evaluation& evaluation, const DataPart& data,
                            std::optional<double> threshold);
QJsonObject serializeEvaluation(const Evaluation& evaluation, const DataPart& data,
                                std::optional<double> threshold);

} // namespace houghlens
