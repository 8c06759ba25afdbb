#pragma once

#include "engine/backends/embedding/box_score_kernel.h"
#include "engine/backends/embedding/vote_weights.h"

namespace houghlens::embedding {

/// The votes for one class on one level. Coordinates are in patches.
class VoteField {
public:
    /// A field for each class index.
    static std::vector<VoteField> castVotes(std::span<const PatchMatches> matches,
                                            std::span<const MatchWeights> weights, cv::Size gridSize,
                                            const EntryTable& table, std::size_t classCount,
                                            const VotingKernel& kernel);

    cv::Size getGridSize() const { return m_gridSize; }
    /// The summed weight of each patch's votes.
    const cv::Mat1f& getPatchWeights() const { return m_patchWeights; }

    /// The indices of the votes of the patches [x0, x1) in row y.
    cv::Range getVoteRange(int y, int x0, int x1) const
    {
        return {m_firstVotes[y * m_gridSize.width + x0], m_firstVotes[y * m_gridSize.width + x1]};
    }
    std::uint32_t getEntry(int vote) const { return m_entries[vote]; }
    float getWeight(int vote) const { return m_weight[vote]; }
    PatchTarget getTarget(int vote) const
    {
        return {m_u[vote], m_v[vote], m_logWidth[vote], m_logHeight[vote]};
    }

    /// The patches whose votes scoreBox() reads.
    static cv::Rect getScoredPatches(const Box& box, cv::Size gridSize);

    using TermVisitor = std::function<void(int vote, cv::Point patch, float contribution)>;

    /// I^2 / (I + ringWeight O) / area^areaExponent, where I and O sum the agreeing votes inside the box and
    /// in a ring around it. `visit` receives each vote's contribution; they sum to the score.
    double scoreBox(const Box& box, const TermVisitor& visit = {}) const;

private:
    VoteSums sumVotes(const Box& box, const TermVisitor& visit) const;

    cv::Size m_gridSize;
    VotingKernel m_kernel;
    cv::Mat1f m_patchWeights;
    std::vector<int> m_firstVotes; ///< For each patch, and one more.
    std::vector<std::uint32_t> m_entries;
    std::vector<float> m_x;
    std::vector<float> m_u;
    std::vector<float> m_v;
    std::vector<float> m_logWidth;
    std::vector<float> m_logHeight;
    std::vector<float> m_weight;
};

} // namespace houghlens::embedding
