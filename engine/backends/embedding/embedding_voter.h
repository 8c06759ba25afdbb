#pragma once

#include "engine/backends/embedding/embedding_vote_space.h"

namespace houghlens::embedding {

class EmbeddingVoter : public Voter {
public:
    explicit EmbeddingVoter(VoterConfig config) : m_config(std::move(config)) {}

    DetectionResult detect(const Pyramid& image, const DetectRequest& request,
                           const Context& context) const override;
    /// Gives exactly what detect() gives with those origins muted.
    DetectionResult mute(const DetectionResult& result, const MuteSet& muted) const override;
    /// The support is that of the labelled box itself.
    std::vector<LabelEvidence> examineLabels(const Pyramid& image, std::span<const LabelQuery> queries,
                                             const Context& context) const override;
    bool hasCompetingClasses() const override { return true; }
    EstimationOptions getEstimationOptions() const override { return m_config.options.estimation; }

private:
    /// Without matches.
    std::vector<MatchedLevel> encodeLevels(const Pyramid& image, const Context& context) const;
    DetectionResult findDetections(std::vector<MatchedLevel> levels, std::vector<std::uint8_t> mask,
                                   const DetectRequest& request, const Context& context) const;

    VoterConfig m_config;
};

} // namespace houghlens::embedding
