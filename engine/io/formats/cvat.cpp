#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/label_writer.h"
#include "engine/io/formats/properties.h"
#include "engine/io/formats/xml_document.h"

#include <QRegularExpression>

#include <numbers>

namespace houghlens {
namespace {

QStringList matchCvatFiles(const QStringList& files)
{
    return filterByXmlRoot(files, "annotations");
}

/// The key of the extra that names the element of a shape other than an upright box.
constexpr const char* cvatShapeKey = "#shape";

std::vector<Point> parseCvatPoints(pugi::xml_node shape, const SourceLocation& location)
{
    std::vector<Point> points;
    for (const QString& pair : getAttribute(shape, "points").split(u';')) {
        points.push_back({requireNumber(pair.section(u',', 0, 0), "x", location),
                          requireNumber(pair.section(u',', 1), "y", location)});
    }
    return points;
}

/// The enclosing box of a shape. Throws a FileError for one without an area.
Box parseCvatBox(pugi::xml_node shape, const SourceLocation& location)
{
    const auto getNumber = [&](const QString& key) {
        return requireNumber(getAttribute(shape, qPrintable(key)), key, location);
    };
    const QString name = getElementName(shape);
    const double radians =
        shape.attribute("rotation").empty() ? 0 : getNumber("rotation") * std::numbers::pi / 180;
    if (name == "box") {
        const Box box =
            Box::fromCorners({getNumber("xtl"), getNumber("ytl")}, {getNumber("xbr"), getNumber("ybr")});
        return radians == 0 ? box : encloseRotatedBox(box, radians);
    }
    if (name == "ellipse") {
        const Point radii{getNumber("rx"), getNumber("ry")};
        return Box::fromCentre({getNumber("cx"), getNumber("cy")},
                               2 * std::hypot(radii.x * std::cos(radians), radii.y * std::sin(radians)),
                               2 * std::hypot(radii.x * std::sin(radians), radii.y * std::cos(radians)));
    }
    if (name == "mask") {
        return {getNumber("left"), getNumber("top"), getNumber("left") + getNumber("width"),
                getNumber("top") + getNumber("height")};
    }
    std::vector<Point> points;
    if (name == "polygon") {
        points = parseCvatPoints(shape, location);
    } else if (name == "cuboid") {
        for (const QString corner : {"tl1", "bl1", "tr1", "br1", "tl2", "bl2", "tr2", "br2"}) {
            points.push_back({getNumber(u'x' + corner), getNumber(u'y' + corner)});
        }
    } else if (name == "skeleton") {
        for (const pugi::xml_node joint : findChildren(shape, "points")) {
            if (!parseFlag(getAttribute(joint, "outside"))) {
                points.push_back(parseCvatPoints(joint, location).front());
            }
        }
    } else {
        throw FileError(location.file,
                        Message::tr("The shape \"%1\" has no area, so it is skipped.").arg(name),
                        location.line);
    }
    return computeEnclosingBox(points);
}

void addShape(pugi::xml_node shape, const QString& label, std::size_t image, const XmlDocument& document,
              DatasetBuilder& builder)
{
    const SourceLocation location = document.getLocation(shape);
    builder.runGuarded(image, [&] {
        Object object{label.toStdString(), parseCvatBox(shape, location)};
        const QStringList knownNames = {"label", "occluded", "attribute", "frame", "outside", "keyframe"};
        const bool isUprightBox =
            getElementName(shape) == "box" && parseNumber(getAttribute(shape, "rotation")).value_or(0) == 0;
        object.extras = collectXmlExtras(
            shape, isUprightBox ? knownNames + QStringList{"xtl", "ytl", "xbr", "ybr"} : knownNames);
        if (!isUprightBox) {
            object.extras[cvatShapeKey] = getElementName(shape).toStdString();
        }
        for (const pugi::xml_node attribute : findChildren(shape, "attribute")) {
            if (!applyProperty(object, getAttribute(attribute, "name"), getElementText(attribute))) {
                object.extras[unknownPropertyPrefix + getAttribute(attribute, "name").toStdString()] =
                    getElementText(attribute).toStdString();
            }
        }
        applyProperty(object, "occluded", getAttribute(shape, "occluded"));
        builder.addObject(image, object, location);
    });
}

bool isCvatShape(pugi::xml_node node)
{
    static const QStringList names = {"box",    "polygon",  "ellipse",  "mask",
                                      "cuboid", "skeleton", "polyline", "points"};
    return names.contains(getElementName(node));
}

/// Exported frames have their number in their name. Other images are numbered in their order.
std::map<qint64, std::size_t> addCvatFrames(pugi::xml_node root, DatasetBuilder& builder)
{
    static const QRegularExpression frameName(R"(/frame_(\d+)\.\w+$)");
    const pugi::xml_node task = findChild(findChild(root, "meta"), "task");
    const qint64 step = std::max(1, getChildText(task, "frame_filter").section(u'=', 1).toInt());
    qint64 nextNumber = getChildText(task, "start_frame").toInt();
    std::map<qint64, std::size_t> frames;
    for (const QString& path : builder.getFinder().getImages()) {
        const QRegularExpressionMatch match = frameName.match(path);
        frames[match.hasMatch() ? match.captured(1).toLongLong() : nextNumber] = builder.addImageAt(path);
        nextNumber += step;
    }
    return frames;
}

void readTracks(const XmlDocument& document, DatasetBuilder& builder)
{
    const std::map<qint64, std::size_t> frames = addCvatFrames(document.getRoot(), builder);
    for (const pugi::xml_node track : findChildren(document.getRoot(), "track")) {
        for (const pugi::xml_node shape : track.children()) {
            if (isCvatShape(shape) && !parseFlag(getAttribute(shape, "outside"))) {
                const qint64 frame = getAttribute(shape, "frame").toLongLong();
                const std::size_t image =
                    frames.contains(frame)
                        ? frames.at(frame)
                        : builder.addImageNamed(QString("frame_%1.png").arg(frame, 6, 10, QChar(u'0')),
                                                document.getLocation(shape));
                addShape(shape, getAttribute(track, "label"), image, document, builder);
            }
        }
    }
}

/// A project export has a directory for each subset, which the image's name omits.
QString getCvatImageName(pugi::xml_node image, const QDir& directory)
{
    QString name = getAttribute(image, "name");
    const QString subsetPath = getAttribute(image, "subset") + u'/' + name;
    for (const QString& path : QStringList{"images/" + subsetPath, "./" + subsetPath}) {
        if (directory.exists(path)) {
            return QDir::cleanPath(path);
        }
    }
    return name;
}

void readCvat(const QStringList& files, DatasetBuilder& builder)
{
    const QString& file = files.first();
    const XmlDocument document(file);
    const pugi::xml_node root = document.getRoot();
    builder.getExtras().merge(collectXmlExtras(root, {"version", "image", "track"}));
    std::int64_t id = 0;
    for (const char* scope : {"task", "job", "project"}) {
        for (const pugi::xml_node label :
             findChildren(findChild(findChild(findChild(root, "meta"), scope), "labels"), "label")) {
            builder.addCategory({getChildText(label, "name").toStdString(), ++id});
        }
    }
    for (const pugi::xml_node element : findChildren(root, "image")) {
        const std::size_t image = builder.addImageNamed(getCvatImageName(element, QFileInfo(file).dir()),
                                                        document.getLocation(element));
        ImageEntry& entry = builder.getImage(image);
        entry.labelledWidth = getAttribute(element, "width").toInt();
        entry.labelledHeight = getAttribute(element, "height").toInt();
        entry.extras = collectXmlExtras(element, {"id", "name", "width", "height", "subset", "box", "polygon",
                                                  "ellipse", "mask", "cuboid", "skeleton"});
        const QString subset = getAttribute(element, "subset").toLower();
        builder.addToSplit(image, subset == "default" ? QString() : normalizeSplitName(subset));
        for (const pugi::xml_node shape : element.children()) {
            if (isCvatShape(shape)) {
                addShape(shape, getAttribute(shape, "label"), image, document, builder);
            }
        }
    }
    if (!findChildren(root, "track").empty()) {
        readTracks(document, builder);
    }
}

/// Appends the source's shape if it still gives the object's box, and else an upright box.
pugi::xml_node appendCvatGeometry(pugi::xml_node image, const Box& box, Extras extras)
{
    if (const auto name = extras.extract(cvatShapeKey)) {
        const pugi::xml_node shape = image.append_child(name.mapped().c_str());
        appendXmlExtras(shape, extras);
        if (parseCvatBox(shape, {}) == box) {
            return shape;
        }
        image.remove_child(shape);
        std::erase_if(extras, [](const auto& extra) {
            return extra.first != "@source" && extra.first != "@z_order" && extra.first != "@group_id";
        });
    }
    const pugi::xml_node shape = image.append_child("box");
    appendAttributes(shape, {{"xtl", formatNumber(box.x0)},
                             {"ytl", formatNumber(box.y0)},
                             {"xbr", formatNumber(box.x1)},
                             {"ybr", formatNumber(box.y1)}});
    appendXmlExtras(shape, extras);
    return shape;
}

void appendCvatBox(pugi::xml_node image, Object object)
{
    Extras named = takeUnknownProperties(object.extras);
    const pugi::xml_node box = appendCvatGeometry(image, object.box, object.extras);
    appendAttributes(box, {{"label", toQString(object.className)},
                           {"occluded", object.occlusion > Occlusion::None ? "1" : "0"}});
    const QJsonObject properties = getProperties(object);
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        named[property.key().toStdString()] = formatProperty(*property).toStdString();
    }
    for (const auto& [name, value] : named) {
        appendAttributes(appendElement(box, "attribute", toQString(value)), {{"name", toQString(name)}});
    }
}

ExportedFiles writeCvat(const ExportSource& source)
{
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("annotations");
    appendElement(root, "version", "1.1");
    appendXmlExtras(root, source.extras);
    if (!source.extras.contains("meta")) {
        const pugi::xml_node labels = root.append_child("meta").append_child("task").append_child("labels");
        for (const Category& category : source.categories) {
            appendElement(appendElement(labels, "label"), "name", toQString(category.name));
        }
    }
    ExportedFiles files;
    int frame = 0;
    for (const ExportedImage& image : source.images) {
        if (image.hasLabels()) {
            files.copy(image, image.name);
            const pugi::xml_node element = appendElement(root, "image");
            appendAttributes(element, {{"id", QString::number(frame++)},
                                       {"name", image.name},
                                       {"width", QString::number(image.size.width())},
                                       {"height", QString::number(image.size.height())},
                                       {"subset", image.splits.value(0, "default")}});
            for (const Object& object : image.entry.objects) {
                appendCvatBox(element, object);
            }
            appendXmlExtras(element, image.entry.extras);
        }
    }
    files.labels["annotations.xml"] = encodeXml(document);
    return files;
}

} // namespace

const LabelFormat cvatFormat{"cvat", matchCvatFiles, readCvat, true};
const LabelWriter cvatWriter{"cvat", ".xml", Properties | OneSplit, writeCvat};

} // namespace houghlens
