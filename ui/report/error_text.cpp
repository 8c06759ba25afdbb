#include "ui/report/error_text.h"

#include "engine/backends/backbone_access.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/io/project.h"
#include "engine/voting/backend.h"
#include "engine/workflows/evaluate.h"
#include "engine/workflows/results_import.h"

namespace houghlens {
namespace {

template <class ErrorType>
bool isErrorOfType(const Error& error)
{
    return dynamic_cast<const ErrorType*>(&error) != nullptr;
}

/// Empty if the remedy is the same in every front end: the message then includes it.
QString getRemedy(const Error& error, FrontEnd frontEnd)
{
    const auto selectText = [&](const QString& commandLineText, const QString& windowText) {
        return frontEnd == FrontEnd::CommandLine ? commandLineText : windowText;
    };
    if (isErrorOfType<NoLabelsError>(error)) {
        QStringList formats = getFormatNames();
        formats.removeAll("images");
        return selectText(
            Engine::tr("Give a data set with boxes in one of these formats: %1.").arg(formats.join(", ")),
            Engine::tr("Draw boxes around some objects first."));
    }
    if (isErrorOfType<ConflictingLabelFilesError>(error)) {
        return selectText(Engine::tr("Or choose a format with --format."), {});
    }
    if (isErrorOfType<UnresolvedConflictsError>(error)) {
        return selectText(Engine::tr("Choose a side with houghlens sync --prefer."),
                          Engine::tr("Choose a side with Resolve Conflicts in the Data menu."));
    }
    if (isErrorOfType<ProjectLockedError>(error)) {
        return selectText(
            Engine::tr("If it is no longer running, pass --take-over."),
            Engine::tr("If it is no longer running, choose Take Over the Project in the Data menu."));
    }
    if (isErrorOfType<MissingImageError>(error)) {
        return selectText(Engine::tr("Give its directory with --images."),
                          Engine::tr("Choose its directory with Relink Images."));
    }
    if (isErrorOfType<AmbiguousClassError>(error)) {
        return selectText(Engine::tr("Choose one with --class."), Engine::tr("Choose one of them."));
    }
    if (const auto* noExamples = dynamic_cast<const NoExamplesError*>(&error);
        noExamples && noExamples->objectCount == 0) {
        return selectText(Engine::tr("Label some, or choose another --split or --class."),
                          Engine::tr("Draw boxes of this class in the training images."));
    }
    if (isErrorOfType<InsufficientBackgroundError>(error)) {
        return selectText(Engine::tr("Add images without the class with --background."),
                          Engine::tr("Mark more images as reviewed, or choose a directory of background "
                                     "images in the training options."));
    }
    if (isErrorOfType<BackboneError>(error) || isErrorOfType<BackboneSourceError>(error) ||
        isErrorOfType<DownloadError>(error)) {
        return selectText(
            Engine::tr("Give a directory with the backbone's config.json and model.safetensors with "
                       "--backbone, or train with --preset forest, which needs no download."),
            Engine::tr("Choose a directory with the backbone in the File menu, or train with the preset "
                       "forest, which needs no download."));
    }
    if (isErrorOfType<RetrainingRequiredError>(error)) {
        return selectText(Engine::tr("Run train again, or use a model of --preset default."),
                          Engine::tr("Press Train."));
    }
    if (isErrorOfType<MissingViewsError>(error)) {
        return selectText(Engine::tr("Label their views (a view column in CSV, pose in VOC) or bin an angle "
                                     "with --views, and train again."),
                          Engine::tr("Label their views and train again."));
    }
    if (isErrorOfType<TooManyViewsError>(error)) {
        return selectText(Engine::tr("Label angles as the attribute azimuth, and bin them with --views."),
                          Engine::tr("Use fewer view names."));
    }
    if (isErrorOfType<NoGroundTruthError>(error)) {
        return selectText(Engine::tr("Choose another --split or --class."),
                          Engine::tr("Choose another split, or label images and mark them as reviewed."));
    }
    if (isErrorOfType<OnlyTrainingImagesError>(error)) {
        return selectText(Engine::tr("Or score other images, or pass --include-training-images."),
                          Engine::tr("Or make a split in the Data menu, or choose Include training images."));
    }
    if (isErrorOfType<ForeignResultsError>(error)) {
        return selectText(Engine::tr("Give the data and --split that detect was given."),
                          Engine::tr("Choose the split that they were made for."));
    }
    return {};
}

} // namespace

QString formatError(const std::exception& error, FrontEnd frontEnd)
{
    const auto* openCvError = dynamic_cast<const cv::Exception*>(&error);
    if (dynamic_cast<const std::bad_alloc*>(&error) ||
        (openCvError && openCvError->code == cv::Error::StsNoMem)) {
        return Engine::tr("Out of memory. Use fewer examples or smaller images.");
    }
    const auto* engineError = dynamic_cast<const Error*>(&error);
    if (!engineError) {
        return error.what();
    }
    const auto* fileError = dynamic_cast<const FileError*>(&error);
    const QString location =
        fileError ? toQString(FileError::formatLocation(fileError->file, fileError->line)) : QString();
    const QString remedy = getRemedy(*engineError, frontEnd);
    return location + translateMessage(engineError->getMessage()) +
           (remedy.isEmpty() ? remedy : u' ' + remedy);
}

} // namespace houghlens
