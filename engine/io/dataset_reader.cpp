#include "engine/io/dataset_reader.h"

#include "engine/dataset/source_merge.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/io/project.h"
#include "engine/io/source_reader.h"

namespace houghlens {
namespace {

/// Those of a directory, which were created before the directory had a project of its own.
void adoptInnerProjects(Dataset& dataset, const SourceContent& content, const Dataset& source)
{
    for (const QString& path : content.projects) {
        if (path != QFileInfo(toQString(dataset.path)).absoluteFilePath()) {
            const Dataset inner = Project::read(path);
            if (inner.extrasFormat == noLabelsFormat || inner.extrasFormat == source.source.format) {
                adoptEdits(dataset, inner, source);
                dataset.source.innerProjects.push_back(path.toStdString());
            }
        }
    }
}

Dataset readSourceWithInnerProjects(const DataSource& source, const Context& context)
{
    SourceContent content = readSource(source, context);
    if (content.projects.isEmpty()) {
        return std::move(content.dataset);
    }
    Dataset dataset = content.dataset;
    adoptInnerProjects(dataset, content, content.dataset);
    mergeSource(dataset, content.dataset);
    return dataset;
}

Dataset readProject(const ProjectLocation& location, const QString& images)
{
    Dataset dataset = Project::read(location.path, images.isEmpty() ? location.imageDirectory : images);
    dataset.source.path = location.sourcePath.toStdString();
    dataset.source.imageDirectory = images.toStdString();
    return dataset;
}

Dataset mergeSourceFiles(Dataset dataset, const Context& context)
{
    const LabelSource& source = dataset.source;
    if (source.path.empty() || source.signature == computeSourceSignature(toQString(source.path))) {
        return dataset;
    }
    try {
        const SourceContent content = readSource(source, context);
        if (!source.checksums) {
            adoptInnerProjects(dataset, content, content.dataset);
        }
        if (mergeSource(dataset, content.dataset) > 0) {
            // Their image indices are those of the source.
            for (Diagnostic diagnostic : content.dataset.diagnostics) {
                diagnostic.image.reset();
                dataset.diagnostics.push_back(std::move(diagnostic));
            }
        }
    } catch (const MissingLabelsError&) {
        return dataset; // the project holds the only copy of the labels
    } catch (const FileError& error) {
        dataset.diagnostics.push_back(toDiagnostic(error));
    }
    return dataset;
}

/// The project of a directory above `source`, limited to the images of `source`. Empty if it has other
/// labels.
std::optional<Dataset> readEnclosingProject(const DataSource& source, bool hasOwnProject,
                                            const Context& context)
{
    for (const ProjectLocation& location : findEnclosingProjects(source.path)) {
        Dataset dataset = readProject(location, source.images);
        // Until its first edit, a project of format 1 covers only the files beside it that have no project.
        const QFileInfo data(source.path);
        if (!dataset.source.checksums &&
            (hasOwnProject || data.isDir() || data.absoluteDir() != QDir(location.sourcePath))) {
            continue;
        }
        dataset = mergeSourceFiles(std::move(dataset), context);
        const Dataset part = readSource(source, context).dataset;
        dataset.openedImages = findPartImages(dataset, part);
        const bool isLabelDirectory = data.isDir() && part.format == dataset.source.format;
        if (!dataset.openedImages.empty() && (isLabelDirectory || isPartOfSource(dataset, part))) {
            if (dataset.openedImages.size() == dataset.images.size()) {
                dataset.openedImages.clear();
            }
            return dataset;
        }
    }
    return std::nullopt;
}

Dataset readLabelsOrProject(const DataSource& source, const Context& context)
{
    if (isProjectFile(source.path)) {
        return mergeSourceFiles(readProject({source.path, getAdjacentSourcePath(source.path)}, source.images),
                                context);
    }
    if (!source.format.isEmpty()) {
        return readSource(source, context).dataset;
    }
    const std::optional<ProjectLocation> own = findExistingProject(source.path);
    if (std::optional<Dataset> enclosing = readEnclosingProject(source, own.has_value(), context)) {
        return std::move(*enclosing);
    }
    return own ? mergeSourceFiles(readProject(*own, source.images), context)
               : readSourceWithInnerProjects(source, context);
}

} // namespace

Dataset readDataset(const DataSource& source, const Context& context)
{
    if (!QFileInfo::exists(source.path)) {
        throw FileError(source.path, Engine::tr("There is no such file or directory. Check the path."));
    }
    Dataset dataset = readLabelsOrProject(source, context);
    inferBitDepth(dataset);
    return dataset;
}

} // namespace houghlens
