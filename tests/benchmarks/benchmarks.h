#pragma once

#include "engine/workflows/train.h"

#include <benchmark/benchmark.h>

// The benchmarks run on the VOC cars if HOUGHLENS_DATA is set, and on the demo otherwise.
namespace houghlens {

QString getBenchmarkDirectory();
DataPart getBenchmarkData(Purpose purpose);

/// Trained on first use. With HOUGHLENS_MODELS naming a directory, it is kept there for later runs.
QString getBenchmarkModelFile(const QString& preset);
std::shared_ptr<const Model> getBenchmarkModel(const QString& preset);

/// A directory with labelled photos of 4000 x 3000 pixels, each a mosaic of test images.
QString getLargePhotos();

/// Wall-clock milliseconds.
void inMilliseconds(benchmark::internal::Benchmark* benchmark);

} // namespace houghlens
