#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/xml_document.h"

namespace houghlens {
namespace {

QStringList matchImglabFiles(const QStringList& files)
{
    return filterByXmlRoot(files, "dataset");
}

void addImglabBox(pugi::xml_node box, std::size_t image, const SourceLocation& location,
                  DatasetBuilder& builder)
{
    const auto number = [&](pugi::xml_node element, const char* name) {
        return requireNumber(getAttribute(element, name), name, location);
    };
    const Point corner{number(box, "left"), number(box, "top")};
    const bool ignored = parseFlag(getAttribute(box, "ignore"));
    Object object{getChildText(box, "label").toStdString(),
                  {corner.x, corner.y, corner.x + number(box, "width"), corner.y + number(box, "height")}};
    if (object.className.empty() && !ignored) {
        object.className = unnamedClass;
        builder.useUnnamedClass();
    }
    object.difficult = parseFlag(getAttribute(box, "difficult"));
    object.truncated = parseFlag(getAttribute(box, "truncated"));
    object.occlusion = parseFlag(getAttribute(box, "occluded")) ? Occlusion::Occluded : Occlusion::Unset;
    if (!box.attribute("pose").empty()) {
        object.attributes["pose"] = number(box, "pose");
    }
    for (const pugi::xml_node part : findChildren(box, "part")) {
        object.keypoints[getAttribute(part, "name").toStdString()] = {number(part, "x"), number(part, "y")};
    }
    builder.addObject(image, object, location, ignored ? &ImageEntry::ignoreRegions : &ImageEntry::objects);
}

void readImglab(const QStringList& files, DatasetBuilder& builder)
{
    const XmlDocument document(files.first());
    const pugi::xml_node root = document.getRoot();
    for (const pugi::xml_node element : findChildren(findChild(root, "images"), "image")) {
        const std::size_t image =
            builder.addImageNamed(getAttribute(element, "file"), document.getLocation(element));
        for (const pugi::xml_node box : findChildren(element, "box")) {
            builder.runGuarded(image, [&] { addImglabBox(box, image, document.getLocation(box), builder); });
        }
    }
}

} // namespace

const LabelFormat imglabFormat{"imglab", matchImglabFiles, readImglab, true};

} // namespace houghlens
