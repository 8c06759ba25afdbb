#pragma once

#include "engine/workflows/selection.h"

#include <QStringList>

namespace houghlens {

QStringList getExportFormats();

/// The suffix of a format that is one file; empty if it is a directory.
QString getExportSuffix(const QString& format);

struct ExportSummary {
    std::size_t images = 0;
    std::size_t objects = 0;
    QStringList losses; ///< What the format cannot hold, each with its count.
};

/// What to do with an image that has boxes but is not reviewed, or has ignore regions that the format cannot
/// hold. A trainer would take its unlabelled objects as background.
enum class PartialImages : std::uint8_t { Skip, Include };

/// Writes the labels to `target`, which must not hold anything yet. COCO is always one file. CVAT and
/// CSV are one file if `target` has their suffix. Otherwise it is a directory, with copies of the images.
ExportSummary exportLabels(const DataPart& data, const QString& format, const QString& target,
                           const Context& context = {}, PartialImages partialImages = PartialImages::Skip);

} // namespace houghlens
