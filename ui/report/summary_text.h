#pragma once

#include "engine/workflows/export_labels.h"
#include "engine/workflows/train.h"
#include "engine/workflows/training_runs.h"
#include "engine/workflows/update.h"
#include "engine/workflows/write_back.h"

// Short summaries of what a workflow did.
namespace houghlens {

QString formatTrainingSummary(const TrainResult& result);
/// A table with a row per class.
QString formatCrossValidation(const TrainResult& result);
QString formatUpdateSummary(const UpdateResult& result);
QString formatSkippedImages(std::size_t count);
QString formatExportSummary(const ExportSummary& summary, const QString& target);
QString formatRun(const TrainingRun& run);
QString formatTrainedOnWarning(std::size_t trainingImageCount);

QString formatWriteBackSummary(const WriteBackSummary& summary);

} // namespace houghlens
