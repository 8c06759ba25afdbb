#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/xml_document.h"

#include <QRegularExpression>

namespace houghlens {
namespace {

QStringList matchTudFiles(const QStringList& files)
{
    return filterBySuffix(files, {".idl", ".al"});
}

/// Lines such as "a.png": (x1, y1, x2, y2):score, (...); of which the last ends in a full stop.
void readIdl(const QString& file, DatasetBuilder& builder)
{
    static const QRegularExpression named(R"re(^"([^"]+)"(.*)$)re");
    static const QRegularExpression corners(R"(\(([^)]*)\)?)");
    for (const std::pair<QString, SourceLocation>& row : readLines(file)) {
        const QString& line = row.first;
        const SourceLocation& location = row.second;
        const QRegularExpressionMatch match = named.match(line);
        if (!match.hasMatch()) {
            builder.report(
                location,
                Engine::tr("The line does not start with an image's name in quotes, so it is skipped."));
            continue;
        }
        const std::size_t image = builder.addImageNamed(match.captured(1), location);
        for (const QRegularExpressionMatch& box : corners.globalMatch(match.captured(2))) {
            builder.runGuarded(image, [&] {
                builder.addObject(
                    image, {unnamedClass, requireCorners(box.captured(1).split(u','), location)}, location);
            });
        }
    }
}

Object parseAlObject(pugi::xml_node rect, const SourceLocation& location)
{
    Object object{unnamedClass, requireCorners({getChildText(rect, "x1"), getChildText(rect, "y1"),
                                                getChildText(rect, "x2"), getChildText(rect, "y2")},
                                               location)};
    for (const pugi::xml_node point : findChildren(findChild(rect, "annopoints"), "point")) {
        object.keypoints[getChildText(point, "id").toStdString()] = {
            requireNumber(getChildText(point, "x"), "x", location),
            requireNumber(getChildText(point, "y"), "y", location)};
    }
    return object;
}

void readAl(const QString& file, DatasetBuilder& builder)
{
    const XmlDocument document(file);
    const pugi::xml_node root = document.getRoot();
    for (const pugi::xml_node annotation : findChildren(root, "annotation")) {
        const std::size_t image = builder.addImageNamed(getChildText(findChild(annotation, "image"), "name"),
                                                        document.getLocation(annotation));
        for (const pugi::xml_node rect : findChildren(annotation, "annorect")) {
            builder.runGuarded(image, [&] {
                builder.addObject(image, parseAlObject(rect, document.getLocation(rect)),
                                  document.getLocation(rect));
            });
        }
    }
}

void readTud(const QStringList& files, DatasetBuilder& builder)
{
    builder.useUnnamedClass();
    (files.first().endsWith(".idl", Qt::CaseInsensitive) ? readIdl : readAl)(files.first(), builder);
}

} // namespace

const LabelFormat tudFormat{"tud", matchTudFiles, readTud, true};

} // namespace houghlens
