#pragma once

#include "engine/detection/model.h"
#include "engine/workflows/derived_labels.h"
#include "engine/workflows/training_plan.h"

#include <set>

namespace houghlens {

/// A checksum of what training reads: the image names and review states, and the labels of one class.
std::uint32_t computeTrainingDataChecksum(const DataPart& data, const std::string& className,
                                          const Context& context = {});

/// The numbers of the runs for which the training labels of any of their classes have changed.
std::set<int> findOutdatedRuns(const std::vector<TrainingRun>& runs, const DataPart& trainingData,
                               const Context& context = {});

/// The nearest preset and the options that turn it into `settings`, as the command line takes them.
QString formatOptions(const Settings& settings);

/// The POSIX shell command that trains the same model from unchanged data.
QString formatTrainingCommand(const TrainRequest& request, const LabelRules& rules);

/// The runs of one data set, stored beside its project file. Adding a run does not create that file, so the
/// source label files stay in effect until the first edit.
class RunStore {
public:
    explicit RunStore(const Dataset& dataset);

    /// Oldest first.
    std::vector<TrainingRun> listRuns() const;
    /// Stores a model that `request` has trained.
    TrainingRun add(const Model& model, const TrainRequest& request, const LabelRules& rules) const;
    QString getModelPath(int number) const;
    /// The inverse of getModelPath(); 0 for any other path.
    int findRunNumber(const QString& path) const;
    void remove(int number) const;

private:
    QString m_projectPath;
};

} // namespace houghlens
