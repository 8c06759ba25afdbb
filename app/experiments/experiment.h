#pragma once

#include "app/setting_options.h"
#include "engine/workflows/train.h"
#include "ui/report/result_charts.h"

#include <deque>

// The experiments of the paper's section 4, on any data.
namespace houghlens {

struct ExperimentRequest {
    TrainRequest training; ///< Of one class.
    DataPart test;
    Protocol protocol = Protocol::Voc2007;
    QString attribute; ///< For the pose experiment; the first length or angle if empty.
};

struct Experiment {
    QString name;
    QString title;
    bool usesTestData;
    void (*run)(const ExperimentRequest& request, Report& report, const Context& context);
};

std::vector<Experiment> getExperiments();

/// Throws an Error that says what to label if the data lacks what the experiment needs.
Report runExperiment(const Experiment& experiment, const ExperimentRequest& request,
                     const Context& context = {});

// Each is defined in the file of its name.
void runVotingExperiment(const ExperimentRequest& request, Report& report, const Context& context);
void runTrainingSizeExperiment(const ExperimentRequest& request, Report& report, const Context& context);
void runSharingExperiment(const ExperimentRequest& request, Report& report, const Context& context);
void runViewsExperiment(const ExperimentRequest& request, Report& report, const Context& context);
void runOcclusionExperiment(const ExperimentRequest& request, Report& report, const Context& context);
void runPoseExperiment(const ExperimentRequest& request, Report& report, const Context& context);
void runCostExperiment(const ExperimentRequest& request, Report& report, const Context& context);

// Shared by the experiments.

/// The training data's spelling of the class. Throws an AmbiguousClassError if none of several is named.
std::string requireTrainingClass(const TrainRequest& training);

/// The views of the training examples. Throws a MissingViewsError if there are none.
std::vector<std::string> requireTrainingViews(const TrainRequest& training);

/// The same training on a copy of the data in which `change` has been applied to each example, in order.
TrainRequest transformExamples(TrainRequest training, const std::function<void(Object&)>& change);

/// One run for each estimator, from one pass of the detector.
std::vector<DatasetDetections> detectAndEstimate(const std::shared_ptr<const Model>& model,
                                                 const std::deque<Estimator>& estimators,
                                                 const DataPart& data, const Context& context);

/// Estimates each view from the support's largest share, which needs no gallery.
Detector makeSupportViewDetector(const std::shared_ptr<const Model>& model, SettingOverrides overrides);

/// The result has one class.
Evaluation evaluateRun(const ExperimentRequest& request, DatasetDetections run);
/// Its outcomes are the test objects.
Evaluation evaluateWithoutDetections(const ExperimentRequest& request);

} // namespace houghlens
