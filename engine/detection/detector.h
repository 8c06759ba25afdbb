#pragma once

#include "engine/detection/model.h"

namespace houghlens {

/// A model prepared for detection. It calibrates and ranks what its back end finds. One detector serves any
/// number of threads, and copies are cheap.
class Detector {
public:
    /// `settings` are the model's, with any detection settings overridden. Throws an InvalidSettingError, or
    /// a MissingViewsError for separate voting without views.
    Detector(std::shared_ptr<const Model> model, Settings settings);
    explicit Detector(const std::shared_ptr<const Model>& model) : Detector(model, model->settings) {}

    const Model& getModel() const { return *m_model; }
    const std::shared_ptr<const Model>& getSharedModel() const { return m_model; }
    const Settings& getSettings() const { return m_settings; }
    const Voter& getVoter() const { return *m_voter; }

    DetectionResult detect(const Pyramid& image, const DetectRequest& request = {},
                           const Context& context = {}) const;

    /// Voter::mute(), calibrated.
    DetectionResult mute(const DetectionResult& result, const MuteSet& muted) const;

    /// Voter::examineLabels(), without the model's muted examples.
    std::vector<LabelEvidence> examineLabels(const Pyramid& image, std::vector<LabelQuery> queries,
                                             const Context& context) const;

    /// VoteSpace::probe(), calibrated.
    std::optional<Detection> probe(const VoteSpace& space, const Peak& peak) const;

private:
    void addMutedExamples(MuteSet& muted) const;
    void calibrateScore(Detection& detection) const;
    DetectionResult calibrateAndRank(DetectionResult result) const;

    std::shared_ptr<const Model> m_model;
    Settings m_settings;
    std::shared_ptr<const Voter> m_voter;
};

/// A detector with the model's settings, but with joint voting, as in training.
Detector makeJointDetector(const std::shared_ptr<const Model>& model);

} // namespace houghlens
