#include "engine/dataset/views.h"
#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"

#include <QRegularExpression>

#include <numbers>

namespace houghlens {
namespace {

constexpr double pi = std::numbers::pi;

/// A row is a word and 14 numbers.
QStringList matchKittiFiles(const QStringList& files)
{
    static const QRegularExpression row(R"(^\s*[^\s\d#][^\s:]*([ \t]+-?\d[\d.,e+-]*){14,15}\s*$)",
                                        QRegularExpression::MultilineOption);
    return filterByDirectoryContent(filterBySuffix(files, {".txt"}), row);
}

void readKittiRow(const QString& line, std::size_t image, const SourceLocation& location,
                  DatasetBuilder& builder)
{
    const QStringList columns = line.simplified().split(u' ');
    if (columns.size() < 15 || columns.size() > 16) {
        throw FileError(location.file,
                        Engine::tr("The row has %1 columns instead of 15. Correct it.").arg(columns.size()),
                        location.line);
    }
    const QString type = columns[0].toLower();
    Object object{type == "dontcare" ? std::string() : columns[0].toStdString(),
                  requireCorners(columns.mid(4), location)};
    if (type == "dontcare") {
        builder.addObject(image, object, location, &ImageEntry::ignoreRegions);
        return;
    }
    const double truncatedShare = requireNumber(columns[1], "truncated", location);
    object.truncated = truncatedShare > 0;
    // The devkit ignores these at every level of difficulty.
    object.difficult = truncatedShare > 0.5 || object.box.getHeight() < 25;
    const double level = requireNumber(columns[2], "occluded", location);
    object.occlusion = level == 0   ? Occlusion::None
                       : level == 1 ? Occlusion::Partly
                       : level == 2 ? Occlusion::Largely
                                    : Occlusion::Unset;
    // At alpha 0 the object points right, and at pi / 2 towards the camera. -10 means unknown.
    if (const double alpha = requireNumber(columns[3], "alpha", location); std::abs(alpha) <= 2 * pi) {
        object.attributes["alpha"] = alpha;
        object.view = quantizeAzimuth(180 - alpha * 180 / pi, 8);
    }
    builder.addObject(image, object, location);
    // KITTI does not count these as false detections of the class that they resemble.
    if (type == "van" || type == "person_sitting") {
        builder.addObject(image, {type == "van" ? "Car" : "Pedestrian", object.box}, location,
                          &ImageEntry::ignoreRegions);
    }
}

void readKitti(const QStringList& files, DatasetBuilder& builder)
{
    builder.setAttributeKind("alpha", {AttributeKind::Angle, 2 * pi, -pi, pi});
    for (const QString& file : files) {
        const std::size_t image = builder.addImagePairedWith(file);
        builder.readLabelLines(file, image, [&](const QString& line, const SourceLocation& location) {
            readKittiRow(line, image, location, builder);
        });
    }
}

} // namespace

const LabelFormat kittiFormat{"kitti", matchKittiFiles, readKitti, false};

} // namespace houghlens
