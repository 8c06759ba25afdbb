#pragma once

#include "engine/core/context.h"

#include <QString>

namespace houghlens {

struct DemoSize {
    std::size_t trainingImages = 120;
    std::size_t testImages = 40;
};

/// Writes the synthetic data set: images, train.csv, test.csv and a note on what it is. It throws an
/// Error instead of replacing a file that differs.
void writeDemo(const QString& directory, const DemoSize& size = {}, const Context& context = {});

/// Whether writeDemo() has finished in this directory.
bool isDemo(const QString& directory);

} // namespace houghlens
