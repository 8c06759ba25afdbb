#pragma once

#include "engine/workflows/dataset_statistics.h"

#include <QJsonObject>

namespace houghlens {

/// `runDescriptions` are listed before the diagnostics.
QString formatDatasetStatistics(const DatasetStatistics& statistics, const Dataset& dataset,
                                const QStringList& runDescriptions);
QJsonObject serializeDatasetStatistics(const DatasetStatistics& statistics, const Dataset& dataset);

} // namespace houghlens
