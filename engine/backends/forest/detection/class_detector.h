#pragma once

#include "engine/backends/forest/class_forest.h"
#include "engine/backends/forest/detection/verification.h"
#include "engine/backends/forest/detection/vote_caster.h"

namespace houghlens {

class ForestVoteSpace;

/// The detection pipeline of one class: matching, voting, proposals, verification and suppression. It must be
/// owned by a shared_ptr, and serves any number of threads.
class ClassDetector : public std::enable_shared_from_this<ClassDetector> {
public:
    /// `firstOccurrence` is the codebook's number for the forest's first occurrence.
    ClassDetector(std::shared_ptr<const ClassForest> classForest,
                  std::shared_ptr<const ExampleSet> exampleSet, std::size_t classIndex,
                  const ForestOptions& options, std::uint32_t firstOccurrence = 0);

    const ClassForest& getClassForest() const { return *m_classForest; }
    const ExampleSet& getExampleSet() const { return *m_exampleSet; }
    const ModelClass& getClass() const { return m_exampleSet->classes[m_classIndex]; }
    const ForestOptions& getOptions() const { return m_options; }
    const VoteCaster& getCaster() const { return m_caster; }
    std::uint32_t getFirstOccurrence() const { return m_firstOccurrence; }
    const std::vector<std::uint8_t>& getOriginViews() const { return m_originViews; }
    /// Null without verification.
    const VerifierRunner* getVerifierRunner() const { return m_verifierRunner.get(); }

    /// Votes over the whole image, at all searched scales.
    std::shared_ptr<ForestVoteSpace> castVotes(const YccPyramid& image, const MuteSet& muted,
                                               const Context& context) const;

    /// The strongest local maxima with their boxes, before verification and suppression. It records their
    /// density range in `space`.
    std::vector<Detection> findProposals(ForestVoteSpace& space) const;

    /// Best first. A support may lack its votes.
    std::vector<Detection> findDetections(ForestVoteSpace& space, const Context& context) const;

    /// Scores and verifies a hypothesis that has its support and density. Empty if its box leaves the image.
    std::optional<Detection> completeHypothesis(Detection hypothesis, const ForestVoteSpace& space) const;

    LabelEvidence examineLabel(const YccPyramid& image, const LabelQuery& query,
                               const Context& context) const;

    /// Detection::voteScore for a density.
    double computeVoteScore(double density) const;

private:
    std::shared_ptr<ForestVoteSpace> castVotesInRegion(const YccPyramid& image, const Box& region,
                                                       std::span<const double> scales, Voting voting,
                                                       const MuteSet& muted, const Context& context) const;
    std::size_t getProposalLimit(const VoteSpace& space) const;
    Heatmap computeFeatureMask(const Support& support) const;
    Box estimateBox(const Support& support) const;
    void updateScoreAndBox(Detection& detection, const VoteSpace& space) const;
    std::vector<Detection> verify(std::vector<Detection> hypotheses, const YccPyramid& image) const;

    std::shared_ptr<const ClassForest> m_classForest;
    std::shared_ptr<const ExampleSet> m_exampleSet;
    std::size_t m_classIndex;
    ForestOptions m_options;
    std::uint32_t m_firstOccurrence;
    Matcher m_matcher;
    VoteCaster m_caster;
    std::vector<std::uint8_t> m_originViews;
    std::vector<float> m_occurrenceWeights; ///< Empty unless the options need computeFeatureMask().
    std::unique_ptr<const VerifierRunner> m_verifierRunner;
};

} // namespace houghlens
