#pragma once

#include "engine/io/formats/dataset_builder.h"

// What MOT's ground truth and its results files share.
namespace houghlens {

QStringList splitMotColumns(const QString& line);
Box parseMotBox(const QStringList& columns, const SourceLocation& location);

} // namespace houghlens
