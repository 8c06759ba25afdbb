#pragma once

#include "engine/backends/forest/detection/class_detector.h"

namespace houghlens {

/// Runs each class's detector on one shared image pyramid.
class ForestVoter : public Voter {
public:
    /// `detectors` is by class index, and not empty.
    explicit ForestVoter(std::vector<std::shared_ptr<const ClassDetector>> detectors)
        : m_detectors(std::move(detectors))
    {
    }

    DetectionResult detect(const Pyramid& image, const DetectRequest& request,
                           const Context& context) const override;
    /// Rescores the existing detections: verifier outputs stay, and suppressed hypotheses do not return.
    DetectionResult mute(const DetectionResult& result, const MuteSet& muted) const override;
    std::vector<LabelEvidence> examineLabels(const Pyramid& image, std::span<const LabelQuery> queries,
                                             const Context& context) const override;
    EstimationOptions getEstimationOptions() const override
    {
        return m_detectors.front()->getOptions().estimation;
    }
    std::optional<SecondStage> getSecondStage() const override;
    PosePrediction predictPose(const Detection& detection) const override;
    bool isPosePredicted(std::size_t classIndex) const override;

private:
    std::vector<std::shared_ptr<const ClassDetector>> m_detectors;
};

} // namespace houghlens
