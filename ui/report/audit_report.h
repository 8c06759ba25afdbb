#pragma once

#include "engine/workflows/audit.h"
#include "ui/report/chart.h"

#include <QJsonObject>

namespace houghlens {

/// Why the label is suspected, in a few words.
QString formatIssue(const LabelIssue& issue);

Table makeIssueTable(std::span<const LabelIssue> issues, const Dataset& dataset);
Table makeExampleTable(std::span<const ExampleSupport> examples, const Model& model);

/// The first `maxRowCount` rows of each of the three lists.
QString formatAudit(const Audit& audit, const Dataset& dataset, const Model& model, std::size_t maxRowCount);
QJsonObject serializeAudit(const Audit& audit, const Dataset& dataset, const Model& model);

} // namespace houghlens
