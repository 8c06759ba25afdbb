#include "engine/io/project.h"

#include "engine/io/files.h"
#include "engine/io/formats/image_finder.h"
#include "engine/io/messages.h"

namespace houghlens {
namespace {

void matchImageFiles(Dataset& dataset, ImageFinder& finder)
{
    const QStringList listedPaths = dataset.listsDirectory ? finder.getImages() : QStringList();
    QSet<QString> unmatchedPaths(listedPaths.begin(), listedPaths.end());
    for (std::size_t i = 0; i < dataset.images.size(); ++i) {
        ImageEntry& entry = dataset.images[i];
        if (unmatchedPaths.remove(toQString(entry.path))) {
            continue;
        }
        // Names are unique, so a relinked image that is back at its original path is used there.
        if (const std::string originalPath = dataset.imageDirectory + '/' + entry.name;
            unmatchedPaths.remove(toQString(originalPath))) {
            entry.path = originalPath;
        } else if (!QFileInfo(toQString(entry.path)).isFile()) {
            entry.path.clear();
            dataset.diagnostics.push_back(
                {.file = dataset.path,
                 .message = Engine::tr("The image %1 is missing. Specify the directory that holds it.")
                                .arg(toQString(entry.name))
                                .toStdString(),
                 .image = i});
        }
    }
    for (const QString& path : unmatchedPaths.isEmpty() ? QStringList() : listedPaths) {
        if (unmatchedPaths.contains(path)) {
            dataset.images.append({finder.getRelativeName(path).toStdString(), path.toStdString()});
        }
    }
}

} // namespace

ProjectLockedError::ProjectLockedError(const QString& path, const QString& host, qint64 process)
    : FileError(path, Message::tr("Another HoughLens is editing this project (process %1 on %2). Close it, "
                                  "and open the project again.")
                          .arg(process, host)),
      hostName(host), processId(process)
{
}

Dataset Project::read(const QString& path, const QString& imageDirectory)
{
    if (!QFileInfo(path).isFile()) {
        throw FileNotFoundError(path.toStdString());
    }
    std::optional<ImageFinder> finder;
    // Listing the directory takes as long as reading the labels.
    Dataset dataset =
        ProjectFile(path.toStdString()).read(imageDirectory.toStdString(), [&](const Dataset& description) {
            finder.emplace(toQString(description.imageDirectory));
            if (description.listsDirectory) {
                finder->getImages();
            }
        });
    dataset.path = path.toStdString();
    dataset.format = "project";
    matchImageFiles(dataset, *finder);
    return dataset;
}

Project::Project(const QString& path, const Dataset& dataset) : m_path(path), m_lock(path + ".lock")
{
    if (!dataset.path.empty() && !QFileInfo::exists(toQString(dataset.path))) {
        throw ProjectMovedError(dataset.path);
    }
    makeDirectory(QFileInfo(path).absolutePath());
    m_lock.setStaleLockTime(0); // stale only once its process has exited
    if (!m_lock.tryLock()) {
        if (m_lock.error() != QLockFile::LockFailedError) {
            throw FileError(path, Message::tr("The project cannot be written. Check the directory's "
                                              "permissions and free space."));
        }
        qint64 processId = 0;
        QString hostName;
        m_lock.getLockInfo(&processId, &hostName, nullptr);
        throw ProjectLockedError(path, hostName, processId);
    }
    if (!QFileInfo::exists(path)) {
        ProjectFile::create(path.toStdString(), dataset);
    }
    m_file.emplace(path.toStdString());
    m_file->requireRevision(dataset.revision);
    const RunDirectory runs = getRunDirectory(path);
    runs.importRuns(getFormat1RunDirectory(path));
    m_file->upgrade(runs.listRuns());
    for (const std::string& inner : dataset.source.innerProjects) {
        runs.importRuns(getRunDirectory(toQString(inner)));
        runs.importRuns(getFormat1RunDirectory(toQString(inner)));
    }
    if (const std::string fingerprint = createDataFingerprint(path, dataset); !fingerprint.empty()) {
        m_file->writeDataFingerprint(fingerprint);
    }
}

void Project::commit(Dataset& dataset, const ImageIndices& changedImages, bool withSplits)
{
    if (!QFileInfo::exists(m_path)) {
        throw ProjectMovedError(m_path.toStdString());
    }
    ++dataset.revision;
    m_file->write(dataset, changedImages, withSplits || dataset.source.hasUnstoredMerge);
    dataset.source.hasUnstoredMerge = false;
}

void Project::removeLock(const QString& path)
{
    QFile::remove(path + ".lock");
}

} // namespace houghlens
