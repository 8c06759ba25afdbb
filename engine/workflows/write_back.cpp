#include "engine/workflows/write_back.h"

#include "engine/dataset/source_merge.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"
#include "engine/io/source_reader.h"
#include "engine/workflows/export_source.h"

#include <QDateTime>

namespace houghlens {
namespace {

using ImagesByFile = std::map<QString, ImageIndices>;

QString getImageDirectory(const ImageEntry& entry)
{
    return QFileInfo(toQString(entry.path)).path();
}

/// For an image that no label file lists: the file of the images of `splitName`, or else the first.
QString selectListFile(const SourceContent& content, const std::string& splitName)
{
    if (const auto split = content.dataset.splits.find(splitName);
        split != content.dataset.splits.end() && content.origins.contains(split->second.front())) {
        return content.origins.at(split->second.front()).file;
    }
    return content.origins.begin()->second.file;
}

/// For an image without a label file: a file beside those of the other images of its directory.
QString selectImageLabelFile(const ImageEntry& entry, const QHash<QString, QString>& siblingFiles,
                             const SourceContent& content)
{
    const QFileInfo sibling(
        siblingFiles.value(getImageDirectory(entry), content.origins.begin()->second.file));
    return sibling.dir().filePath(QFileInfo(toQString(entry.path)).completeBaseName() + u'.' +
                                  sibling.suffix());
}

std::string getFirstSplitName(const Dataset& dataset, std::size_t image)
{
    const auto split = std::ranges::find_if(
        dataset.splits, [&](const auto& named) { return std::ranges::binary_search(named.second, image); });
    return split == dataset.splits.end() ? std::string() : split->first;
}

/// Puts the edits of `dataset` into `content`, and returns the indices there of the changed images.
ImageIndices applyEdits(const Dataset& dataset, const LabelWriter& writer, SourceContent& content,
                        WriteBackSummary& summary)
{
    Dataset& target = content.dataset;
    const ImageMatcher lookup(target);
    QHash<QString, QString> siblingFiles;
    for (const auto& [image, origin] : content.origins) {
        siblingFiles.insert(getImageDirectory(target.images[image]), origin.file);
    }
    ImageIndices changed;
    std::size_t partialImageCount = 0;
    for (const std::size_t image : findEditedImages(dataset)) {
        const ImageEntry& entry = dataset.images[image];
        if (entry.path.empty() || !entry.isReviewedForAllClasses() || isPartlyLabelled(entry, writer)) {
            ++partialImageCount;
            continue;
        }
        const std::size_t index = lookup.findImage(entry).value_or(target.images.size());
        if (index == target.images.size()) {
            target.images.append({.name = entry.name});
        }
        const std::string name = target.images[index].name;
        target.images[index] = entry;
        target.images[index].name = name;
        if (!content.origins.contains(index)) {
            content.origins[index] = {writer.suffix
                                          ? selectListFile(content, getFirstSplitName(dataset, image))
                                          : selectImageLabelFile(entry, siblingFiles, content)};
        }
        changed.push_back(index);
    }
    target.categories = dataset.categories;
    if (partialImageCount > 0) {
        summary.losses.append(formatPartialImageLoss(partialImageCount));
    }
    return changed;
}

ImagesByFile listAffectedFiles(const SourceContent& content, const ImageIndices& changed)
{
    ImagesByFile imagesByFile;
    for (const std::size_t image : changed) {
        imagesByFile.try_emplace(content.origins.at(image).file);
    }
    for (const auto& [image, origin] : content.origins) {
        if (const auto file = imagesByFile.find(origin.file); file != imagesByFile.end()) {
            file->second.push_back(image);
        }
    }
    for (const Diagnostic& diagnostic : content.dataset.diagnostics) {
        const bool isMissingImage =
            diagnostic.image && content.dataset.images[*diagnostic.image].path.empty();
        if (imagesByFile.contains(toQString(diagnostic.file)) && diagnostic.line > 0 && !isMissingImage) {
            throw FileError(toQString(diagnostic.file),
                            Message::tr("This line was not read, and rewriting the file would lose it. "
                                        "Correct or delete it first."),
                            diagnostic.line);
        }
    }
    return imagesByFile;
}

/// The new content of each file.
std::map<QString, QByteArray> encodeFiles(const SourceContent& content, const ImagesByFile& imagesByFile,
                                          const LabelWriter& writer, WriteBackSummary& summary,
                                          const Context& context)
{
    DataPart part{.dataset = std::make_shared<const Dataset>(content.dataset)};
    for (const auto& file : imagesByFile) {
        std::ranges::copy(file.second, std::back_inserter(part.images));
    }
    ExportSource all = prepareExport(part, context);
    all.isSameFormat = true;
    const bool hasOneFile = std::ranges::all_of(content.origins, [&](const auto& origin) {
        return origin.second.file == imagesByFile.begin()->first;
    });
    for (std::size_t i = 0; i < part.size(); ++i) {
        ExportedImage& image = all.images[i];
        const QString& writtenName = content.origins.at(part.images[i]).imageName;
        image.name = writtenName.isEmpty() ? toQString(part[i].name) : writtenName;
        image.flatName = writtenName.isEmpty() ? QFileInfo(image.name).fileName() : writtenName;
        image.id = part[i].id.empty() ? image.id : part[i].id; // each file has its own ids
        if (!hasOneFile || !writer.suffix) {
            image.splits.clear(); // they follow from the files' paths, or from other files
        }
    }
    summary.losses += countLosses(all, writer, 0);
    std::map<QString, QByteArray> files;
    auto first = all.images.begin();
    for (const auto& [path, images] : imagesByFile) {
        const auto last = first + std::ssize(images);
        const ExportedFiles encoded = writer.write({{first, last}, all.categories, all.extras, true});
        const QStringList names = encoded.labels.keys();
        files[path] = encoded.labels[names.last()]; // YOLO's data.yaml sorts first
        first = last;
    }
    return files;
}

bool haveSameBoxes(const ImageEntry& expected, const ImageEntry& actual, bool allowsClipping)
{
    return std::ranges::equal(expected.objects, actual.objects, [&](const Object& a, const Object& b) {
        return a.className == b.className && a.box.expandBy(1).intersectWith(b.box) == b.box &&
               (allowsClipping || b.box.expandBy(1).intersectWith(a.box) == a.box);
    });
}

void verifyReadBack(const Dataset& expected, const Dataset& actual, const LabelWriter& writer)
{
    const ImageMatcher lookup(actual);
    for (const ImageEntry& entry : expected.images) {
        const std::optional<std::size_t> index = lookup.findImage(entry);
        if (!index || !haveSameBoxes(entry, actual.images[*index], &writer == &yoloWriter)) {
            throw FileError(
                expected.source.path,
                Message::tr(
                    "The labels of %1 would not be read back as they are, so no file was changed. If it has "
                    "a new class, add that to the data set's class names. Or export the labels instead.")
                    .arg(entry.name));
        }
    }
}

/// Hidden, so that its files are not read as labels.
QString createBackupDirectory(const QDir& root)
{
    const QString stem =
        root.filePath(".houghlens-backup/" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"));
    QString directory = stem;
    for (int number = 2; QFileInfo::exists(directory); ++number) {
        directory = stem + u'-' + QString::number(number);
    }
    makeDirectory(directory);
    return directory;
}

} // namespace

WriteBackSummary writeBackLabels(const Dataset& dataset, const Context& context)
{
    const LabelSource& source = dataset.source;
    if (source.path.empty() || !getExportFormats().contains(toQString(source.format))) {
        throw FileError(
            dataset.path,
            Message::tr(
                "There are no source labels in a format that can be written (%1). Export the labels instead.")
                .arg(getExportFormats().join(", ")));
    }
    SourceContent content = readSource(source, context);
    Dataset merged = dataset;
    mergeSource(merged, content.dataset);
    if (!merged.source.conflicts.empty()) {
        throw UnresolvedConflictsError(dataset.path, merged.source.conflicts.size());
    }
    if (content.origins.empty()) {
        throw MissingLabelsError(toQString(source.path), toQString(source.format));
    }
    const LabelWriter& writer = getLabelWriter(toQString(source.format));
    WriteBackSummary summary{.before = content.dataset, .after = content.dataset};
    const ImageIndices changed = applyEdits(merged, writer, content, summary);
    if (changed.empty()) {
        return summary;
    }
    const std::map<QString, QByteArray> files =
        encodeFiles(content, listAffectedFiles(content, changed), writer, summary, context);

    const QFileInfo sourceFile(toQString(source.path));
    const QDir root(sourceFile.isDir() ? sourceFile.filePath() : sourceFile.path());
    summary.backupDirectory = createBackupDirectory(root);
    std::map<QString, QByteArray> originals;
    for (const auto& file : files) {
        if (QFileInfo::exists(file.first)) {
            const QString backup = QDir(summary.backupDirectory).filePath(root.relativeFilePath(file.first));
            makeDirectory(QFileInfo(backup).path());
            writeFile(backup, originals[file.first] = readFile(file.first));
        }
    }
    QStringList writtenPaths;
    try {
        for (const auto& [path, bytes] : files) {
            writeFile(path, bytes);
            writtenPaths.append(path);
        }
        summary.after = readSource(source, context).dataset;
        verifyReadBack(content.dataset, summary.after, writer);
    } catch (...) {
        for (const QString& path : writtenPaths) {
            if (originals.contains(path)) {
                writeFile(path, originals[path]);
            } else {
                QFile::remove(path);
            }
        }
        QDir(summary.backupDirectory).removeRecursively();
        throw;
    }
    summary.imageCount = changed.size();
    summary.fileCount = files.size();

    return summary;
}

void applyWriteBack(Dataset& dataset, const WriteBackSummary& summary)
{
    mergeSource(dataset, summary.before);
    mergeSource(dataset, summary.after);
    resolveConflicts(dataset, dataset.listImageIndices(), MergeSide::Project);
}

} // namespace houghlens
