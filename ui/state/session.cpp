#include "ui/state/session.h"

#include "engine/demo/demo_data.h"
#include "engine/io/formats/image_finder.h"
#include "engine/io/image_file.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/export_labels.h"
#include "engine/workflows/labelling.h"
#include "engine/workflows/presets.h"
#include "ui/report/summary_text.h"

#include <QDir>
#include <QStandardPaths>

namespace houghlens {

Session::Session(QObject* parent) : QObject(parent), m_training{getPresets().front().settings}
{
    connect(&m_jobs, &JobRunner::warningReported, this, &Session::warningReported);
    connect(&m_jobs, &JobRunner::failed, this, &Session::failed);
    connect(&m_sourceSync, &SourceSync::reported, this, &Session::warningReported);
    connect(&m_editor, &Editor::failed, this, &Session::failed);
    connect(&m_editor, &Editor::statusReported, this, &Session::statusReported);
    connect(&m_datasetState, &DatasetState::labelsChanged, this,
            [this] { updateModelFromData(updateExampleViews, false); });
    connect(this, &Session::dataOpened, this, [this] { updateModelFromData(relinkExamples, true); });
    connect(&m_inspection, &InspectionState::detected, this,
            [this] { m_modelState.addImageDetections({m_inspection.getBaseResult()->summary}); });

    m_imageJobs.cancelOn(m_datasetState, &DatasetState::datasetAboutToChange);
    m_relinkJobs.cancelOn(m_datasetState, &DatasetState::datasetAboutToChange);
    m_detectionJobs.cancelOn(m_inspection, &InspectionState::imageChanged);
    m_detectionJobs.cancelOn(m_modelState, &ModelState::modelAboutToChange);
    m_detectAllJobs.cancelOn(m_datasetState, &DatasetState::datasetAboutToChange);
    m_detectAllJobs.cancelOn(m_modelState, &ModelState::modelAboutToChange);
    m_relabelJobs.cancelOn(m_datasetState, &DatasetState::datasetAboutToChange);
    m_relabelJobs.cancelOn(m_modelState, &ModelState::modelAboutToChange);
    m_settingsJobs.cancelOn(m_modelState, &ModelState::modelAboutToChange);
}

void Session::open(const QString& path)
{
    if (isModelFile(path.toStdString())) {
        openModel(path);
        return;
    }
    if (!m_datasetState.getData().dataset &&
        QFileInfo(path).isDir()) { // a placeholder while a large data set is read
        m_imageJobs.start(
            [path](const Context&) { return ShownImage::fromLoadedImage({}, loadImage(findAnyImage(path))); },
            [this](ShownImage image) { m_inspection.setImage(std::move(image)); }, [](const QString&) {});
    }
    openData([path](const Context& context) { return readDataset({path}, context); },
             [this, path] {
                 Q_EMIT opened(path);
                 resumeLastRun();
             });
}

void Session::openDemo()
{
    const QString directory = QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation))
                                  .filePath("small-synthetic-demo");
    openData(
        [directory](const Context& context) {
            if (!isDemo(directory)) {
                writeDemo(directory, {.trainingImages = 12, .testImages = 20}, context);
            }
            return readDataset({directory}, context);
        },
        [this] {
            if (m_mayDiscardModel()) {
                m_training.settings = presetSettings("default");
                train();
            }
        });
}

void Session::openData(const std::function<Dataset(const Context&)>& read,
                       const std::function<void()>& onOpened)
{
    m_openDataJobs.start(read, [this, onOpened](Dataset dataset) {
        Q_EMIT aboutToOpenData();
        m_training = {m_training.settings};
        m_diagnostics = std::exchange(dataset.diagnostics, {});
        const bool replacesDataset = m_datasetState.getData().dataset != nullptr;
        m_editor.open(std::move(dataset));
        if (replacesDataset && isModelUnrelatedToData() && !m_modelState.hasUnsavedModel()) {
            useModel(nullptr, {});
        }
        m_runLog.refresh();
        onOpened();
        Q_EMIT dataOpened();
    });
}

void Session::relinkImages(const QString& directory)
{
    m_relinkJobs.start(
        [dataset = m_datasetState.getData().dataset, directory](const Context&) {
            return houghlens::relinkImages(*dataset, directory);
        },
        [this, directory](const std::map<std::size_t, std::string>& paths) {
            if (paths.empty()) {
                Q_EMIT warningReported(tr("None of the missing images is in %1.").arg(directory));
                return;
            }
            m_editor.relink(paths);
            Q_EMIT statusReported(tr("Found %n image(s) again.", nullptr, static_cast<int>(paths.size())));
            Q_EMIT imagesRelinked();
            showImage(m_inspection.getImage().index.value_or(0));
        });
}

void Session::exportLabels(const QString& format, const QString& target)
{
    m_exportJobs.start(
        [data = selectPart(m_datasetState.getData().dataset, {}, Purpose::Everything), format,
         target](const Context& context) { return houghlens::exportLabels(data, format, target, context); },
        [this, format, target](const ExportSummary& summary) {
            Q_EMIT statusReported(formatExportSummary(summary, target));
            if (!summary.losses.isEmpty()) {
                Q_EMIT warningReported(tr("Not written, because %1 cannot hold them: %2.")
                                           .arg(format, summary.losses.join("; ")));
            }
        });
}

} // namespace houghlens
