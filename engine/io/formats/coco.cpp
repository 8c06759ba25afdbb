#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/label_writer.h"
#include "engine/io/formats/properties.h"
#include "engine/io/json_values.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace houghlens {
namespace {

/// The key of the extra that lists the keypoints with visibility 1.
constexpr const char* occludedKeypointsKey = "#occluded_keypoints";

QStringList matchCocoFiles(const QStringList& files)
{
    static const QRegularExpression imagesKey(R"re(^\s*\{.*"(images|annotations|licenses)"\s*:\s*\[)re",
                                              QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression categoriesKey(R"re(^\s*\{.*"categories"\s*:\s*\[)re",
                                                  QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression companionPrefix("/(captions|person_keypoints|stuff|panoptic)(?=_[^/]*$)");
    QStringList matchedFiles = filterBySuffix(files, {".json"});
    const QSet<QString> jsonFiles(matchedFiles.begin(), matchedFiles.end());
    matchedFiles.removeIf([&](const QString& file) {
        const QString head = peekText(file);
        const bool accompaniesInstances =
            file.contains(companionPrefix) &&
            jsonFiles.contains(QString(file).replace(companionPrefix, "/instances"));
        // A long list of categories may precede the images.
        return accompaniesInstances ||
               !(head.contains(imagesKey) || (head.contains(categoriesKey) && QFileInfo(file).size() > 4096 &&
                                              !file.endsWith("/notes.json")));
    });
    return matchedFiles;
}

/// The run lengths of a mask, from an array or from COCO's compressed string.
std::vector<qint64> parseRunLengths(const QJsonValue& counts)
{
    std::vector<qint64> lengths;
    for (const auto& count : counts.toArray()) {
        lengths.push_back(count.toInt());
    }
    qint64 value = 0;
    int shift = 0;
    for (const char character : counts.toString().toLatin1()) { // 5 bits each, and a continuation bit
        const int bits = character - '0';
        value |= static_cast<qint64>(bits & 0x1f) << shift;
        shift += 5;
        if ((bits & 0x20) == 0 || shift > 30) {
            value -= (bits & 0x10) != 0 ? qint64{1} << shift : 0;
            const qint64 length = value + (lengths.size() > 2 ? lengths[lengths.size() - 2] : 0);
            lengths.push_back(std::clamp<qint64>(length, 0, INT_MAX));
            value = 0;
            shift = 0;
        }
    }
    return lengths;
}

/// The enclosing box of polygons, or of a run-length mask in column-major order.
std::optional<Box> computeSegmentationBox(const QJsonValue& segmentation)
{
    std::vector<Point> points;
    for (const auto& polygon : segmentation.toArray()) {
        const QJsonArray values = polygon.toArray();
        for (qsizetype i = 0; i + 1 < values.size(); i += 2) {
            const std::optional<double> x = numberFromJson(values[i]);
            const std::optional<double> y = numberFromJson(values[i + 1]);
            if (!x || !y) {
                return std::nullopt;
            }
            points.push_back({*x, *y});
        }
    }
    const qint64 height = segmentation["size"][0].toInt();
    qint64 offset = 0;
    bool isForeground = false;
    for (const qint64 length : parseRunLengths(segmentation["counts"])) {
        if (isForeground && length > 0 && height > 0) {
            const qint64 firstColumn = offset / height;
            const qint64 lastColumn = (offset + length - 1) / height;
            const qint64 top = firstColumn == lastColumn ? offset % height : 0;
            points.push_back({static_cast<double>(firstColumn), static_cast<double>(top)});
            points.push_back({static_cast<double>(lastColumn + 1),
                              static_cast<double>(firstColumn == lastColumn ? top + length : height)});
        }
        offset += length;
        isForeground = !isForeground;
    }
    return points.empty() ? std::nullopt : std::optional(computeEnclosingBox(points));
}

Object parseCocoObject(const QJsonObject& json, const QJsonObject& category, const SourceLocation& location)
{
    const std::optional<Box> box = json["bbox"].toArray().isEmpty()
                                       ? computeSegmentationBox(json["segmentation"])
                                       : fromCocoBox(json["bbox"]);
    if (!box || category.isEmpty()) {
        throw FileError(location.file,
                        (box ? Engine::tr("Annotation %1 has an unknown category_id, so it is skipped.")
                             : Engine::tr("Annotation %1 has no bbox of four numbers, so it is skipped."))
                            .arg(toQString(idFromJson(json["id"]))));
    }
    Object object{category["name"].toString().toStdString(), *box};
    object.extras = extrasFromJson(
        json, {"image_id", "category_id", "bbox", "iscrowd", "attributes", "keypoints", "num_keypoints"});
    if (std::abs(json["area"].toDouble() - box->getArea()) < 0.01) { // it then follows edits of the box
        object.extras.erase("area");
    }
    QJsonArray occludedNames;
    applyProperties(object, json["attributes"].toObject());
    const QJsonArray names = category["keypoints"].toArray();
    const QJsonArray values = json["keypoints"].toArray();
    for (qsizetype i = 0; 3 * i + 2 < values.size(); ++i) {
        const auto number = [&](int field) { return numberFromJson(values[3 * i + field]).value_or(0); };
        if (number(2) == 1) {
            occludedNames.append(names.at(i).toString(QString::number(i + 1)));
        }
        if (number(2) > 0) {
            object.keypoints[names.at(i).toString(QString::number(i + 1)).toStdString()] = {number(0),
                                                                                            number(1)};
        }
    }
    if (!occludedNames.isEmpty()) {
        object.extras.merge(extrasFromJson({{occludedKeypointsKey, occludedNames}}, {}));
    }
    return object;
}

/// Returns the categories by id. Of several with one name, those without annotations are not declared.
std::map<std::string, QJsonObject> readCocoCategories(const QJsonObject& root, DatasetBuilder& builder)
{
    std::map<std::string, QJsonObject> categories;
    for (const auto& entry : root["categories"].toArray()) {
        categories[idFromJson(entry.toObject().value("id"))] = entry.toObject();
    }
    std::set<std::string> usedIds;
    QSet<QString> usedNames;
    for (const auto& annotation : root["annotations"].toArray()) {
        if (const std::string id = idFromJson(annotation.toObject().value("category_id"));
            categories.contains(id) && usedIds.insert(id).second) {
            usedNames.insert(categories[id].value("name").toString().toCaseFolded());
        }
    }
    double position = 0;
    for (const auto& entry : root["categories"].toArray()) {
        const QJsonObject json = entry.toObject();
        ++position;
        if (usedIds.contains(idFromJson(json["id"])) ||
            !usedNames.contains(json["name"].toString().toCaseFolded())) {
            builder.addCategory({json["name"].toString().toStdString(),
                                 static_cast<ClassId>(numberFromJson(json["id"]).value_or(position)),
                                 extrasFromJson(json, {"id", "name"})});
        }
    }
    return categories;
}

void readCoco(const QStringList& files, DatasetBuilder& builder)
{
    const SourceLocation location{files.first()};
    const QJsonObject root = readJson(location.file).object();
    builder.allowNormalizedCoordinates();
    builder.getExtras().merge(extrasFromJson(root, {"images", "annotations", "categories"}));
    std::map<std::string, QJsonObject> categories = readCocoCategories(root, builder);
    std::map<std::string, std::size_t> images;
    std::set<std::string> ambiguousIds;
    for (const auto& item : root["images"].toArray()) {
        const QJsonObject json = item.toObject();
        const std::size_t image = builder.addImageNamed(json["file_name"].toString(), location);
        if (const auto [id, firstImage] = *images.emplace(idFromJson(json["id"]), image).first;
            firstImage != image) {
            ambiguousIds.insert(id);
            builder.getImage(firstImage).review = Review::Incomplete;
            builder.reportUnreadLabel(
                image,
                {location.file,
                 Message::tr("The image id %1 is given to both %2 and %3, so its annotations are skipped.")
                     .arg(id, builder.getImage(firstImage).name, builder.getImage(image).name)});
        }
        ImageEntry& entry = builder.getImage(image);
        entry.id = idFromJson(json["id"]);
        entry.labelledWidth = json["width"].toVariant().toInt();
        entry.labelledHeight = json["height"].toVariant().toInt();
        entry.extras = extrasFromJson(json, {"id", "file_name", "width", "height", "splits"});
        for (const auto& split : json["splits"].toArray()) {
            builder.addToSplit(image, split.toString());
        }
    }
    for (const auto& item : root["annotations"].toArray()) {
        const QJsonObject json = item.toObject();
        const auto image = images.find(idFromJson(json["image_id"]));
        if (image == images.end()) {
            builder.report(location, Engine::tr("Annotation %1 has an unknown image_id, so it is skipped.")
                                         .arg(toQString(idFromJson(json["id"]))));
            continue;
        }
        if (ambiguousIds.contains(image->first)) {
            continue;
        }
        builder.runGuarded(image->second, [&] {
            builder.addObject(image->second,
                              parseCocoObject(json, categories[idFromJson(json["category_id"])], location),
                              location,
                              parseFlag(formatProperty(json["iscrowd"])) ? &ImageEntry::ignoreRegions
                                                                         : &ImageEntry::objects);
        });
    }
}

/// The categories by name, each listing the keypoints that its objects have.
QMap<QString, QJsonObject> makeCocoCategories(const ExportSource& source)
{
    std::map<std::string, std::set<std::string>> keypointNamesByClass;
    for (const ExportedImage& image : source.images) {
        for (const Object& object : image.entry.objects) {
            for (const auto& keypoint : object.keypoints) {
                keypointNamesByClass[object.className].insert(keypoint.first);
            }
        }
    }
    QMap<QString, QJsonObject> categories;
    for (const Category& category : source.categories) {
        QJsonObject json = extrasToJson(category.extras);
        QJsonArray names = json.value("keypoints").toArray();
        for (const std::string& name : keypointNamesByClass[category.name]) {
            if (!names.contains(toQString(name))) {
                names.append(toQString(name));
            }
        }
        json["id"] = static_cast<qint64>(category.id);
        json["name"] = toQString(category.name);
        if (!names.isEmpty()) {
            json["keypoints"] = names;
        }
        categories[toQString(category.name)] = json;
    }
    return categories;
}

QJsonObject makeCocoAnnotation(Object object, const QJsonObject& category)
{
    QJsonObject attributes = extrasToJson(takeUnknownProperties(object.extras));
    const QJsonObject own = getProperties(object);
    for (auto property = own.begin(); property != own.end(); ++property) {
        attributes[property.key()] = *property;
    }
    QJsonObject json = extrasToJson(object.extras);
    json["category_id"] = category["id"];
    json["bbox"] = toCocoBox(object.box);
    json["area"] = json.value("area").toDouble(object.box.getArea());
    const QJsonArray occludedNames = json.take(occludedKeypointsKey).toArray();
    json["iscrowd"] = object.isCrowd ? 1 : 0;
    json["attributes"] = attributes;
    if (!category["keypoints"].toArray().isEmpty()) {
        QJsonArray values;
        for (const auto& name : category["keypoints"].toArray()) {
            const auto found = object.keypoints.find(name.toString().toStdString());
            const Point point = found == object.keypoints.end() ? Point() : found->second;
            values << point.x << point.y
                   << (found == object.keypoints.end() ? 0
                       : occludedNames.contains(name)  ? 1
                                                       : 2);
        }
        json["keypoints"] = values;
        json["num_keypoints"] = static_cast<qint64>(object.keypoints.size());
    }
    return json;
}

/// Annotations keep the id that they came with, unless a copy took it first.
QJsonArray assignAnnotationIds(std::vector<QJsonObject> annotations)
{
    std::set<std::string> used;
    for (QJsonObject& annotation : annotations) {
        if (!used.insert(idFromJson(annotation.value("id"))).second) {
            annotation.remove("id");
        }
    }
    QJsonArray all;
    qint64 next = 0;
    for (QJsonObject& annotation : annotations) {
        while (!annotation.contains("id")) {
            if (!used.contains(std::to_string(++next))) {
                annotation["id"] = next;
            }
        }
        all.append(annotation);
    }
    return all;
}

ExportedFiles writeCoco(const ExportSource& source)
{
    const QMap<QString, QJsonObject> categories = makeCocoCategories(source);
    ExportedFiles files;
    QJsonArray images;
    std::vector<QJsonObject> annotations;
    for (const ExportedImage& image : source.images) {
        if (!image.hasLabels()) {
            continue;
        }
        QJsonObject json = extrasToJson(image.entry.extras);
        json["id"] = idToJson(image.id);
        json["file_name"] = image.name;
        json["width"] = image.size.width();
        json["height"] = image.size.height();
        if (!image.splits.isEmpty()) {
            json["splits"] = QJsonArray::fromStringList(image.splits);
        }
        images.append(json);
        const auto add = [&](const Object& object, const std::string& className) {
            annotations.emplace_back(
                makeCocoAnnotation(object, categories[toQString(className)]))["image_id"] = json["id"];
        };
        for (const Object& object : image.entry.objects) {
            add(object, object.className);
        }
        // A crowd has a category, so a region for every class is written for each.
        for (Object region : image.entry.ignoreRegions) {
            region.isCrowd = true;
            for (const Category& category : source.categories) {
                if (region.className.empty() || region.className == category.name) {
                    add(region, category.name);
                }
            }
        }
    }
    QJsonArray listed;
    for (const Category& category : source.categories) {
        listed.append(categories[toQString(category.name)]);
    }
    QJsonObject root = extrasToJson(source.extras);
    root["info"] = root.value("info").toObject();
    root["images"] = images;
    root["annotations"] = assignAnnotationIds(std::move(annotations));
    root["categories"] = listed;
    files.labels["annotations.json"] = QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n';
    return files;
}

} // namespace

const LabelFormat cocoFormat{"coco", matchCocoFiles, readCoco, true};
const LabelWriter cocoWriter{"coco", ".json", Properties | Keypoints | IgnoreRegions | AnySplits, writeCoco};

} // namespace houghlens
