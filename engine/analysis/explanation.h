#pragma once

#include "engine/analysis/estimator.h"
#include "engine/analysis/nearest_examples.h"

namespace houghlens {

/// Why a hypothesis has its score. The window and the command line both present this value.
struct Explanation {
    std::shared_ptr<const Model> model;
    Detection detection; ///< With its complete support.
    Estimate estimate;
    std::vector<double> viewShares; ///< As computeViewShares().
    std::vector<Neighbour> similar; ///< The ten most similar entries of the model's gallery.
    std::vector<OpposingEvidence> against;
    std::optional<SecondStage> secondStage;
    Heatmap secondStageMap; ///< Empty without a second stage.

    /// These two are restricted to the votes that pass `filter`.
    VoteFilter filter;
    Heatmap backprojection;
    std::vector<NearExample> nearest;

    const ModelClass& getClass() const { return model->classes[detection.classIndex]; }
    /// Recomputes `backprojection` and `nearest`.
    void setFilter(VoteFilter voteFilter);
};

/// `result` must have its vote spaces. `detection` is one of its detections, or a probe.
Explanation explainDetection(const Detector& detector, const Estimator& estimator,
                             const DetectionResult& result, Detection detection);

} // namespace houghlens
