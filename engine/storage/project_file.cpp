#include "engine/storage/project_file.h"

#include "engine/core/parallel.h"
#include "engine/dataset/object_ids.h"
#include "engine/storage/files.h"
#include "engine/storage/v1/project_reader.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <filesystem>

namespace houghlens {
namespace {

constexpr int projectVersion = 2;
constexpr int projectApplicationId = 0x484c454e; // "HLEN"

/// Absolute, without "." or ".." and without a trailing separator.
std::string normalizePath(const std::filesystem::path& path)
{
    std::error_code error;
    return (std::filesystem::absolute(path / "", error).lexically_normal()).parent_path();
}

std::string getParentDirectory(const std::string& path)
{
    return normalizePath(std::filesystem::path(path) / "..");
}

// These two avoid std::filesystem for plain descendants, where it would dominate the time of a large project.

std::string makeRelativePath(const std::string& path, const std::string& directory)
{
    if (path.starts_with(directory + '/') && path.find("/.", directory.size()) == std::string::npos) {
        return path.substr(directory.size() + 1);
    }
    return std::filesystem::path(normalizePath(path)).lexically_relative(normalizePath(directory));
}

std::string makeAbsolutePath(const std::string& relativePath, const std::string& directory)
{
    const std::string path = directory + '/' + relativePath;
    return path.find("./") == std::string::npos && directory != "/" ? path : normalizePath(path);
}

void writeFormatHeader(Database& database)
{
    database.executeScript("PRAGMA application_id = " + std::to_string(projectApplicationId) +
                           "; PRAGMA user_version = " + std::to_string(projectVersion));
}

void writeDataset(Database& database, const Dataset& dataset, const ImageIndices& imageIndices,
                  bool withSplits)
{
    writeProjectDescription(database, dataset,
                            makeRelativePath(dataset.imageDirectory, getParentDirectory(database.getPath())));
    for (const std::size_t index : imageIndices) {
        const ImageEntry& entry = dataset.images[index];
        writeProjectImage(database, entry,
                          entry.path.empty() ? entry.path
                                             : makeRelativePath(entry.path, dataset.imageDirectory));
    }
    if (withSplits) {
        writeProjectSplits(database, dataset);
        writeSourceChecksums(database, dataset.source);
    }
}

/// Validates the boxes, and gives ids to those that have none.
void completeStoredImage(ImageEntry& entry, const std::string& projectPath)
{
    bool lacksId = false;
    for (const ObjectList list : objectLists) {
        for (const Object& object : entry.*list) {
            if (object.box.isEmpty() || !std::isfinite(object.box.getArea()) ||
                object.occlusion > Occlusion::Occluded) {
                throw InvalidProjectError(projectPath,
                                          "a box or occlusion level of " + entry.name + " is invalid");
            }
            lacksId = lacksId || object.id == 0;
        }
    }
    if (lacksId) {
        assignObjectIds(entry);
    }
    if (entry.review > Review::Reviewed) { // a state of a later version must not give background
        entry.review = Review::Incomplete;
    }
}

/// Both formats have the same splits table.
void readSplits(Database& database, Dataset& dataset)
{
    std::unordered_map<std::string_view, std::size_t> indexByName;
    database.forEachRow("SELECT name, image FROM splits", [&](const Database::Row& row) {
        for (std::size_t i = indexByName.empty() ? 0 : SIZE_MAX; i < dataset.images.size(); ++i) {
            indexByName.emplace(std::as_const(dataset).images[i].name, i);
        }
        if (const auto image = indexByName.find(row.getBytes(1)); image != indexByName.end()) {
            dataset.splits[row.getText(0)].push_back(image->second);
        }
    });
    for (auto& split : dataset.splits) {
        std::ranges::sort(split.second);
    }
}

} // namespace

ForeignDatabaseError::ForeignDatabaseError(const std::string& path)
    : FileError(path, Message::tr("This is not a HoughLens project. Open the data set's directory instead."))
{
}

StaleProjectError::StaleProjectError(const std::string& path, std::int64_t stored, std::int64_t expected)
    : FileError(path, Message::tr("Another HoughLens has changed this project: it has revision %1, not %2. "
                                  "Open it again to load those changes.")
                          .arg(stored, expected)),
      storedRevision(stored), expectedRevision(expected)
{
}

void ProjectFile::create(const std::string& path, const Dataset& dataset)
{
    const std::string temporaryPath = path + ".new";
    std::error_code error;
    std::filesystem::remove(temporaryPath, error);
    std::filesystem::remove(temporaryPath + "-journal", error);
    {
        Database database(temporaryPath, true);
        database.runTransaction(Database::Access::Write, [&] {
            writeFormatHeader(database);
            createProjectTables(database, dataset.runs);
            writeDataset(database, dataset, dataset.listImageIndices(), true);
        });
    }
    std::filesystem::rename(temporaryPath, path, error);
    if (error) {
        throw FileAccessError(path, FileAccessError::Operation::Write, error);
    }
    syncToDisk(getParentDirectory(path));
}

ProjectFile::ProjectFile(const std::string& path) : m_database(path, false)
{
    if (m_database.queryInteger("PRAGMA application_id") != projectApplicationId) {
        throw ForeignDatabaseError(path);
    }
    if (const std::int64_t version = readVersion(); version > projectVersion) {
        throw UnsupportedVersionError(path, version, projectVersion);
    }
}

std::int64_t ProjectFile::readVersion()
{
    return m_database.queryInteger("PRAGMA user_version");
}

ProjectDescription ProjectFile::readDescription()
try {
    ProjectDescription description =
        readVersion() == 1 ? v1::readProjectDescription(m_database) : readProjectDescription(m_database);
    if (description.dataset.source.format.empty()) {
        description.dataset.source.format = description.dataset.extrasFormat;
    }
    std::erase_if(description.dataset.attributeKinds,
                  [](const auto& kind) { return kind.second.period <= 0; });
    return description;
} catch (const nlohmann::json::exception& error) {
    throw InvalidProjectError(m_database.getPath(), error.what());
}

void ProjectFile::readImages(Dataset& dataset)
try {
    (readVersion() == 1 ? v1::readProjectImages : readProjectImages)(m_database, dataset);
    for (ImageEntry& entry : dataset.images) {
        completeStoredImage(entry, m_database.getPath());
        dataset.registerClasses(entry);
    }
    readSplits(m_database, dataset);
} catch (const nlohmann::json::exception& error) {
    throw InvalidProjectError(m_database.getPath(), error.what());
}

/// The images either moved with the project or stayed at their absolute path.
std::string ProjectFile::locateImageDirectory(const ProjectDescription& description)
{
    const auto containsImages = [&](const std::filesystem::path& directory) {
        bool isFound = false;
        m_database.forEachRow("SELECT file FROM images LIMIT 20", [&](const Database::Row& row) {
            std::error_code error;
            isFound = isFound || std::filesystem::exists(directory / row.getText(0), error);
        });
        return isFound;
    };
    const std::string moved = normalizePath(std::filesystem::path(getParentDirectory(m_database.getPath())) /
                                            description.relativeImageDirectory);
    const std::string& original = description.dataset.imageDirectory;
    return containsImages(moved) || original.empty() || !containsImages(original) ? moved : original;
}

Dataset ProjectFile::read(const std::string& imageDirectory, const ConcurrentTask& concurrentTask)
{
    Dataset dataset;
    m_database.runTransaction(Database::Access::Read, [&] {
        ProjectDescription description = readDescription();
        description.dataset.imageDirectory =
            imageDirectory.empty() ? locateImageDirectory(description) : normalizePath(imageDirectory);
        dataset = description.dataset;
        parallelFor(2, [&](std::size_t taskIndex) {
            if (taskIndex == 1) {
                concurrentTask(description.dataset);
                return;
            }
            readImages(dataset);
            for (ImageEntry& entry : dataset.images) {
                entry.path = makeAbsolutePath(entry.path, dataset.imageDirectory);
            }
        });
    });
    return dataset;
}

std::string ProjectFile::readDataFingerprint()
{
    std::string fingerprint;
    if (readVersion() > 1) {
        m_database.forEachRow("SELECT fingerprint FROM data_fingerprint",
                              [&](const Database::Row& row) { fingerprint = row.getText(0); });
    }
    return fingerprint;
}

void ProjectFile::writeDataFingerprint(const std::string& fingerprint)
{
    m_database.runTransaction(Database::Access::Write, [&] {
        m_database.executeScript("DELETE FROM data_fingerprint");
        m_database.execute("INSERT INTO data_fingerprint (fingerprint) VALUES (?)", {fingerprint});
    });
}

void ProjectFile::requireRevision(std::int64_t expectedRevision)
{
    if (const std::int64_t revision = m_database.queryInteger("SELECT revision FROM project");
        revision != expectedRevision) {
        throw StaleProjectError(m_database.getPath(), revision, expectedRevision);
    }
}

void ProjectFile::upgrade(const std::vector<TrainingRun>& storedRuns)
{
    if (readVersion() != 1) {
        return;
    }
    m_database.runTransaction(Database::Access::Write, [&] {
        ProjectDescription description = readDescription();
        Dataset& dataset = description.dataset;
        readImages(dataset);
        std::erase_if(dataset.runs, [&](const RunRecord& record) {
            return std::ranges::count(storedRuns, record, &TrainingRun::record) > 0;
        });
        v1::dropProjectTables(m_database);
        writeFormatHeader(m_database);
        createProjectTables(m_database, dataset.runs);
        writeProjectDescription(m_database, dataset, description.relativeImageDirectory);
        for (const ImageEntry& entry : std::as_const(dataset.images)) {
            writeProjectImage(m_database, entry, entry.path);
        }
        writeProjectSplits(m_database, dataset);
    });
}

void ProjectFile::write(const Dataset& dataset, const ImageIndices& changedImages, bool withSplits)
{
    m_database.runTransaction(Database::Access::Write, [&] {
        requireRevision(dataset.revision - 1); // another host may have taken over the lock
        writeDataset(m_database, dataset, withSplits ? dataset.listImageIndices() : changedImages,
                     withSplits);
    });
}

} // namespace houghlens
