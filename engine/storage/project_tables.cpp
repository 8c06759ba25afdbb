#include "engine/storage/project_tables.h"

#include "engine/storage/image_record.h"
#include "engine/storage/object_json.h"

namespace houghlens {

void createProjectTables(Database& database, const std::vector<RunRecord>& runRecords)
{
    database.executeScript(R"(
        CREATE TABLE project (revision INTEGER, description TEXT);
        CREATE TABLE images (id INTEGER PRIMARY KEY, name TEXT UNIQUE, file TEXT, record BLOB);
        CREATE TABLE splits (name TEXT, image TEXT);
        CREATE TABLE source_checksums (image TEXT, labels INTEGER, splits INTEGER);
        CREATE TABLE data_fingerprint (fingerprint TEXT);
        CREATE TABLE run_records (record TEXT);
        INSERT INTO project VALUES (0, '{}');)");
    for (const RunRecord& record : runRecords) {
        database.execute("INSERT INTO run_records (record) VALUES (?)", {serializeJson(toJson(record))});
    }
}

void writeProjectDescription(Database& database, const Dataset& dataset,
                             const std::string& relativeImageDirectory)
{
    nlohmann::json json = {{"image_directory", relativeImageDirectory},
                           {"absolute_image_directory", dataset.imageDirectory},
                           {"lists_directory", dataset.listsDirectory},
                           {"classes_are_named", dataset.classesAreNamed},
                           {"assigned_class_ids", dataset.assignedClassIds},
                           {"views", toJson(dataset.views)},
                           {"attributes", toJson(dataset.attributeKinds)},
                           {"extras_format", dataset.extrasFormat},
                           {"extras", dataset.extras}};
    if (const LabelSource& source = dataset.source; source.checksums) {
        // Conflicts are not stored. Without a signature, the next reader merges and finds them again.
        json["source"] = {{"format", source.format},
                          {"description_file", source.descriptionFile},
                          {"signature", source.conflicts.empty() ? source.signature : 0}};
    }
    for (const Category& category : dataset.categories) {
        json["classes"].push_back(
            {{"name", category.name}, {"id", category.id}, {"extras", category.extras}});
    }
    database.execute("UPDATE project SET revision = ?, description = ?",
                     {dataset.revision, serializeJson(json)});
}

void writeProjectImage(Database& database, const ImageEntry& entry, const std::string& relativePath)
{
    database.execute("INSERT INTO images (name, file, record) VALUES (?1, iif(?2 = '', ?1, ?2), ?3) "
                     "ON CONFLICT (name) DO UPDATE SET file = iif(?2 = '', file, ?2), record = ?3",
                     {entry.name, relativePath, Database::Blob{encodeImageRecord(entry)}});
}

void writeProjectSplits(Database& database, const Dataset& dataset)
{
    database.executeScript("DELETE FROM splits");
    for (const auto& [name, imageIndices] : dataset.splits) {
        for (const std::size_t imageIndex : imageIndices) {
            database.execute("INSERT INTO splits (name, image) VALUES (?, ?)",
                             {name, dataset.images[imageIndex].name});
        }
    }
}

void writeSourceChecksums(Database& database, const LabelSource& source)
{
    if (!source.checksums) {
        return;
    }
    database.executeScript("DELETE FROM source_checksums");
    for (const auto& [name, checksums] : *source.checksums) {
        database.execute(
            "INSERT INTO source_checksums (image, labels, splits) VALUES (?, ?, ?)",
            {name, static_cast<std::int64_t>(checksums.labels), static_cast<std::int64_t>(checksums.splits)});
    }
}

ProjectDescription readProjectDescription(Database& database)
{
    ProjectDescription description;
    Dataset& dataset = description.dataset;
    database.forEachRow("SELECT revision, description FROM project", [&](const Database::Row& row) {
        const nlohmann::json json = parseStoredJson(row.getBytes(1));
        dataset.revision = row.getInteger(0);
        description.relativeImageDirectory = json.value("image_directory", ".");
        dataset.imageDirectory = json.value("absolute_image_directory", "");
        dataset.listsDirectory = json.value("lists_directory", false);
        dataset.classesAreNamed = json.value("classes_are_named", true);
        dataset.assignedClassIds = json.value("assigned_class_ids", std::map<std::string, ClassId>());
        dataset.views = parseViewSet(json.value("views", nlohmann::json::array()));
        dataset.attributeKinds = parseAttributeKinds(json.value("attributes", nlohmann::json::object()));
        dataset.extrasFormat = json.value("extras_format", "");
        dataset.extras = json.value("extras", Extras());
        const nlohmann::json source = json.value("source", nlohmann::json::object());
        dataset.source.format = source.value("format", "");
        dataset.source.descriptionFile = source.value("description_file", "");
        dataset.source.signature = source.value("signature", std::uint64_t{0});
        for (const nlohmann::json& category : json.value("classes", nlohmann::json::array())) {
            dataset.categories.push_back({.name = category.value("name", ""),
                                          .id = category.value("id", ClassId{0}),
                                          .extras = category.value("extras", Extras())});
        }
    });
    database.forEachRow("SELECT record FROM run_records ORDER BY rowid", [&](const Database::Row& row) {
        dataset.runs.push_back(parseRunRecord(parseStoredJson(row.getBytes(0))));
    });
    return description;
}

void readProjectImages(Database& database, Dataset& dataset)
{
    database.forEachRow("SELECT name, file, record FROM images ORDER BY id", [&](const Database::Row& row) {
        ImageEntry entry{.name = row.getText(0), .path = row.getText(1)};
        if (!decodeImageRecord(row.getBytes(2), entry)) {
            throw InvalidProjectError(database.getPath(), "the record of " + entry.name + " is malformed");
        }
        dataset.images.append(std::move(entry));
    });
    if (database.queryInteger("SELECT json_type(description, '$.source') IS NOT NULL FROM project") != 0) {
        SourceChecksumMap checksums(dataset.images.size());
        database.forEachRow("SELECT image, labels, splits FROM source_checksums",
                            [&](const Database::Row& row) {
                                checksums[row.getText(0)] = {static_cast<std::uint64_t>(row.getInteger(1)),
                                                             static_cast<std::uint64_t>(row.getInteger(2))};
                            });
        dataset.source.checksums = std::make_shared<const SourceChecksumMap>(std::move(checksums));
    }
}

} // namespace houghlens
