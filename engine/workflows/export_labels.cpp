#include "engine/workflows/export_labels.h"

#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/workflows/export_source.h"

#include <QDir>
#include <QTemporaryDir>

namespace houghlens {
namespace {

/// Turns partly labelled images into unlabelled ones, and returns their number.
std::size_t clearPartialImages(ExportSource& source, const LabelWriter& writer)
{
    std::size_t count = 0;
    for (ExportedImage& image : source.images) {
        if (isPartlyLabelled(image.entry, writer)) {
            image.entry = {.name = image.entry.name, .path = image.entry.path, .review = Review::Incomplete};
            ++count;
        }
    }
    return count;
}

/// Returns how many objects and images had any.
std::size_t dropExtras(ExportSource& source)
{
    std::size_t count = 0;
    const auto drop = [&](Extras& extras) { count += std::exchange(extras, {}).empty() ? 0 : 1; };
    for (ExportedImage& image : source.images) {
        drop(image.entry.extras);
        for (const ObjectList list : objectLists) {
            std::ranges::for_each(image.entry.*list, drop, &Object::extras);
        }
    }
    source.extras.clear();
    std::ranges::for_each(source.categories, &Extras::clear, &Category::extras);
    return count;
}

/// The directory is filled under another name, so that it appears whole or not at all.
void writeDirectory(const ExportedFiles& files, const QString& target, const Context& context)
{
    const QString location = QDir::cleanPath(QFileInfo(target).absoluteFilePath());
    makeDirectory(QFileInfo(location).path());
    const QTemporaryDir staging(QFileInfo(location).dir().filePath(".houghlens-export-XXXXXX"));
    const QDir directory(staging.filePath("export"));
    const std::size_t total = files.labels.size() + files.copies.size();
    const auto put = [&](const QString& name, const QByteArray& bytes) {
        makeDirectory(QFileInfo(directory, name).path());
        QFile file(directory.filePath(name));
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) || file.write(bytes) != bytes.size() ||
            !file.flush()) {
            throw FileError(
                target,
                Engine::tr("%1 cannot be written (%2). Check the directory's permissions and free space.")
                    .arg(name, file.errorString()));
        }
        context.reportStep(total);
    };
    if (!staging.isValid()) {
        throw FileError(target,
                        Engine::tr("This directory cannot be made. Check the path and its permissions."));
    }
    for (const auto& [name, bytes] : files.labels.asKeyValueRange()) {
        put(name, bytes);
    }
    for (const auto& [name, source] : files.copies.asKeyValueRange()) {
        const bool needsConversion =
            name.endsWith(".png") && hasImageSuffix(source) && !source.endsWith(".png", Qt::CaseInsensitive);
        put(name, needsConversion ? encodePng(loadImage(source).pixels) : readImageBytes(source));
    }
    syncFileSystem(directory.path().toStdString());
    QDir().rmdir(location);
    if (!QDir().rename(directory.path(), location)) {
        throw FileError(target,
                        Engine::tr("This directory cannot be made. Check the path and its permissions."));
    }
}

} // namespace

QStringList getExportFormats()
{
    QStringList names;
    std::ranges::transform(labelWriters, std::back_inserter(names), &LabelWriter::name);
    return names;
}

QString getExportSuffix(const QString& format)
{
    return getLabelWriter(format).suffix;
}

ExportSummary exportLabels(const DataPart& data, const QString& format, const QString& target,
                           const Context& context, PartialImages partialImages)
{
    const LabelWriter& writer = getLabelWriter(format);
    if (const QFileInfo info(target); info.isDir() ? !QDir(target).isEmpty() : info.size() > 0) {
        throw FileError(target, Engine::tr("This is already there, and an export never replaces labels or "
                                           "images. Choose a new name, or delete it first."));
    }
    ExportSource source = prepareExport(data, context);
    source.isSameFormat = data.dataset->extrasFormat == writer.name;
    const std::size_t partialImageCount =
        partialImages == PartialImages::Skip ? clearPartialImages(source, writer) : 0;
    const std::size_t dropped = source.isSameFormat ? 0 : dropExtras(source);
    ExportSummary summary{.losses = countLosses(source, writer, dropped)};
    if (partialImageCount > 0) {
        summary.losses.prepend(formatPartialImageLoss(partialImageCount));
    }
    for (const ExportedImage& image : source.images) {
        summary.images += image.hasLabels() ? 1 : 0;
        summary.objects += image.entry.objects.size();
    }
    if (summary.images == 0) {
        throw FileError(data.getTitle(),
                        Engine::tr("There are no labels to export. Draw boxes, or mark images as reviewed."));
    }
    const ExportedFiles files = writer.write(source);
    if (&writer == &cocoWriter || (writer.suffix && target.endsWith(writer.suffix, Qt::CaseInsensitive))) {
        checkOutputFile(target, [](const QByteArray&) { return false; });
        writeFile(target, files.labels.first());
    } else {
        writeDirectory(files, target, context.createPhase(Message::tr("writing file")));
    }
    return summary;
}

} // namespace houghlens
