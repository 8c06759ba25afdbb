#pragma once

#include "engine/io/formats/label_writer.h"
#include "engine/workflows/selection.h"

// What an export and a write-back share: the input of a label writer, and what it loses.
namespace houghlens {

inline constexpr std::array labelWriters = {&cocoWriter, &vocWriter,     &yoloWriter,
                                            &cvatWriter, &labelMeWriter, &csvWriter};

/// Throws an UnknownNameError.
const LabelWriter& getLabelWriter(const QString& format);

ExportSource prepareExport(const DataPart& data, const Context& context);

/// Whether a trainer would take unlabelled objects of the image as background.
bool isPartlyLabelled(const ImageEntry& entry, const LabelWriter& writer);

QString formatPartialImageLoss(std::size_t imageCount);

/// What the format cannot hold, each with its count.
QStringList countLosses(const ExportSource& source, const LabelWriter& writer, std::size_t droppedExtras);

} // namespace houghlens
