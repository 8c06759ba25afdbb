#pragma once

#include "engine/io/project_location.h"
#include "engine/storage/project_file.h"

#include <QLockFile>

namespace houghlens {

/// Another process holds the project's lock file.
class ProjectLockedError : public FileError {
public:
    ProjectLockedError(const QString& path, const QString& host, qint64 process);

    QString hostName;
    qint64 processId;
};

/// The file that holds a user's edits: a whole data set, with its images by relative path. It has at most one
/// writer and any number of readers. docs/formats.md describes the format.
class Project {
public:
    /// A non-empty `imageDirectory` overrides the stored one. New images in the directory are added as
    /// unreviewed, and missing ones are reported.
    static Dataset read(const QString& path, const QString& imageDirectory = {});

    /// Locks the file for writing. A missing file is created from `dataset`. An existing one must have the
    /// revision of `dataset`, and is upgraded to the current format.
    Project(const QString& path, const Dataset& dataset);

    /// Stores the given images and everything that is not an image in one transaction, and increments the
    /// revision. When it returns, the edit is on disk.
    void commit(Dataset& dataset, const ImageIndices& changedImages, bool withSplits);

    /// Lets this process take over from one that is no longer running. Should that one commit again, it
    /// fails.
    static void removeLock(const QString& path);

private:
    QString m_path;
    QLockFile m_lock;
    std::optional<ProjectFile> m_file;
};

} // namespace houghlens
