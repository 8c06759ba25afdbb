#include "engine/io/detections_file.h"

#include "engine/io/files.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/mot.h"
#include "engine/io/json_array_reader.h"
#include "engine/io/json_values.h"
#include "engine/io/messages.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace houghlens {
namespace {

QJsonObject recordToJson(const DetectionRecord& record)
{
    QJsonObject json{{"image_id", idToJson(record.imageId)}, {"file_name", toQString(record.fileName)},
                     {"category_id", record.categoryId},     {"category_name", toQString(record.className)},
                     {"bbox", toCocoBox(record.box)},        {"score", record.score}};
    if (record.trainedOn) {
        json["trained_on"] = true;
    }
    addEstimate(json, record.estimate);
    return json;
}

QJsonObject convertRunToJson(const DetectionRun& run)
{
    const auto convertNames = [](const std::vector<std::string>& names) {
        QJsonArray list;
        std::ranges::transform(names, std::back_inserter(list), toQString);
        return list;
    };
    return {{"shard", static_cast<qint64>(run.shard.index + 1)},
            {"shard_count", static_cast<qint64>(run.shard.count)},
            {"training_images", convertNames(run.trainingImages)},
            {"other_images", convertNames(run.otherImages)}};
}

DetectionRun parseRun(const QJsonObject& json)
{
    const auto parseNames = [&](const char* key) {
        std::vector<std::string> names;
        for (const auto& name : json[key].toArray()) {
            names.push_back(name.toString().toStdString());
        }
        return names;
    };
    const int count = std::max(1, json["shard_count"].toInt());
    return {{static_cast<std::size_t>(std::clamp(json["shard"].toInt(), 1, count) - 1),
             static_cast<std::size_t>(count)},
            parseNames("training_images"),
            parseNames("other_images")};
}

std::string getCheckedOutputPath(const QString& path)
{
    checkDetectionsOutput(path);
    return path.toStdString();
}

/// Frame, id, left, top, width, height, score.
std::vector<DetectionRecord> loadMotResults(const QString& path)
{
    std::vector<DetectionRecord> records;
    for (const auto& [line, location] : readLines(path)) {
        const QStringList columns = splitMotColumns(line);
        records.push_back(
            {std::to_string(std::llround(requireNumber(columns[0], Engine::tr("The frame"), location))),
             {},
             1,
             {},
             parseMotBox(columns, location),
             requireNumber(columns.value(6), Engine::tr("The score"), location)});
    }
    return records;
}

} // namespace

void addEstimate(QJsonObject& json, const Estimate& estimate)
{
    if (!estimate.view.empty()) {
        json["view"] = toQString(estimate.view);
        json["view_confidence"] = numbersToJson(estimate.viewConfidence, 1e4);
    }
    if (!estimate.attributes.empty()) {
        json["attributes"] = numbersToJson(estimate.attributes);
    }
    // COCO's own "keypoints" has no names, and would make its tools ignore the box.
    QJsonObject points;
    for (const auto& [name, point] : estimate.keypoints) {
        points[toQString(name)] =
            QJsonArray{std::round(100 * point.x) / 100, std::round(100 * point.y) / 100};
    }
    if (!points.isEmpty()) {
        json["points"] = points;
    }
}

void checkDetectionsOutput(const QString& path)
{
    checkOutputFile(path, [](const QByteArray& start) {
        const QByteArray text = start.simplified().replace(' ', "");
        return text == "[]" ||
               (text.startsWith("[{") && text.contains("\"bbox\"") && text.contains("\"score\""));
    });
}

DetectionsWriter::DetectionsWriter(const QString& path) : m_file(getCheckedOutputPath(path))
{
    m_file.append("[\n");
}

void DetectionsWriter::append(const DetectionRecord& record)
{
    if (const std::optional<DetectionRecord> previous = std::exchange(m_lastRecord, record)) {
        m_file.append(toStringView(
            QJsonDocument(recordToJson(*previous)).toJson(QJsonDocument::Compact).append(",\n")));
    }
}

void DetectionsWriter::commit(const DetectionRun& run)
{
    if (m_lastRecord) {
        // The run follows the other keys, so that a file with one entry still starts like detections.
        m_file.append(toStringView(
            QJsonDocument(recordToJson(*m_lastRecord)).toJson(QJsonDocument::Compact).chopped(1)));
        m_file.append(",\"run\":");
        m_file.append(
            toStringView(QJsonDocument(convertRunToJson(run)).toJson(QJsonDocument::Compact).append('}')));
    }
    m_file.append("\n]\n");
    m_file.commit();
}

LoadedResults loadDetections(const QString& path)
{
    if (!path.endsWith(".json", Qt::CaseInsensitive) &&
        peekText(path).trimmed().contains(QRegularExpression(R"(^\d)"))) {
        return {.records = loadMotResults(path), .isMot = true};
    }
    LoadedResults results;
    std::vector<DetectionRecord>& records = results.records;
    const bool isArray = forEachObjectInJsonArray(path, [&](const QJsonObject& json) {
        if (json["run"].toObject().contains("other_images")) {
            results.runs.push_back(parseRun(json["run"].toObject()));
        }
        const std::optional<Box> box = fromCocoBox(json["bbox"]);
        const std::optional<double> score =
            json["score"].isDouble() ? json["score"].toDouble() : numberFromJson(json["score"]);
        if (!box || !score || !(json.contains("image_id") || json.contains("file_name"))) {
            throw FileError(
                path,
                Engine::tr("Detection %1 needs a bbox of four numbers, a score, and a file_name or image_id.")
                    .arg(records.size() + 1));
        }
        records.push_back({idFromJson(json["image_id"]),
                           json["file_name"].toString().toStdString(),
                           json["category_id"].toVariant().toLongLong(),
                           json["category_name"].toString().toStdString(),
                           *box,
                           *score,
                           json["trained_on"].toBool(),
                           {json["view"].toString().toLower().toStdString(),
                            numbersFromJson(json["view_confidence"]), numbersFromJson(json["attributes"])}});
    });
    if (!isArray) {
        throw FileError(path, Engine::tr("This is not a list of detections. Give COCO results, such as "
                                         "detect writes, or MOT results."));
    }
    return results;
}

} // namespace houghlens
