#pragma once

#include "engine/workflows/comparison.h"
#include "engine/workflows/evaluate.h"
#include "engine/workflows/sharing.h"
#include "ui/jobs/job_channel.h"
#include "ui/state/model_state.h"

#include <set>

namespace houghlens {

/// The detections of one detector on one split.
struct DetectionSet {
    QString name;
    DataPart data;
    std::vector<std::string> classNames;
    std::shared_ptr<const std::vector<ImageDetections>> images;
    std::weak_ptr<const ActiveModel> source;      ///< Empty for an imported results file.
    std::shared_ptr<const Evaluation> evaluation; ///< Null until it has been scored.
    QString errorMessage;                         ///< Why it cannot be scored.
    int runNumber = 0; ///< Of the run whose model produced it with unchanged settings; otherwise 0.
};

/// The evaluation of only those classes that pass `isIncluded`. Null if none of them has ground truth.
std::shared_ptr<const Evaluation> selectClasses(const std::shared_ptr<const Evaluation>& evaluation,
                                                const std::function<bool(const std::string&)>& isIncluded);

/// The detection sets of the open data set, their scores, and the model's sharing matrix.
class EvaluationState : public QObject {
    Q_OBJECT

public:
    EvaluationState(const DatasetState& datasetState, const ModelState& modelState, JobRunner& jobs);

    /// Adds detections of the open model.
    void addModelDetections(const DataPart& data, std::vector<ImageDetections> images,
                            std::shared_ptr<const DetectionIndex> index);
    /// Adds another detector's results file for the listed split.
    void importResultsFile(const QString& path);
    /// Applies the models of stored runs to the listed split, unless their detections there are known.
    void detectWithRuns(std::set<int> runNumbers);
    void removeOtherSets();

    /// Those of the listed split, oldest first.
    std::vector<const DetectionSet*> getShownSets() const;
    /// The one of those that the open model produced; null if there is none.
    const DetectionSet* getCurrentSet() const;
    /// The same for the model of a stored run.
    const DetectionSet* findRunSet(int runNumber) const;
    /// Of the open model's latest detection set; null if there is none.
    const DetectionIndex* getIndex() const { return m_index.get(); }
    /// The set's evaluation for the classes that pass the class filter; null if there is none.
    std::shared_ptr<const Evaluation> getShownEvaluation(const DetectionSet* set) const;

    void setTrainingImagePolicy(TrainingImagePolicy policy);

    /// Of the filtered class, or else of the first class with views. Null until it has been measured.
    const Sharing* getSharing() const { return m_sharing ? &*m_sharing : nullptr; }
    const QString& getSharingError() const { return m_sharingError; }
    bool isMeasuringSharing() const { return m_sharingJobs.isRunning(); }
    /// Does nothing if it is known or being measured.
    void measureSharing();

Q_SIGNALS:
    void setsChanged();
    void sharingChanged();

private:
    void onLabelsChanged();
    void evaluateSets();
    void invalidateSharing();

    const DatasetState& m_datasetState;
    const ModelState& m_modelState;
    std::shared_ptr<const Model> m_sharingModel;
    std::vector<DetectionSet> m_sets;
    std::shared_ptr<const DetectionIndex> m_index;
    TrainingImagePolicy m_policy = TrainingImagePolicy::Exclude;
    std::optional<Sharing> m_sharing;
    QString m_sharingError;
    JobChannel m_scoringJobs;
    JobChannel m_importJobs;
    JobChannel m_runDetectionJobs;
    JobChannel m_sharingJobs;
};

} // namespace houghlens
