#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/label_writer.h"
#include "engine/io/formats/properties.h"
#include "engine/io/json_values.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace houghlens {
namespace {

Box parseLabelMeBox(const QJsonObject& shape)
{
    std::vector<Point> points;
    for (const auto& point : shape["points"].toArray()) {
        const std::optional<double> x = numberFromJson(point.toArray().at(0));
        const std::optional<double> y = numberFromJson(point.toArray().at(1));
        if (!x || !y) {
            return {}; // an empty box, which is reported
        }
        points.push_back({*x, *y});
    }
    if (shape["shape_type"] == "circle" && points.size() == 2) {
        const double diameter = 2 * computeDistance(points[0], points[1]);
        return Box::fromCentre(points[0], diameter, diameter);
    }
    return computeEnclosingBox(points);
}

QStringList matchLabelMeFiles(const QStringList& files)
{
    static const QRegularExpression key(R"re("(shapes|imagePath|imageData)"\s*:)re");
    QStringList matchedFiles = filterBySuffix(files, {".json"});
    matchedFiles.removeIf([](const QString& file) { return !peekText(file).contains(key); });
    return matchedFiles;
}

void readLabelMeFile(const QString& file, DatasetBuilder& builder)
{
    QJsonObject root;
    try {
        root = readJson(file).object();
    } catch (const FileError& error) {
        builder.reportUnreadLabel(builder.addImagePairedWith(file), error);
        return;
    }
    const QString written = root["imagePath"].toString();
    const bool isEmbedded = !root["imageData"].toString().isEmpty() &&
                            builder.getFinder().findByLabelFile(file, written).isEmpty();
    const std::size_t image =
        isEmbedded ? builder.addImageAt(file) : builder.addImagePairedWith(file, written);
    ImageEntry& entry = builder.getImage(image);
    entry.labelledWidth = root["imageWidth"].toInt();
    entry.labelledHeight = root["imageHeight"].toInt();
    entry.extras = extrasFromJson(root, {"shapes", "imagePath", "imageData", "imageWidth", "imageHeight"});
    for (const auto& item : root["shapes"].toArray()) {
        const QJsonObject shape = item.toObject();
        if (shape["shape_type"] == "point") {
            const FileError error(file, Message::tr("The point \"%1\" is not a box, so it is skipped.")
                                            .arg(shape["label"].toString()));
            if (shape["group_id"].isDouble()) { // a keypoint of another shape
                builder.report(error);
            } else {
                builder.reportUnreadLabel(image, error);
            }
            continue;
        }
        Object object{shape["label"].toString().toStdString(), parseLabelMeBox(shape)};
        object.extras = extrasFromJson(
            shape, shape["shape_type"] == "rectangle"
                       ? QStringList{"label", "attributes", "difficult", "points", "shape_type"}
                       : QStringList{"label", "attributes", "difficult"});
        object.difficult = shape["difficult"].toBool();
        applyProperties(object, shape["attributes"].toObject());
        builder.addObject(image, object, {file});
    }
}

void readLabelMe(const QStringList& files, DatasetBuilder& builder)
{
    for (const QString& file : files) {
        readLabelMeFile(file, builder);
    }
}

QJsonObject makeLabelMeShape(Object object)
{
    QVariantMap attributes = extrasToJson(takeUnknownProperties(object.extras)).toVariantMap();
    attributes.insert(getProperties(object).toVariantMap());
    QJsonObject shape = extrasToJson(object.extras);
    // A polygon stays one as long as its box has not been changed.
    if (parseLabelMeBox(shape) != object.box) {
        shape["shape_type"] = "rectangle";
        shape["points"] =
            QJsonArray{QJsonArray{object.box.x0, object.box.y0}, QJsonArray{object.box.x1, object.box.y1}};
    }
    shape["label"] = toQString(object.className);
    shape["flags"] = shape.value("flags").toObject();
    shape["attributes"] = QJsonObject::fromVariantMap(attributes);
    return shape;
}

ExportedFiles writeLabelMe(const ExportSource& source)
{
    ExportedFiles files;
    for (const ExportedImage& image : source.images) {
        files.copy(image, image.flatName);
        if (image.hasLabels()) {
            QJsonArray shapes;
            for (const Object& object : image.entry.objects) {
                shapes.append(makeLabelMeShape(object));
            }
            QJsonObject root = extrasToJson(image.entry.extras);
            root["version"] = root.value("version").toString("5.0.1");
            root["flags"] = root.value("flags").toObject();
            root["shapes"] = shapes;
            root["imagePath"] = image.flatName;
            root["imageData"] = QJsonValue::Null;
            root["imageWidth"] = image.size.width();
            root["imageHeight"] = image.size.height();
            files.labels[image.getStem() + ".json"] = QJsonDocument(root).toJson();
        }
    }
    return files;
}

} // namespace

const LabelFormat labelMeFormat{"labelme", matchLabelMeFiles, readLabelMe, false};
const LabelWriter labelMeWriter{"labelme", nullptr, Properties | Unreviewed, writeLabelMe};

} // namespace houghlens
