#pragma once

#include "engine/backends/embedding/embedding_codebook.h"
#include "engine/backends/embedding/image_detection.h"
#include "engine/backends/embedding/options.h"

namespace houghlens::embedding {

struct VoterConfig {
    std::shared_ptr<const EmbeddingCodebook> codebook;
    std::shared_ptr<const ExampleSet> exampleSet;
    ModelOptions options;
};

/// What the vote spaces of all classes of one image share.
struct SharedVotes {
    VoterConfig config;
    std::vector<std::uint8_t> mask; ///< 1 for each entry that does not vote.
    ImageVotes votes;
};

/// Its density shows where the votes place object centres. A detection's score is that of its box.
class EmbeddingVoteSpace : public VoteSpace {
public:
    EmbeddingVoteSpace(std::shared_ptr<const SharedVotes> shared, std::size_t modelClassIndex);

    const SharedVotes& getSharedVotes() const { return *m_shared; }

    Support computeSupport(const Peak& peak, std::optional<double> radiusInCells) const override;
    std::optional<Detection> probe(const Peak& peak) const override;
    cv::Mat1f computeDensity(std::size_t level, std::optional<std::size_t> view) const override;
    PatchVotes tracePatch(std::size_t level, Point inImage) const override;
    std::vector<OpposingEvidence> findOpposingEvidence(const Detection& detection) const override;

private:
    /// The unrefined hypothesis that the votes for the peak lead to.
    std::optional<Detection> findHypothesis(const Peak& peak) const;

    std::shared_ptr<const SharedVotes> m_shared;
};

} // namespace houghlens::embedding
