#include "engine/io/formats/voc_splits.h"

#include "engine/io/formats/label_values.h"
#include "engine/io/image_file.h"

#include <QRegularExpression>

namespace houghlens {
namespace {

void readSplit(const QFileInfo& list, const QHash<QString, std::size_t>& imageByStem, DatasetBuilder& builder)
{
    // A second column only says whether some class is present.
    static const QRegularExpression presence(R"(\s+(-1|0|1)$)");
    int unknown = 0;
    SourceLocation firstUnknown;
    for (auto [line, location] : readLines(list.filePath())) {
        const QFileInfo named(
            imageByStem.contains(line.toCaseFolded()) ? line : line.remove(presence).replace(u'\\', u'/'));
        const QString stem =
            (hasImageSuffix(line) ? named.completeBaseName() : named.fileName()).toCaseFolded();
        if (imageByStem.contains(stem)) {
            builder.addToSplit(imageByStem[stem], list.completeBaseName().toLower());
        } else if (unknown++ == 0) {
            firstUnknown = location;
        }
    }
    if (unknown > 0) {
        builder.report(firstUnknown,
                       Engine::tr("%n listed image(s) have no label file and are excluded from the split.",
                                  nullptr, unknown));
    }
}

} // namespace

void readVocSplits(const QStringList& labelFiles, const ImageIndices& images, DatasetBuilder& builder)
{
    if (labelFiles.size() == 1) { // one file was opened, not the set that it belongs to
        return;
    }
    QMap<QString, QHash<QString, std::size_t>> stemsByDirectory;
    for (qsizetype i = 0; i < labelFiles.size(); ++i) {
        const QFileInfo label(labelFiles[i]);
        stemsByDirectory[label.path()][label.completeBaseName().toCaseFolded()] = images[i];
    }
    for (const auto& [directory, imageByStem] : stemsByDirectory.asKeyValueRange()) {
        for (const QFileInfo& list :
             QDir(directory + "/../ImageSets/Main").entryInfoList({"*.txt"}, QDir::Files)) {
            try {
                readSplit(QFileInfo(QDir::cleanPath(list.filePath())), imageByStem, builder);
            } catch (const FileError& error) {
                builder.report(error);
            }
        }
    }
}

} // namespace houghlens
