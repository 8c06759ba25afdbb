#pragma once

#include "engine/core/context.h"
#include "engine/core/error.h"
#include "engine/dataset/dataset.h"

#include <QStringList>

namespace houghlens {

struct DataSource {
    QString path;   ///< A project, a data set's directory or label file, a directory of images, or one image.
    QString images; ///< The directory of the images, where they lie elsewhere.
    QString format; ///< One of getFormatNames(); if empty it is recognised, and a project made from the path
                    ///< comes first.
};

/// A directory holds label files of several formats, or several that each describe the whole data set.
class ConflictingLabelFilesError : public FileError {
public:
    ConflictingLabelFilesError(const QString& path, const QStringList& conflictingFiles);

    QStringList files; ///< Each with its format in parentheses.
};

/// A path has no label files of the requested format.
class MissingLabelsError : public FileError {
public:
    MissingLabelsError(const QString& path, const QString& format);
};

/// A project and its source files have both changed some images.
class UnresolvedConflictsError : public FileError {
public:
    UnresolvedConflictsError(const std::string& path, std::size_t imageCount);
};

/// The label formats, and "images" for none.
QStringList getFormatNames();

/// Reads labels and lists images without decoding them. What is wrong with single files or rows
/// goes into Dataset::diagnostics; anything that leaves the whole unclear throws an Error.
Dataset readDataset(const DataSource& source, const Context& context = {});

} // namespace houghlens
