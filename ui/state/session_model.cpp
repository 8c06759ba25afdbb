#include "ui/state/session.h"

#include "engine/backends/registry.h"
#include "engine/io/messages.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/labelling.h"
#include "engine/workflows/train.h"
#include "ui/report/error_text.h"
#include "ui/report/summary_text.h"

// The part of the session that trains, opens and saves the model.

namespace houghlens {
namespace {

std::shared_ptr<const ActiveModel> makeActiveModel(const std::shared_ptr<const Model>& model,
                                                   const QString& runFile)
{
    return std::make_shared<const ActiveModel>(model, model->settings, runFile);
}

/// A sentence with a leading space; empty if no class was cross-validated.
QString formatMeanCrossValidatedAp(const TrainResult& result)
{
    double sum = 0;
    int classCount = 0;
    for (const CrossValidatedClass& validated : result.crossValidation) {
        sum += validated.objectCount > 0 ? validated.averagePrecision : 0;
        classCount += validated.objectCount > 0 ? 1 : 0;
    }
    return classCount > 0 ? u' ' + Session::tr("Cross-validated AP: %1.").arg(sum / classCount, 0, 'f', 2)
                          : QString();
}

} // namespace

void Session::updateModelFromData(ModelUpdate update, bool keepsPath)
{
    if (!m_modelState.getActive()) {
        return;
    }
    m_relabelJobs.start(
        [update, active = m_modelState.getActive(),
         dataset = m_datasetState.getData().dataset](const Context&) {
            const auto changed = update(active->detector.getModel(), *dataset);
            return changed ? std::make_shared<const ActiveModel>(changed, active->detector.getSettings(),
                                                                 active->runFile)
                           : nullptr;
        },
        [this, keepsPath](const std::shared_ptr<const ActiveModel>& active) {
            if (active) {
                useModel(active, keepsPath ? m_modelState.getModelPath() : QString());
            }
        });
}

void Session::openModel(const QString& path, bool isRun)
{
    if (!m_mayDiscardModel()) {
        return;
    }
    m_openModelJobs.start(
        [path, isRun, dataset = m_datasetState.getData().dataset](const Context&) {
            const auto model = std::make_shared<const Model>(loadModel(path.toStdString()));
            const auto relinked = dataset ? relinkExamples(*model, *dataset) : nullptr;
            return makeActiveModel(relinked ? relinked : model, isRun ? path : QString());
        },
        [this, path, isRun](const std::shared_ptr<const ActiveModel>& active) {
            if (isRun) {
                m_training.settings = normalizeSettings(active->detector.getModel().settings);
            } else {
                Q_EMIT opened(path);
            }
            useModel(active, isRun ? QString() : path);
            if (isRun) {
                restoreTrainedClasses();
            }
        });
}

/// Sets the class filter so that Train repeats the open model's classes.
void Session::restoreTrainedClasses()
{
    const auto& dataset = m_datasetState.getData().dataset;
    const std::string firstClass = m_modelState.getLabelClass(m_modelState.getModel()->classes.front().name);
    const bool isOneOfSeveral = !m_modelState.hasMultipleClasses() && dataset->classes.size() > 1 &&
                                std::ranges::binary_search(dataset->classes, firstClass);
    m_datasetState.setClassFilter(isOneOfSeveral ? firstClass : std::string());
}

void Session::closeModel()
{
    if (m_mayDiscardModel()) {
        useModel(nullptr, {});
    }
}

bool Session::isModelUnrelatedToData() const
{
    const Dataset& dataset = *m_datasetState.getData().dataset;
    const Model* model = m_modelState.getModel();
    return model && !dataset.classes.empty() &&
           std::ranges::all_of(model->classes, [&](const ModelClass& modelClass) {
               return findClass(dataset, toQString(modelClass.name)).empty();
           });
}

void Session::useRun(int number)
{
    openModel(m_runLog.getStore().getModelPath(number), true);
}

void Session::resumeLastRun()
{
    if (m_modelState.getActive() || m_openModelJobs.isRunning() || m_trainingJobs.isRunning()) {
        return;
    }
    if (const std::vector<TrainingRun> runs = m_runLog.getStore().listRuns(); !runs.empty()) {
        useRun(runs.back().number);
    }
}

void Session::useModel(std::shared_ptr<const ActiveModel> active, const QString& path)
{
    const bool wasDetected = m_inspection.getResult() != nullptr;
    m_modelState.setActive(std::move(active), path);
    if (m_detectsAutomatically || wasDetected) {
        detectShownImage();
    }
}

void Session::setDetectionSettings(const Settings& settings)
{
    m_settingsJobs.start(
        [active = m_modelState.getActive(), settings](const Context&) {
            return std::make_shared<const ActiveModel>(active->detector.getSharedModel(), settings,
                                                       active->runFile);
        },
        [this](const std::shared_ptr<const ActiveModel>& active) {
            useModel(active, QString(m_modelState.getModelPath()));
        });
}

void Session::train()
{
    struct TrainingOutcome {
        std::shared_ptr<const ActiveModel> active;
        QString summary;
    };
    Q_EMIT trainingStarted();
    const std::string& classFilter = m_datasetState.getClassFilter();
    const TrainRequest request{.data = selectPart(m_datasetState.getData().dataset, {}, Purpose::Training),
                               .classNames =
                                   classFilter.empty() ? QStringList() : QStringList(toQString(classFilter)),
                               .positivesOnly = m_training.positivesOnly,
                               .settings = m_training.settings};
    m_trainingJobs.start(
        [request, background = m_training.background,
         rules = m_editor.getLabelRules()](const Context& context) {
            TrainRequest whole = request;
            if (!background.isEmpty()) {
                whole.background =
                    selectPart(std::make_shared<const Dataset>(readDataset({background}, context)), {},
                               Purpose::Training);
            }
            const TrainResult result = houghlens::train(whole, context);
            context.throwIfStopped();
            QString runFile;
            try {
                const RunStore store(*whole.data.dataset);
                runFile = store.getModelPath(store.add(*result.model, whole, rules).number);
            } catch (const Error& error) {
                context.reportWarning(tr("The run could not be kept, so save the model. %1")
                                          .arg(formatError(error, FrontEnd::Window))
                                          .toStdString());
            }
            return TrainingOutcome{makeActiveModel(result.model, runFile),
                                   formatTrainingSummary(result) + formatMeanCrossValidatedAp(result)};
        },
        [this, data = request.data](const TrainingOutcome& trained) {
            useModel(trained.active, {});
            m_runLog.refresh();
            Q_EMIT statusReported(trained.summary + u' ' +
                                  (data.split.empty()
                                       ? tr("It used all images.")
                                       : tr("It used the split %1.").arg(toQString(data.split))));
        });
}

bool Session::saveModel(const QString& path)
{
    try {
        houghlens::saveModel(m_modelState.getDetector()->getModel(), path.toStdString());
    } catch (const Error& error) {
        Q_EMIT failed(formatError(error, FrontEnd::Window));
        return false;
    }
    m_modelState.setModelPath(path);
    Q_EMIT statusReported(tr("Saved the model as %1.").arg(path));
    return true;
}

} // namespace houghlens
