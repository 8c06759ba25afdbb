#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/voc_splits.h"

#include <QRegularExpression>

namespace houghlens {
namespace {

QStringList matchPascalTextFiles(const QStringList& files)
{
    QStringList matchedFiles = filterBySuffix(files, {".txt"});
    matchedFiles.removeIf(
        [](const QString& file) { return !peekText(file).contains("PASCAL Annotation Version"); });
    return matchedFiles;
}

/// A label such as PAScarLeftTruncDifficult. Words that are no view, such as Walking, are passed over.
Object pascalObject(const QString& label, const Box& box)
{
    static const QRegularExpression parts("^(?:PAS)?(.[^A-Z]*)(.*)$");
    static const QRegularExpression view("Frontal|Front|Rear|Left|Right|Side");
    const QRegularExpressionMatch match = parts.match(label);
    const QString rest = match.captured(2);
    Object object{match.captured(1).toStdString(), box};
    for (const QRegularExpressionMatch& word : view.globalMatch(rest)) {
        object.view = parseView(word.captured()); // SideFaceLeft is left
    }
    object.truncated = rest.contains("Trunc");
    object.difficult = rest.contains("Difficult");
    return object;
}

std::size_t readPascalFile(const QString& file, DatasetBuilder& builder)
{
    static const QRegularExpression imageName(R"re(Image filename\s*:\s*"([^"]*)")re");
    static const QRegularExpression boxLine(
        R"re("([^"]*)".*:\s*\(([^,]*),([^)]*)\)\s*-\s*\(([^,]*),([^)]*)\))re");
    const std::size_t image = builder.addImagePairedWith(file, imageName.match(peekText(file)).captured(1));
    builder.readLabelLines(file, image, [&](const QString& line, const SourceLocation& location) {
        if (line.startsWith("Bounding box", Qt::CaseInsensitive)) {
            const QRegularExpressionMatch match = boxLine.match(line);
            builder.addObject(image,
                              pascalObject(match.captured(1), fromOneBased(requireCorners(
                                                                  match.capturedTexts().mid(2), location))),
                              location);
        }
    });
    return image;
}

void readPascalText(const QStringList& files, DatasetBuilder& builder)
{
    ImageIndices images;
    for (const QString& file : files) {
        images.push_back(readPascalFile(file, builder));
    }
    readVocSplits(files, images, builder);
}

} // namespace

const LabelFormat pascalTextFormat{"pascal", matchPascalTextFiles, readPascalText, false};

} // namespace houghlens
