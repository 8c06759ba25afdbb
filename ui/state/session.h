#pragma once

#include "engine/io/dataset_reader.h"
#include "engine/workflows/training_plan.h"
#include "ui/state/editor.h"
#include "ui/state/evaluation_state.h"
#include "ui/state/preview.h"
#include "ui/state/run_log.h"
#include "ui/state/source_sync.h"

namespace houghlens {

/// The training form's values.
struct TrainingChoices {
    Settings settings;
    QString background; ///< The path of more background data; may be empty.
    bool positivesOnly = false;
};

/// What the user asks for, carried out as jobs whose results go into the state objects.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    DatasetState& getDatasetState() { return m_datasetState; }
    ModelState& getModelState() { return m_modelState; }
    InspectionState& getInspection() { return m_inspection; }
    Editor& getEditor() { return m_editor; }
    EvaluationState& getEvaluations() { return m_evaluations; }
    Preview& getPreview() { return m_preview; }
    SourceSync& getSourceSync() { return m_sourceSync; }
    RunLog& getRunLog() { return m_runLog; }
    JobRunner& getJobs() { return m_jobs; }
    TrainingChoices& getTraining() { return m_training; }

    JobChannel& getTrainingJobs() { return m_trainingJobs; }
    JobChannel& getDetectAllJobs() { return m_detectAllJobs; }
    bool isLoadingImage() const { return m_imageJobs.isRunning(); }
    bool isDetecting() const { return m_detectionJobs.isRunning(); }

    /// Opens a model or a data set, whichever it is.
    void open(const QString& path);
    /// Renders the demo if need be, trains on it, and selects a detection.
    void openDemo();
    void showSplit(const std::string& split);
    /// `onDetected` is called only if the model runs on the image.
    void showImage(std::size_t index, const std::function<void()>& onShown = {},
                   const std::function<void()>& onDetected = {});
    /// While a sequence plays, an image appears only together with its detections.
    void setPlaying(bool on) { m_isPlaying = on; }
    /// Shows a label or a detection in Inspect and selects it. With `lowersThreshold`, the threshold is
    /// lowered to the detection's score if that is necessary.
    void reveal(const ObjectLocation& location, bool lowersThreshold);
    /// Shows it in Annotate instead.
    void annotate(const ObjectLocation& location);
    /// Opens a training example in its image: in Inspect, or in Annotate.
    void revealExample(std::uint32_t example, bool toAnnotate);

    /// What was wrong with the data when it was opened.
    const std::vector<Diagnostic>& getDiagnostics() const { return m_diagnostics; }
    void relinkImages(const QString& directory);
    void exportLabels(const QString& format, const QString& target);

    void train();
    /// Makes the model of a stored run the open one, and its settings those of the next training.
    void useRun(int number);
    /// False if it failed; the user has then been told why.
    bool saveModel(const QString& path);

    /// Does nothing if the user keeps an unsaved model.
    void closeModel();
    void setDetectionSettings(const Settings& settings);
    void detectShownImage() { startDetection({}); }
    void detectAllImages();
    bool detectsAutomatically() const { return m_detectsAutomatically; }
    void setDetectsAutomatically(bool on);

    /// Called before an unsaved model is replaced. Returning false keeps it.
    void setDiscardGuard(std::function<bool()> guard) { m_mayDiscardModel = std::move(guard); }

Q_SIGNALS:
    void opened(const QString& path);
    void trainingStarted();
    void detectedAll();
    void imagesRelinked();
    void aboutToOpenData();
    void dataOpened();
    /// The window is about to navigate, so the history records the current location.
    void aboutToNavigate();
    void revealed(const houghlens::Box& box);
    void annotationRequested(const houghlens::ObjectLocation& location);
    /// For the status bar.
    void statusReported(const QString& message);
    /// A status message is no longer true.
    void statusExpired(const QString& message);
    void warningReported(const QString& message);
    void failed(const QString& message);

private:
    void openModel(const QString& path, bool isRun = false);
    /// Opens the latest run, unless another model is open, loading or training.
    void resumeLastRun();
    /// Whether the open data set has labels, but none of a class of the open model.
    bool isModelUnrelatedToData() const;
    void restoreTrainedClasses();
    /// Returns null if the model stays as it is.
    using ModelUpdate = std::shared_ptr<const Model> (*)(const Model&, const Dataset&);
    void updateModelFromData(ModelUpdate update, bool keepsPath);
    /// Clears a class filter that would hide `className`.
    void showClass(const std::string& className);
    void useModel(std::shared_ptr<const ActiveModel> active, const QString& path);
    void startDetection(const std::function<void()>& onDetected);
    void openData(const std::function<Dataset(const Context&)>& read, const std::function<void()>& onOpened);

    JobRunner m_jobs;
    DatasetState m_datasetState;
    ModelState m_modelState{m_datasetState};
    InspectionState m_inspection{m_datasetState, m_modelState, m_jobs};
    Editor m_editor{m_datasetState};
    EvaluationState m_evaluations{m_datasetState, m_modelState, m_jobs};
    Preview m_preview{m_inspection, m_jobs};
    RunLog m_runLog{m_datasetState, m_jobs};
    SourceSync m_sourceSync{m_editor, m_datasetState, m_jobs};

    std::vector<Diagnostic> m_diagnostics;
    TrainingChoices m_training;
    bool m_detectsAutomatically = true;
    bool m_isPlaying = false;
    std::function<bool()> m_mayDiscardModel = [] { return true; };

    JobChannel m_openDataJobs{m_jobs, {.title = tr("Opening")}};
    JobChannel m_trainingJobs{m_jobs, {.title = tr("Training"), .writesOutput = true}};
    JobChannel m_detectAllJobs{m_jobs, {.title = tr("Detecting")}};
    JobChannel m_exportJobs{m_jobs, {.title = tr("Exporting"), .writesOutput = true}};
    JobChannel m_relinkJobs{m_jobs, {.title = tr("Relinking")}};
    JobChannel m_openModelJobs{m_jobs};
    JobChannel m_imageJobs{m_jobs};
    JobChannel m_detectionJobs{m_jobs};
    JobChannel m_settingsJobs{m_jobs};
    JobChannel m_relabelJobs{m_jobs};
};

} // namespace houghlens
