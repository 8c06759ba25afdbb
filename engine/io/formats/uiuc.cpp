#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"

#include <QRegularExpression>

namespace houghlens {
namespace {

constexpr double uiucWidth = 100;
constexpr double uiucHeightPerWidth = 0.4;

QStringList matchUiucFiles(const QStringList& files)
{
    return filterBySuffix(files, {"/trueLocations.txt", "/trueLocations_Scale.txt"});
}

/// The positives are whole images.
void readUiucTraining(const QString& directory, DatasetBuilder& builder)
{
    for (const QString& path : listFilesRecursively(directory)) {
        const QString name = QFileInfo(path).fileName();
        if (name.startsWith("pos-") || name.startsWith("neg-")) {
            const std::size_t image = builder.addImageAt(path);
            builder.addToSplit(image, "train");
            if (name.startsWith("pos-")) {
                builder.addObject(image, {"car", {0, 0, uiucWidth, uiucWidth * uiucHeightPerWidth}}, {path});
            }
        }
    }
}

/// "row,column" of the top left corner, and perhaps ",width".
Object uiucCar(const QString& text, const SourceLocation& location)
{
    const QStringList parts = text.split(u',');
    const double top = requireNumber(parts.value(0), Engine::tr("The row"), location);
    const double left = requireNumber(parts.value(1), Engine::tr("The column"), location);
    const double width =
        parts.size() > 2 ? requireNumber(parts[2], Engine::tr("The width"), location) : uiucWidth;
    Object car{"car", {left, top, left + width, top + width * uiucHeightPerWidth}};
    car.sizeIsNominal = parts.size() < 3;
    return car;
}

void readUiucTest(const QString& file, DatasetBuilder& builder)
{
    static const QRegularExpression numberedName(R"(^(\d+)\s*:)");
    static const QRegularExpression tuple(R"(\(([^)]*)\)?)");
    const bool scaled = file.endsWith("_Scale.txt", Qt::CaseInsensitive);
    for (const std::pair<QString, SourceLocation>& row : readLines(file)) {
        const QString& line = row.first;
        const SourceLocation& location = row.second;
        const QString number = numberedName.match(line).captured(1);
        if (number.isEmpty()) {
            builder.report(
                location,
                Engine::tr("The line does not start with an image's number and a colon, so it is skipped."));
            continue;
        }
        const std::size_t image = builder.addImageNamed(
            QString(scaled ? "TestImages_Scale/test-%1.pgm" : "TestImages/test-%1.pgm").arg(number),
            location);
        builder.addToSplit(image, scaled ? "test-scale" : "test");
        for (const QRegularExpressionMatch& match : tuple.globalMatch(line)) {
            builder.runGuarded(
                image, [&] { builder.addObject(image, uiucCar(match.captured(1), location), location); });
        }
    }
}

void readUiuc(const QStringList& files, DatasetBuilder& builder)
{
    builder.useUnnamedClass();
    readUiucTraining(QFileInfo(files.first()).dir().filePath("TrainImages"), builder);
    for (const QString& file : files) {
        readUiucTest(file, builder);
    }
}

} // namespace

const LabelFormat uiucFormat{"uiuc", matchUiucFiles, readUiuc, false};

} // namespace houghlens
