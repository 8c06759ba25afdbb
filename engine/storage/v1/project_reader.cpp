#include "engine/storage/v1/project_reader.h"

#include "engine/storage/object_json.h"
#include "engine/storage/v1/object_fields.h"

namespace houghlens::v1 {
namespace {

Extras parseExtras(std::string_view text)
{
    return text.empty() ? Extras() : parseStoredJson(text).get<Extras>();
}

bool readBoxes(std::string_view bytes, ImageEntry& entry)
{
    BinaryReader reader(bytes);
    for (const ObjectList list :
         {&ImageEntry::objects, &ImageEntry::ignoreRegions, &ImageEntry::hardNegatives}) {
        std::vector<Object> objects;
        reader(objects);
        (entry.*list).reserve(objects.size());
        for (const Object& object : objects) {
            reader((entry.*list).emplace_back(upgrade(object)).extras);
        }
    }
    return !reader.hasFailed();
}

} // namespace

ProjectDescription readProjectDescription(Database& database)
{
    ProjectDescription description;
    Dataset& dataset = description.dataset;
    database.forEachRow("SELECT revision, image_folder, image_folder_absolute, lists_folder, "
                        "classes_are_named, extras_format, extras FROM project",
                        [&](const Database::Row& row) {
                            dataset.revision = row.getInteger(0);
                            description.relativeImageDirectory = row.getText(1);
                            dataset.imageDirectory = row.getText(2);
                            dataset.listsDirectory = row.getInteger(3) != 0;
                            dataset.classesAreNamed = row.getInteger(4) != 0;
                            dataset.extrasFormat = row.getText(5);
                            dataset.extras = parseExtras(row.getBytes(6));
                        });
    database.forEachRow("SELECT name, id, extras FROM classes ORDER BY rowid", [&](const Database::Row& row) {
        dataset.categories.push_back(
            {.name = row.getText(0), .id = row.getInteger(1), .extras = parseExtras(row.getBytes(2))});
    });
    database.forEachRow("SELECT name, mirror FROM views ORDER BY rowid", [&](const Database::Row& row) {
        dataset.views.push_back({.name = row.getText(0), .flippedName = row.getText(1)});
    });
    database.forEachRow(
        "SELECT name, type, period, least, mirror_sum FROM attributes WHERE type BETWEEN 0 AND 2",
        [&](const Database::Row& row) {
            dataset.attributeKinds[row.getText(0)] = {.type =
                                                          static_cast<AttributeKind::Type>(row.getInteger(1)),
                                                      .period = row.getReal(2),
                                                      .minimum = row.getReal(3),
                                                      .flipSum = row.getReal(4)};
        });
    database.forEachRow("SELECT time, class, settings, examples FROM runs ORDER BY rowid",
                        [&](const Database::Row& row) {
                            dataset.runs.push_back({.time = row.getText(0),
                                                    .classNames = {row.getText(1)},
                                                    .settings = row.getText(2),
                                                    .exampleCount = row.getInteger(3)});
                        });
    return description;
}

void readProjectImages(Database& database, Dataset& dataset)
{
    database.forEachRow(
        "SELECT name, file, review, width, height, source_id, extras, boxes FROM images ORDER BY id",
        [&](const Database::Row& row) {
            ImageEntry entry{.name = row.getText(0),
                             .path = row.getText(1),
                             .review = static_cast<Review>(std::clamp<std::int64_t>(row.getInteger(2), 0, 2)),
                             .labelledWidth = static_cast<int>(row.getInteger(3)),
                             .labelledHeight = static_cast<int>(row.getInteger(4)),
                             .id = row.getText(5),
                             .extras = parseExtras(row.getBytes(6))};
            if (!readBoxes(row.getBytes(7), entry)) {
                throw InvalidProjectError(database.getPath(),
                                          "the boxes of " + entry.name + " are truncated");
            }
            dataset.images.append(std::move(entry));
        });
}

void dropProjectTables(Database& database)
{
    database.executeScript("DROP TABLE project; DROP TABLE classes; DROP TABLE views; DROP TABLE attributes; "
                           "DROP TABLE runs; DROP TABLE images; DROP TABLE splits");
}

TrainingRun parseRun(std::string_view text)
{
    const nlohmann::json json = parseStoredJson(text);
    const std::string className = json.value("class", "");
    return {.record = {.time = json.value("time", ""),
                       .classNames = {className},
                       .settings = json.value("settings", ""),
                       .exampleCount = json.value("examples", std::int64_t{0})},
            .options = json.value("options", ""),
            .command = json.value("command", ""),
            .trainingDataChecksums = {{className, json.value("data_state", std::uint32_t{0})}}};
}

} // namespace houghlens::v1
