#pragma once

#include "engine/storage/project_tables.h"

namespace houghlens {

/// The file is another program's SQLite database.
class ForeignDatabaseError : public FileError {
public:
    explicit ForeignDatabaseError(const std::string& path);
};

/// Another process has committed since the data set was read.
class StaleProjectError : public FileError {
public:
    StaleProjectError(const std::string& path, std::int64_t stored, std::int64_t expected);

    std::int64_t storedRevision;
    std::int64_t expectedRevision;
};

/// The SQLite file of a project, in any released format. The caller serializes writers.
class ProjectFile {
public:
    /// Receives the data set without its images, and runs concurrently with the reading of them.
    using ConcurrentTask = std::function<void(const Dataset& description)>;

    /// The file appears complete or not at all.
    static void create(const std::string& path, const Dataset& dataset);

    explicit ProjectFile(const std::string& path);

    /// Does not modify the file. A non-empty `imageDirectory` overrides the stored one.
    Dataset read(const std::string& imageDirectory, const ConcurrentTask& concurrentTask);

    /// Identifies data that the project cannot be stored beside. Empty if there is none.
    std::string readDataFingerprint();
    void writeDataFingerprint(const std::string& fingerprint);

    /// Throws a StaleProjectError.
    void requireRevision(std::int64_t expectedRevision);

    /// Converts a format-1 file to format 2 in one transaction. It drops the run records that equal one of
    /// `storedRuns`, which hold the same values.
    void upgrade(const std::vector<TrainingRun>& storedRuns);

    /// Stores the description and the given images in one transaction. `dataset` has the next revision.
    void write(const Dataset& dataset, const ImageIndices& changedImages, bool withSplits);

private:
    std::int64_t readVersion();
    ProjectDescription readDescription();
    void readImages(Dataset& dataset);
    std::string locateImageDirectory(const ProjectDescription& description);

    Database m_database;
};

} // namespace houghlens
