#pragma once

#include "engine/evaluation/false_negatives.h"
#include "ui/jobs/job_channel.h"
#include "ui/state/image_matches.h"
#include "ui/state/model_state.h"
#include "ui/state/object_location.h"

namespace houghlens {

/// The shown image, the model's result for it, and the hypothesis that is being explained. A selection takes
/// effect at once; its explanation and the diagnoses of false negatives are computed by jobs.
class InspectionState : public QObject {
    Q_OBJECT

public:
    InspectionState(const DatasetState& datasetState, const ModelState& modelState, JobRunner& jobs);

    /// The model that the results belong to.
    const ModelState& getModelState() const { return m_modelState; }
    bool hasDataset() const { return m_datasetState.getData().dataset != nullptr; }

    const ShownImage& getImage() const { return m_image; }
    void setImage(ShownImage image);
    /// Null while no image of the data set is shown.
    const ImageEntry* getEntry() const;

    /// Null until the detector has processed the shown image.
    const std::shared_ptr<const ImageDetectionResult>& getResult() const { return m_result; }
    /// The same without any preview.
    const std::shared_ptr<const ImageDetectionResult>& getBaseResult() const { return m_baseResult; }
    bool isPreview() const { return m_result != m_baseResult; }
    /// Selects the best shown detection.
    void setResult(std::shared_ptr<const ImageDetectionResult> result);
    /// Shows `result` instead of the base result, and keeps the selection on the same object.
    void setPreview(std::shared_ptr<const ImageDetectionResult> result);

    /// Those with a score of at least the threshold, best first. A rank is an index into them.
    std::span<const Detection> getDetections() const;
    /// Of the detections that pass the class filter, ascending.
    const std::vector<std::size_t>& getShownRanks() const { return m_shownRanks; }
    const std::string& getClassName(const Detection& detection) const
    {
        return m_classNames[detection.classIndex];
    }
    const Estimate& getEstimate(std::size_t rank) const { return m_result->summary.estimates[rank]; }
    /// Empty if the image has no ground truth for its class.
    std::optional<DetectionMatch> getMatch(std::size_t rank) const { return m_matches.matches[rank]; }
    /// The labelled view of a true positive whose estimated view differs from it; otherwise empty.
    std::string getConflictingView(std::size_t rank) const;
    /// Among all detections of the location's class, including those below the threshold, the one that
    /// matches its box.
    std::optional<std::size_t> findDetection(const ObjectLocation& location) const;

    /// The shown image's labels of the model's classes, or of all classes without a model.
    const std::vector<Object>& getGroundTruth() const { return m_matches.groundTruth; }
    bool hasMultipleClasses() const { return m_classNames.size() > 1; }
    /// These take an index into getGroundTruth().
    bool isObjectShown(std::size_t object) const;
    bool isObjectDetected(std::size_t object) const
    {
        return m_matches.truePositiveRanks[object] < getDetections().size();
    }
    /// Whether the object is shown and no detection above the threshold matches it.
    bool isFalseNegative(std::size_t object) const;
    /// Null until it has been computed.
    const FalseNegativeDiagnosis* getDiagnosis(std::size_t object) const;

    /// The class and level of the vote map, the probe and the patch tool. They follow the selection.
    std::size_t getVoteClass() const { return m_voteClass; }
    std::size_t getVoteLevel() const;
    /// Clears a selection of another class.
    void setVoteClass(std::size_t classIndex);
    void setVoteLevel(std::size_t level) { setVoteMap(m_voteClass, level); }
    /// Of the vote class; null without a result or without levels.
    std::shared_ptr<const VoteSpace> getVoteSpace() const;

    /// The rank of the selected detection, if it is above the threshold.
    std::optional<std::size_t> getSelection() const;
    /// The hypothesis being explained: a detection or a probe. Null if there is none.
    const Detection* getSelected() const;
    /// Of getSelected(), which must not be null.
    const Estimate& getSelectedEstimate() const;
    /// Of the latest request, which getSelected() may not reflect yet.
    std::optional<Peak> getSelectedPeak() const;
    std::optional<ObjectLocation> getSelectedLocation() const;
    std::optional<std::size_t> getSelectedFalseNegative() const { return m_request.falseNegative; }

    void select(std::optional<std::size_t> rank);
    /// The object's best local maximum, if it has one, becomes the probe.
    void selectFalseNegative(std::size_t object);
    /// Selects the label if it is a false negative, and otherwise the detection at its box.
    void selectLocation(const ObjectLocation& location);
    /// Explains any point of the vote space.
    void probe(const Peak& peak);
    /// Until another detection is selected. It changes the support, but not the score.
    void setSupportRadius(double radiusInCells);
    void scaleSupportRadius(double factor);

    /// Null without a hypothesis. The previous one remains until the job for a new selection completes.
    const std::shared_ptr<const Explanation>& getExplanation() const { return m_explanation; }

    /// Restricts the explanation to a part of the selected box, in fractions of its sides.
    const std::optional<Box>& getRegion() const { return m_region; }
    void setRegion(std::optional<Box> region);
    /// A brushed part overrides the region until the selection changes.
    const std::vector<BrushStamp>& getBrush() const { return m_brush; }
    void setBrush(std::vector<BrushStamp> stamps);
    /// The selected training example, until the selection changes.
    std::optional<ExampleId> getExample() const { return m_example; }
    void setExample(std::optional<ExampleId> example);

Q_SIGNALS:
    void imageChanged();
    void resultChanged();
    /// A new base result has arrived.
    void detected();
    /// The shown detections or ground truth: after a change of result, labels, threshold or class filter.
    void matchesChanged();
    void diagnosesChanged();
    void voteMapChanged();
    void selectionChanged();
    /// The explanation is of another hypothesis. filteredVotesChanged() follows.
    void explanationChanged();
    /// Explanation::backprojection and Explanation::nearest.
    void filteredVotesChanged();
    void regionChanged();
    void exampleChanged();

private:
    /// What to explain. At most one of the first three is set.
    struct Request {
        std::optional<std::size_t> rank; ///< It may be below the threshold.
        std::optional<Peak> probe;
        std::optional<std::size_t> falseNegative;
        std::optional<double> radiusInCells;
        quint64 id = 0;

        bool isEmpty() const { return !rank && !probe && !falseNegative; }
    };
    using Diagnoser = std::function<FalseNegativeDiagnosis(std::size_t object)>;

    void replaceResult(std::shared_ptr<const ImageDetectionResult> result);
    void updateMatches();

    void onMatchingInputChanged();
    /// A function that a job can call.
    Diagnoser makeDiagnoser() const;
    void startDiagnoses();
    void setVoteMap(std::size_t classIndex, std::size_t level);
    void setRequest(Request request);
    void startExplanation();
    void setExplanation(std::shared_ptr<const Explanation> explanation, const Request& request);

    const DatasetState& m_datasetState;
    const ModelState& m_modelState;
    ShownImage m_image;
    std::shared_ptr<const ImageDetectionResult> m_result;
    std::shared_ptr<const ImageDetectionResult> m_baseResult;
    std::vector<std::string> m_classNames;
    ImageMatches m_matches;
    std::vector<std::size_t> m_shownRanks;
    std::map<std::size_t, FalseNegativeDiagnosis> m_diagnoses;
    std::size_t m_voteClass = 0;
    std::size_t m_voteLevel = 0;
    Request m_request;
    Request m_explainedRequest;
    std::shared_ptr<const Explanation> m_explanation;
    std::optional<Box> m_region;
    std::vector<BrushStamp> m_brush;
    std::optional<ExampleId> m_example;
    JobChannel m_explanationJobs;
    JobChannel m_diagnosisJobs;
};

} // namespace houghlens
