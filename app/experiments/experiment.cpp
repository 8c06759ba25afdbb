#include "app/experiments/experiment.h"

#include "engine/workflows/training_runs.h"

namespace houghlens {

std::vector<Experiment> getExperiments()
{
    return {{"voting", Cli::tr("Voting schemes and box estimates against one-vs-the-rest (Figs. 2 and 4)"),
             true, runVotingExperiment},
            {"training-size", Cli::tr("The number of examples per view (Fig. 3)"), true,
             runTrainingSizeExperiment},
            {"sharing", Cli::tr("Sharing of features across views (Figs. 4b and 5a)"), false,
             runSharingExperiment},
            {"views", Cli::tr("View retrieval (Fig. 5b to d)"), true, runViewsExperiment},
            {"occlusion", Cli::tr("Recall and view accuracy under occlusion (Fig. 6a and b)"), true,
             runOcclusionExperiment},
            {"pose", Cli::tr("An attribute from the nearest training examples (Fig. 6c)"), true,
             runPoseExperiment},
            {"cost", Cli::tr("Cost against the number of views"), true, runCostExperiment}};
}

Report runExperiment(const Experiment& experiment, const ExperimentRequest& request, const Context& context)
{
    const TrainRequest& training = request.training;
    requireTrainingClass(training);
    Report report(experiment.title);
    QString description = Cli::tr("Trained on %1.").arg(training.data.getTitle());
    if (training.background) {
        description += u' ' + Cli::tr("Background from %1.").arg(training.background->getTitle());
    }
    if (experiment.usesTestData) {
        evaluateWithoutDetections(request); // fails now if there is nothing to score
        description += u' ' + Cli::tr("Tested on %n image(s) of %1, by the %2 protocol.", nullptr,
                                      static_cast<int>(request.test.size()))
                                  .arg(request.test.getTitle(), getProtocolName(request.protocol));
    }
    report.addText(description);
    report.addText(Cli::tr("Settings: --preset %1").arg(formatOptions(training.settings)));
    experiment.run(request, report, context);
    return report;
}

std::string requireTrainingClass(const TrainRequest& training)
{
    return requireClass(*training.data.dataset, training.classNames.value(0));
}

std::vector<std::string> requireTrainingViews(const TrainRequest& training)
{
    const ModelClass modelClass = planTraining(training).front().modelClass;
    requireViews({&modelClass, 1});
    return modelClass.views;
}

TrainRequest transformExamples(TrainRequest training, const std::function<void(Object&)>& change)
{
    const std::string className = requireTrainingClass(training);
    const auto copy = std::make_shared<Dataset>(*training.data.dataset);
    for (const std::size_t image : training.data.images) {
        for (Object& object : copy->images[image].objects) {
            if (object.className == className && !object.difficult) {
                change(object);
            }
        }
    }
    training.data.dataset = copy;
    return training;
}

std::vector<DatasetDetections> detectAndEstimate(const std::shared_ptr<const Model>& model,
                                                 const std::deque<Estimator>& estimators,
                                                 const DataPart& data, const Context& context)
{
    const Detector detector(model);
    const auto analyse = [&](const ImageEntry&, const DecodedImage& image, const Context& phase) {
        const DetectionResult result = detector.detect(image.pixels, {}, phase);
        std::vector<ImageDetections> variants;
        std::ranges::transform(estimators, std::back_inserter(variants), [&](const Estimator& estimator) {
            return summariseDetections(result, *model, estimator);
        });
        return variants;
    };
    return analyseImages(data, *model, estimators.size(), analyse, context);
}

Detector makeSupportViewDetector(const std::shared_ptr<const Model>& model, SettingOverrides overrides)
{
    overrides["view-method"] = "support";
    return {model, applyOverrides(model->settings, overrides)};
}

Evaluation evaluateRun(const ExperimentRequest& request, DatasetDetections run)
{
    const TrainRequest& training = request.training;
    const bool usesLabelledName = training.classNames.isEmpty() && training.data.dataset->classesAreNamed;
    const std::string className =
        requireClass(*request.test.dataset, usesLabelledName ? toQString(requireTrainingClass(training))
                                                             : training.classNames.value(0));
    // A training set without class names gives the model a placeholder name.
    for (ImageDetections& image : run.images) {
        for (ScoredBox& box : image.boxes) {
            box.className = className;
        }
    }
    return evaluateDetections(request.test, run.images, {className}, request.protocol);
}

Evaluation evaluateWithoutDetections(const ExperimentRequest& request)
{
    DatasetDetections run;
    for (const std::size_t image : request.test.images) {
        run.images.push_back({.image = image});
    }
    return evaluateRun(request, std::move(run));
}

} // namespace houghlens
