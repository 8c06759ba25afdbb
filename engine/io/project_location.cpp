#include "engine/io/project_location.h"

#include "engine/core/statistics.h"
#include "engine/io/files.h"
#include "engine/io/formats/image_finder.h"
#include "engine/io/messages.h"
#include "engine/storage/project_file.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace houghlens {
namespace {

constexpr std::size_t fingerprintImageCount = 9;

QString getAdjacentProjectPath(const QFileInfo& data)
{
    return data.isDir() ? QDir(data.filePath()).filePath("labels" + projectSuffix)
                        : data.filePath() + projectSuffix;
}

/// A path in the user's data directory that is unique for each `key`.
QString getUserDataPath(const QString& prefix, const QString& key)
{
    const QByteArray hash = QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha1).toHex().left(12);
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation))
        .filePath(prefix + u'-' + hash);
}

QString getUserProjectPath(const QFileInfo& data)
{
    const QString canonicalPath = data.canonicalFilePath();
    return getUserDataPath(QFileInfo(canonicalPath).fileName(), canonicalPath) + projectSuffix;
}

QString hashFileHead(const QString& path)
{
    return QCryptographicHash::hash(peekFile(path, 1 << 16), QCryptographicHash::Sha1).toHex();
}

/// Whether most of the fingerprint's images are unchanged. Their paths are relative to `dataPath`.
bool matchesFingerprint(const QJsonObject& fingerprint, const QString& dataPath)
{
    const QJsonObject hashes = fingerprint["images"].toObject();
    const QStringList names = hashes.keys();
    return 2 * std::ranges::count_if(names,
                                     [&](const QString& name) {
                                         return hashFileHead(QDir::cleanPath(dataPath + u'/' + name)) ==
                                                hashes[name].toString();
                                     }) >
           names.size();
}

/// Empty for a project of format 1, and for one that cannot be read.
QJsonObject readFingerprint(const QString& projectPath)
try {
    return QJsonDocument::fromJson(
               QByteArray::fromStdString(ProjectFile(projectPath.toStdString()).readDataFingerprint()))
        .object();
} catch (const FileError&) {
    return {};
}

std::optional<ProjectLocation> findUserProject(const QFileInfo& data)
{
    const QString dataPath = data.canonicalFilePath();
    const QFileInfo pathKeyedProject(getUserProjectPath(data));
    for (const QFileInfo& project :
         pathKeyedProject.dir().entryInfoList({u'*' + projectSuffix}, QDir::Files)) {
        const QJsonObject fingerprint = readFingerprint(project.filePath());
        if (fingerprint.isEmpty() && project == pathKeyedProject) {
            return ProjectLocation{project.filePath(), dataPath};
        }
        // A copy of the data, whose original still exists, is another data set.
        const QString previousPath = fingerprint["path"].toString();
        if (fingerprint["file_name"].toString() == (data.isDir() ? QString() : data.fileName()) &&
            matchesFingerprint(fingerprint, dataPath) &&
            (previousPath == dataPath || !matchesFingerprint(fingerprint, previousPath))) {
            return ProjectLocation{
                project.filePath(), dataPath,
                QDir::cleanPath(dataPath + u'/' + fingerprint["image_directory"].toString())};
        }
    }
    return std::nullopt;
}

} // namespace

bool isProjectFile(const QString& path)
{
    return path.endsWith(projectSuffix, Qt::CaseInsensitive) || peekFile(path, 15) == "SQLite format 3";
}

std::optional<ProjectLocation> findExistingProject(const QString& dataPath)
{
    const QFileInfo data(dataPath);
    if (const QString path = getAdjacentProjectPath(data); QFileInfo(path).isFile()) {
        return ProjectLocation{path, QDir::cleanPath(data.absoluteFilePath())};
    }
    return findUserProject(data);
}

std::vector<ProjectLocation> findEnclosingProjects(const QString& dataPath)
{
    std::vector<ProjectLocation> projects;
    for (QDir directory(QDir::cleanPath(QFileInfo(dataPath).absoluteFilePath())); directory.cdUp();) {
        if (const std::optional<ProjectLocation> project = findExistingProject(directory.path())) {
            projects.insert(projects.begin(), *project);
        }
    }
    return projects;
}

QString getAdjacentSourcePath(const QString& projectPath)
{
    const QFileInfo project(projectPath);
    const QFileInfo labelFile(project.absolutePath() + u'/' + project.completeBaseName());
    return project.fileName() == "labels" + projectSuffix ? project.absolutePath()
           : labelFile.isFile()                           ? labelFile.filePath()
                                                          : QString();
}

QString getProjectPath(const QString& dataPath)
{
    if (isProjectFile(dataPath)) {
        return dataPath;
    }
    if (const std::optional<ProjectLocation> existing = findExistingProject(dataPath)) {
        return existing->path;
    }
    // The permission bits are checked too, because root may write to a directory that is marked read-only.
    const QFileInfo data(dataPath);
    const QFileInfo directory(QFileInfo(getAdjacentProjectPath(data)).absolutePath());
    const bool isWritable =
        directory.isWritable() &&
        directory.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
    // Data that was trained on while read-only keeps its project with those runs.
    QString userPath = getUserProjectPath(data);
    while (QFileInfo::exists(userPath)) { // it belongs to other data that had this path
        userPath.insert(userPath.size() - projectSuffix.size(), u'_');
    }
    return isWritable && getRunDirectory(userPath).getNextNumber() == 1 ? getAdjacentProjectPath(data)
                                                                        : userPath;
}

std::string createDataFingerprint(const QString& projectPath, const Dataset& dataset)
{
    const QFileInfo data(toQString(dataset.source.path));
    if (!data.exists() || QFileInfo(projectPath).dir() != QFileInfo(getUserProjectPath(data)).dir()) {
        return {};
    }
    const QDir base(data.filePath());
    ImageIndices images = dataset.listImageIndices();
    std::erase_if(images, [&](std::size_t image) { return dataset.images[image].path.empty(); });
    subsampleEvenly(images, fingerprintImageCount);
    QJsonObject hashes;
    for (const std::size_t image : images) {
        const QString path = toQString(dataset.images[image].path);
        hashes[base.relativeFilePath(path)] = hashFileHead(path);
    }
    const QJsonObject fingerprint{
        {"path", data.canonicalFilePath()},
        {"file_name", data.isDir() ? QString() : data.fileName()},
        {"image_directory", base.relativeFilePath(toQString(dataset.imageDirectory))},
        {"images", hashes}};
    return images.empty() ? std::string() : QJsonDocument(fingerprint).toJson().toStdString();
}

RunDirectory getRunDirectory(const QString& projectPath)
{
    const QString path = QFileInfo(projectPath).absoluteFilePath();
    const QString stem = path.endsWith(projectSuffix) ? path.chopped(projectSuffix.size()) : path;
    return RunDirectory((stem + runDirectorySuffix).toStdString());
}

RunDirectory getFormat1RunDirectory(const QString& projectPath)
{
    const QFileInfo project(projectPath);
    const QDir directory(project.absoluteDir().exists() ? project.absoluteDir().canonicalPath()
                                                        : project.absolutePath());
    return RunDirectory(
        getUserDataPath("runs/" + directory.dirName(), directory.filePath(project.fileName())).toStdString());
}

} // namespace houghlens
