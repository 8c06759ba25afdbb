#pragma once

#include "engine/io/dataset_reader.h"
#include "engine/io/formats/dataset_builder.h"

namespace houghlens {

inline constexpr const char* noLabelsFormat = "images";

/// The content of a data set's own files, without any project.
struct SourceContent {
    Dataset dataset;
    std::map<std::size_t, LabelOrigin> origins; ///< By image index.
    QStringList projects;                       ///< The project files in a directory and below it.
};

SourceContent readSource(const DataSource& source, const Context& context = {});

/// Reads the source of a project again, in the format that it had.
SourceContent readSource(const LabelSource& source, const Context& context = {});

/// Changes when a file appears or disappears, or when a file other than an image is modified.
std::uint64_t computeSourceSignature(const QString& path);

} // namespace houghlens
