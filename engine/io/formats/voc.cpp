#include "engine/core/parallel.h"
#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/label_writer.h"
#include "engine/io/formats/properties.h"
#include "engine/io/formats/voc_splits.h"
#include "engine/io/formats/xml_document.h"

#include <QRegularExpression>

namespace houghlens {
namespace {

QStringList matchVocXmlFiles(const QStringList& files)
{
    // A file too damaged to have a root is matched with the others, so that it gets reported.
    const QStringList xmlFiles = filterBySuffix(files, {".xml"});
    QStringList matchedFiles;
    bool found = false;
    for (const QString& file : xmlFiles) {
        const QString root = readXmlRootName(file);
        found = found || root == "annotation";
        if (root == "annotation" || root.isEmpty()) {
            matchedFiles.append(file);
        }
    }
    return found ? matchedFiles : QStringList();
}

/// `box` is a bndbox, or roLabelImg's robndbox.
Box parseVocBox(pugi::xml_node box, const SourceLocation& location)
{
    if (getElementName(box) == "robndbox") {
        const auto getNumber = [&](const char* name) {
            return requireNumber(getChildText(box, name), name, location);
        };
        return encloseRotatedBox(
            Box::fromCentre({getNumber("cx"), getNumber("cy")}, getNumber("w"), getNumber("h")),
            getNumber("angle"));
    }
    return fromOneBased(requireCorners({getChildText(box, "xmin"), getChildText(box, "ymin"),
                                        getChildText(box, "xmax"), getChildText(box, "ymax")},
                                       location));
}

Object parseVocObject(pugi::xml_node element, pugi::xml_node box, const SourceLocation& location)
{
    Object object{getChildText(element, "name").toStdString(), parseVocBox(box, location)};
    object.view = parseView(getChildText(element, "pose"));
    object.difficult = parseFlag(getChildText(element, "difficult"));
    object.truncated = parseFlag(getChildText(element, "truncated"));
    if (const QString flag = getChildText(element, "occluded"); !flag.isEmpty()) {
        object.occlusion = parseFlag(flag) ? Occlusion::Occluded : Occlusion::None;
    }
    for (const pugi::xml_node attribute : findChildren(findChild(element, "attributes"), "attribute")) {
        if (!applyProperty(object, getChildText(attribute, "name"), getChildText(attribute, "value"))) {
            object.extras[unknownPropertyPrefix + getChildText(attribute, "name").toStdString()] =
                getChildText(attribute, "value").toStdString();
        }
    }
    object.extras.merge(collectXmlExtras(
        element, {"name", "bndbox", "robndbox", "pose", "difficult", "truncated", "occluded", "attributes"}));
    return object;
}

struct VocFile {
    QString imageName;
    QSize size;
    Extras extras;
    std::vector<std::pair<Object, int>> objects; ///< Each with its line.
    std::vector<FileError> errors;
};

VocFile parseVocFile(const QString& file)
{
    VocFile result;
    try {
        const XmlDocument document(file);
        const pugi::xml_node root = document.getRoot();
        const auto side = [&](const char* name) {
            return static_cast<int>(
                std::clamp(parseNumber(getChildText(findChild(root, "size"), name)).value_or(0), 0.0, 1e9));
        };
        result.imageName = getChildText(root, "filename");
        result.extras = collectXmlExtras(root, {"filename", "folder", "path", "size", "object"});
        result.size = {side("width"), side("height")};
        for (const pugi::xml_node element : findChildren(root, "object")) {
            try {
                const SourceLocation location = document.getLocation(element);
                std::vector<pugi::xml_node> boxes = findChildren(element, "bndbox");
                if (boxes.empty()) {
                    boxes.push_back(findChild(element, "robndbox"));
                }
                for (const pugi::xml_node box : boxes) {
                    result.objects.emplace_back(parseVocObject(element, box, location), location.line);
                }
            } catch (const FileError& error) {
                result.errors.push_back(error);
            }
        }
    } catch (const FileError& error) {
        result.errors.push_back(error);
    }
    return result;
}

void readVocXml(const QStringList& files, DatasetBuilder& builder)
{
    std::vector<VocFile> parsed(files.size());
    parallelFor(parsed.size(),
                [&](std::size_t i) { parsed[i] = parseVocFile(files[static_cast<qsizetype>(i)]); });

    ImageIndices images;
    for (const QString& file : files) {
        VocFile& content = parsed[images.size()];
        const std::size_t image = images.emplace_back(builder.addImagePairedWith(file, content.imageName));
        if (!builder.getImage(image).objects.empty()) {
            builder.report({file}, Engine::tr("Another file already labels %1, so this one is skipped.")
                                       .arg(toQString(builder.getImage(image).name)));
            continue;
        }
        builder.getImage(image).extras = std::move(content.extras);
        builder.getImage(image).labelledWidth = content.size.width();
        builder.getImage(image).labelledHeight = content.size.height();
        for (auto& [object, line] : content.objects) {
            builder.addObject(image, std::move(object), {file, line});
        }
        for (const FileError& error : content.errors) {
            builder.reportUnreadLabel(image, error);
        }
    }
    readVocSplits(files, images, builder);
}

Box roundToPixels(const Box& box)
{
    const Point corner{std::round(box.x0), std::round(box.y0)};
    return {corner.x, corner.y, std::max(corner.x + 1, std::round(box.x1)),
            std::max(corner.y + 1, std::round(box.y1))};
}

void appendVocObject(pugi::xml_node root, Object object)
{
    const pugi::xml_node element = appendElement(root, "object");
    QString pose = object.view.empty()      ? "unspecified"
                   : object.view == "front" ? "frontal"
                                            : toQString(object.view);
    pose.front() = pose.front().toUpper();
    appendElement(element, "name", toQString(object.className));
    appendElement(element, "pose", pose);
    appendElement(element, "truncated", object.truncated ? "1" : "0");
    appendElement(element, "difficult", object.difficult ? "1" : "0");
    if (object.occlusion != Occlusion::Unset) {
        appendElement(element, "occluded", object.occlusion == Occlusion::None ? "0" : "1");
    }
    const pugi::xml_node box = appendElement(element, "bndbox");
    for (const auto& [name, value] : {std::pair("xmin", object.box.x0 + 1),
                                      {"ymin", object.box.y0 + 1},
                                      {"xmax", object.box.x1},
                                      {"ymax", object.box.y1}}) {
        appendElement(box, name, formatNumber(value));
    }

    // What VOC has no tag for goes where CVAT's VOC export puts it.
    Extras named = takeUnknownProperties(object.extras);
    for (const auto& [name, value] : object.attributes) {
        named[name] = formatProperty(value).toStdString();
    }
    if (object.occlusion > Occlusion::None && object.occlusion != Occlusion::Occluded) {
        named["occlusion"] = getOcclusionName(object.occlusion);
    }
    if (!named.empty()) {
        const pugi::xml_node attributes = appendElement(element, "attributes");
        for (const auto& [name, value] : named) {
            const pugi::xml_node attribute = appendElement(attributes, "attribute");
            appendElement(attribute, "name", toQString(name));
            appendElement(attribute, "value", toQString(value));
        }
    }
    appendXmlExtras(element, object.extras);
}

ExportedFiles writeVoc(const ExportSource& source)
{
    static const QRegularExpression unsafe(R"([^\w-])", QRegularExpression::UseUnicodePropertiesOption);
    ExportedFiles files;
    for (const ExportedImage& image : source.images) {
        files.copy(image, "JPEGImages/" + image.flatName);
        if (!image.hasLabels()) {
            continue;
        }
        pugi::xml_document document;
        const pugi::xml_node root = document.append_child("annotation");
        appendElement(root, "folder", "JPEGImages");
        appendElement(root, "filename", image.flatName);
        const pugi::xml_node size = appendElement(root, "size");
        appendElement(size, "width", QString::number(image.size.width()));
        appendElement(size, "height", QString::number(image.size.height()));
        appendElement(size, "depth", "3");
        appendXmlExtras(root, image.entry.extras);
        for (Object object : image.entry.objects) {
            // Most readers parse integers. VOC files that had decimals keep them.
            object.box = source.isSameFormat ? object.box : roundToPixels(object.box);
            appendVocObject(root, object);
        }
        files.labels["Annotations/" + image.getStem() + ".xml"] = encodeXml(document);
        for (QString split : image.splits) {
            files.labels["ImageSets/Main/" + split.replace(unsafe, "_") + ".txt"] +=
                image.getStem().toUtf8() + '\n';
        }
    }
    return files;
}

} // namespace

const LabelFormat vocXmlFormat{"voc", matchVocXmlFiles, readVocXml, false};
const LabelWriter vocWriter{"voc", nullptr, Properties | AnySplits | Unreviewed, writeVoc};

} // namespace houghlens
