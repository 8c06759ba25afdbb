#pragma once

#include "engine/dataset/dataset.h"
#include "engine/storage/run_directory.h"

#include <QString>

// Where the project and the runs of a data set are stored.
namespace houghlens {

inline constexpr QLatin1String projectSuffix(".hlproject");

struct ProjectLocation {
    QString path;
    QString sourcePath; ///< The absolute path of its data set's directory or label file; empty if unknown.
    QString imageDirectory; ///< Empty if the project's own record of it is valid.
};

/// Whether a file has the suffix or the header of a project.
bool isProjectFile(const QString& path);

/// The project that was created from `dataPath`. That of read-only data is found by the content of the
/// images.
std::optional<ProjectLocation> findExistingProject(const QString& dataPath);

/// The projects of the directories above `dataPath`, outermost first.
std::vector<ProjectLocation> findEnclosingProjects(const QString& dataPath);

/// The data set beside a project file; empty if there is none.
QString getAdjacentSourcePath(const QString& projectPath);

/// The existing project, or else a path beside the data, or in the user's data directory if the data is
/// read-only.
QString getProjectPath(const QString& dataPath);

/// What findExistingProject() recognises the data set by, as JSON. Empty for a project beside its data.
std::string createDataFingerprint(const QString& projectPath, const Dataset& dataset);

/// The runs of a project lie beside its file, which need not exist.
RunDirectory getRunDirectory(const QString& projectPath);

/// Where format 1 stored the runs of a project, in the user's data directory.
RunDirectory getFormat1RunDirectory(const QString& projectPath);

} // namespace houghlens
