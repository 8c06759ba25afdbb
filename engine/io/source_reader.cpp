#include "engine/io/source_reader.h"

#include "engine/dataset/source_merge.h"
#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/yolo_description.h"
#include "engine/io/image_file.h"
#include "engine/io/project_location.h"

#include <QImageReader>
#include <QRegularExpression>

#include <QCryptographicHash>
#include <QDateTime>
#include <QtEndian>
#include <array>
#include <filesystem>

namespace houghlens {
namespace {

const std::array labelFormats = {&vocXmlFormat, &csvFormat,  &uiucFormat,    &pascalTextFormat,
                                 &tudFormat,    &motFormat,  &kittiFormat,   &cocoFormat,
                                 &yoloFormat,   &cvatFormat, &labelMeFormat, &imglabFormat};

struct FormatMatch {
    const LabelFormat* format = nullptr;
    QStringList files;
};

bool areDifferentSplits(const QStringList& files, const QDir& root)
{
    QSet<QString> splits;
    for (const QString& file : files) {
        splits.insert(inferSplitName(root.relativeFilePath(file)));
    }
    return splits.size() == files.size() && !splits.contains(QString());
}

FormatMatch detectFormat(const DataSource& source, const QStringList& files, const QDir& root)
{
    std::vector<FormatMatch> matches;
    for (const LabelFormat* format : labelFormats) {
        if (source.format.isEmpty() || source.format == format->name) {
            if (const QStringList matchedFiles = format->matchFiles(files); !matchedFiles.isEmpty()) {
                matches.push_back({format, matchedFiles});
            }
        }
    }
    if (matches.empty()) {
        if (!source.format.isEmpty() && source.format != noLabelsFormat) {
            throw MissingLabelsError(source.path, source.format);
        }
        return {};
    }
    const FormatMatch& first = matches.front();
    if (matches.size() == 1 && (!first.format->fileListsImages || first.files.size() == 1 ||
                                areDifferentSplits(first.files, root))) {
        return first;
    }
    QStringList conflictingFiles;
    for (const FormatMatch& match : matches) {
        for (const QString& file : match.files.mid(0, match.format->fileListsImages ? 20 : 1)) {
            conflictingFiles.append(QString("%1 (%2)").arg(root.relativeFilePath(file), match.format->name));
        }
    }
    throw ConflictingLabelFilesError(source.path, conflictingFiles);
}

/// Labels often have a directory of their own, beside that of the images.
ImageFinder createImageFinder(const DataSource& source, const QDir& root,
                              const std::optional<QStringList>& files)
{
    if (!source.images.isEmpty()) {
        if (!QFileInfo(source.images).isDir()) {
            throw FileError(source.images,
                            Engine::tr("There is no such directory of images. Check the path."));
        }
        return ImageFinder(source.images);
    }
    const bool mayHoldImages =
        std::ranges::any_of(files.value_or(root.entryList(QDir::Files)), hasImageSuffix) ||
        (!files && !root.isEmpty(QDir::Dirs | QDir::NoDotAndDotDot));
    const QString cocoDirectory =
        "../" + QFileInfo(source.path).completeBaseName().section(u'_', -1); // instances_val2017.json
    for (const QString& beside : QStringList{"../JPEGImages", "../images", "../PNGImages", "../image_2",
                                             "../img1", files ? "../images" : cocoDirectory}) {
        if (!mayHoldImages && QFileInfo(root, beside).isDir()) {
            return ImageFinder(QDir::cleanPath(root.filePath(beside)));
        }
    }
    return ImageFinder(root.path(), files);
}

void readLabels(const FormatMatch& match, bool isDirectory, DatasetBuilder& builder)
{
    if (!match.format->fileListsImages) {
        match.format->read(match.files, builder);
        return;
    }
    for (const QString& file : match.files) {
        builder.setCurrentSplit(isDirectory ? inferSplitName(builder.getRoot().relativeFilePath(file))
                                            : QString());
        match.format->read({file}, builder);
    }
    builder.setCurrentSplit({});
}

/// Names the files that may hold labels or images, but were not read. Where a format matched, only a file
/// with the stem of an image without objects counts, and that image is no longer taken as empty.
void reportUnreadFiles(const QStringList& files, const FormatMatch& match, Dataset& dataset)
{
    static const QRegularExpression documentation(R"(/(readme|licen[cs]e|copying|synthetic|notes)[^/]*$)",
                                                  QRegularExpression::CaseInsensitiveOption);
    QMultiHash<QString, std::size_t> emptyImagesByStem;
    for (std::size_t i = 0; match.format && i < dataset.images.size(); ++i) {
        if (const ImageEntry& entry = dataset.images[i]; entry.objects.empty()) {
            emptyImagesByStem.insert(QFileInfo(toQString(entry.name)).completeBaseName(), i);
        }
    }
    const QSet<QString> matchedFiles(match.files.begin(), match.files.end());
    QStringList labelFiles = filterBySuffix(files, {".json", ".jsonl", ".xml", ".txt", ".csv", ".tsv"});
    labelFiles.removeIf([&](const QString& file) {
        // Only formats with a file per image pair by stem; KITTI's calibration files have such stems too.
        const bool isPaired = match.format && !match.format->fileListsImages &&
                              match.format != &kittiFormat &&
                              emptyImagesByStem.contains(QFileInfo(file).completeBaseName());
        return (match.format && !isPaired) || matchedFiles.contains(file) || file.contains(documentation) ||
               QFileInfo(file).size() == 0;
    });
    for (const QString& file : labelFiles) {
        const QString stem = QFileInfo(file).completeBaseName();
        for (const std::size_t image : emptyImagesByStem.values(stem)) {
            Review& review = dataset.images[image].review;
            review = review == Review::Reviewed ? Review::Incomplete : review;
        }
        emptyImagesByStem.remove(stem);
    }
    if (!labelFiles.isEmpty()) {
        dataset.diagnostics.push_back(toDiagnostic(
            {labelFiles.first(),
             Message::tr(
                 "%n file(s), such as this one, were not read as labels: their format is not recognised.",
                 nullptr, static_cast<int>(labelFiles.size()))}));
    }
    const QStringList imageFiles =
        filterBySuffix(files, {".heic", ".heif", ".avif", ".jxl", ".jp2", ".dng", ".exr", ".dcm"});
    if (!imageFiles.isEmpty()) {
        dataset.diagnostics.push_back(toDiagnostic(
            {imageFiles.first(), Message::tr("%n image(s), such as this one, are skipped: their format is "
                                             "not supported. Convert them to JPEG or PNG.",
                                             nullptr, static_cast<int>(imageFiles.size()))}));
    }
}

/// Qt's directory listing omits these files.
void reportNonUtf8Names(const QDir& root, Dataset& dataset)
{
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(
             root.path().toStdString(), std::filesystem::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
        if (!QByteArrayView(entry->path().native()).isValidUtf8()) {
            entry.disable_recursion_pending();
            dataset.diagnostics.push_back(toDiagnostic(
                {toQString(entry->path()),
                 Message::tr("The file name is not UTF-8, so the file is skipped. Rename it.")}));
        }
    }
}

QStringList listSourceFiles(const QFileInfo& source)
{
    return source.isDir() ? listFilesRecursively(source.absoluteFilePath())
                          : QStringList(source.absoluteFilePath());
}

std::uint64_t hashFileListing(const QStringList& files)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const QString& path : files) {
        if (!path.contains(projectSuffix) && !path.endsWith(".hlm")) {
            hash.addData(QDir::cleanPath(path).toUtf8());
            if (const QFileInfo file(path); !hasImageSuffix(path)) {
                hash.addData(QByteArray::number(file.size()) + ' ' +
                             QByteArray::number(file.lastModified().toMSecsSinceEpoch()));
            }
        }
    }
    return qFromLittleEndian<quint64>(hash.result().constData());
}

/// A non-empty `yoloDescription` is used instead of the directory's other YAML files.
SourceContent readSourceFiles(const DataSource& source, const QString& yoloDescription,
                              const Context& context)
{
    const QFileInfo info(source.path);
    const QDir root(info.isDir() ? info.absoluteFilePath() : info.absolutePath());
    QStringList files = listSourceFiles(info);
    const std::uint64_t signature =
        hashFileListing(files); // before reading, so that a concurrent change is noticed later
    if (!yoloDescription.isEmpty()) {
        files.removeIf(
            [&](const QString& file) { return file != yoloDescription && isYoloDescription(file); });
    }
    const FormatMatch match = detectFormat(source, files, root);

    SourceContent content{.projects = filterBySuffix(files, {projectSuffix})};
    Dataset& dataset = content.dataset;
    if (!match.format && !info.isDir()) {
        if (!hasImageSuffix(source.path) && !(info.isFile() && QImageReader(source.path).canRead())) {
            throw FileError(source.path,
                            Engine::tr("This is neither an image nor a label file in a known format (%1).")
                                .arg(getFormatNames().join(", ")));
        }
        dataset.images.append({info.fileName().toStdString(), files.first().toStdString()});
        dataset.imageDirectory = root.path().toStdString();
    } else {
        const std::optional<QStringList> listed = info.isDir() ? std::optional(files) : std::nullopt;
        DatasetBuilder builder(root.path(),
                               match.format ? createImageFinder(source, root, listed)
                                            : ImageFinder(root.path(), listed),
                               context);
        if (match.format) {
            readLabels(match, info.isDir(), builder);
        }
        if (info.isDir()) {
            builder.addUnlabelledImages();
        }
        content.origins = builder.getOrigins();
        dataset = builder.finish();
        if (info.isDir() && (source.format.isEmpty() || !yoloDescription.isEmpty())) {
            reportUnreadFiles(files, match, dataset);
            reportNonUtf8Names(root, dataset);
        }
    }
    if (dataset.images.empty()) {
        throw FileError(
            source.path,
            Engine::tr(
                "No images were found. Give a directory that holds images, or labels that name some."));
    }
    dataset.path = source.path.toStdString();
    dataset.format = match.format ? match.format->name : noLabelsFormat;
    dataset.extrasFormat = dataset.format;
    dataset.source = {.path = QDir::cleanPath(info.absoluteFilePath()).toStdString(),
                      .imageDirectory = source.images.toStdString(),
                      .format = dataset.format,
                      .descriptionFile = QFileInfo(yoloDescription).fileName().toStdString(),
                      .signature = signature};
    recordSourceChecksums(dataset);
    return content;
}

} // namespace

ConflictingLabelFilesError::ConflictingLabelFilesError(const QString& path,
                                                       const QStringList& conflictingFiles)
    : FileError(
          path,
          Message::tr("Conflicting label files: %1. Open one of them.").arg(conflictingFiles.join(", "))),
      files(conflictingFiles)
{
}

MissingLabelsError::MissingLabelsError(const QString& path, const QString& format)
    : FileError(path, Message::tr("No labels in the format %1 were found. The formats are %2.")
                          .arg(format, getFormatNames().join(", ")))
{
}

UnresolvedConflictsError::UnresolvedConflictsError(const std::string& path, std::size_t imageCount)
    : FileError(path, Message::tr("%n image(s) changed both in the project and in the source files. The "
                                  "project's labels are in effect.",
                                  nullptr, static_cast<int>(imageCount)))
{
}

QStringList getFormatNames()
{
    QStringList names;
    for (const LabelFormat* format : labelFormats) {
        names.append(format->name);
    }
    return names << noLabelsFormat;
}

SourceContent readSource(const DataSource& source, const Context& context)
{
    const QFileInfo info(source.path);
    if (info.isFile() && isYoloDescription(source.path)) { // it stands for its directory
        return readSourceFiles({info.path(), source.images, yoloFormat.name}, info.absoluteFilePath(),
                               context);
    }
    if (info.isFile() &&
        !filterBySuffix({source.path}, {".zip", ".tar", ".gz", ".tgz", ".7z", ".rar"}).isEmpty()) {
        throw FileError(source.path, Message::tr("This is an archive. Extract it, and open its directory."));
    }
    return readSourceFiles(source, {}, context);
}

SourceContent readSource(const LabelSource& source, const Context& context)
{
    const QString path = toQString(source.path);
    const QFileInfo description(QDir(path), toQString(source.descriptionFile));
    // Labels may be added to a directory of images.
    const bool keepsFormat =
        source.format != noLabelsFormat && getFormatNames().contains(toQString(source.format));
    return readSource(DataSource{description.isFile() ? description.filePath() : path,
                                 toQString(source.imageDirectory),
                                 keepsFormat ? toQString(source.format) : QString()},
                      context);
}

std::uint64_t computeSourceSignature(const QString& path)
{
    return hashFileListing(listSourceFiles(QFileInfo(path)));
}

} // namespace houghlens
