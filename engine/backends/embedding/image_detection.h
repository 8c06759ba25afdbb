#pragma once

#include "engine/backends/embedding/box_search.h"
#include "engine/backends/embedding/embedding_model.h"
#include "engine/voting/detection.h"

namespace houghlens::embedding {

/// One level of an image, encoded and matched. Copies share the pixels and the keys.
struct MatchedLevel {
    ImageView view;
    EmbeddedImage image; ///< For the refiner.
    cv::Mat1f keys;
    std::vector<PatchMatches> matches;
};

/// The level has no matches yet.
inline MatchedLevel encodeLevel(const ImageView& view, Pyramid pixels, const nn::FeatureMap& embeddings,
                                const PatchEncoder& encoder)
{
    return {view, Refiner::makeInput(std::move(pixels), embeddings), encoder.computeKeys(embeddings)};
}

/// The finest level on which a box of the image is not too large to be scored and refined.
std::size_t selectLevel(std::span<const MatchedLevel> levels, const Box& inImage);

/// The Detection::backendData of this back end.
struct VotedHypothesis {
    Box box;           ///< The box that the votes scored, in patches of the detection's level.
    double factor = 1; ///< The soft suppression that scales every contribution.
};

/// The stages from matches to detections, for one image.
class ImageVotes {
public:
    /// `model` must outlive this object. `levels` is not empty.
    ImageVotes(const EmbeddingModel& model, const VotingKernel& kernel, std::size_t classCount,
               std::vector<MatchedLevel> levels);

    const std::vector<MatchedLevel>& getLevels() const { return m_levels; }
    const VoteField& getField(std::size_t classIndex, std::size_t level) const
    {
        return m_fields[level][classIndex];
    }
    std::span<const MatchWeights> getWeights(std::size_t level) const { return m_weights[level]; }
    GridTransform getGrid(std::size_t level) const;
    BoxLimits getLimits(std::size_t level) const;

    /// Of all classes, best first within each. Supports lack their votes.
    std::vector<Detection> findDetections(int refinementCount, const Context& context) const;

    /// An unrefined detection for a scored box.
    Detection makeDetection(std::size_t classIndex, std::size_t level, const VotedBox& voted) const;
    void refineBox(Detection& detection, int refinementCount) const;
    Vote makeVote(const VoteField& field, int vote, cv::Point patch, float contribution) const;
    void addVotes(Detection& detection) const;

private:
    std::vector<Detection> findClassDetections(std::size_t classIndex, int refinementCount) const;

    const EmbeddingModel& m_model;
    std::vector<MatchedLevel> m_levels;
    std::vector<std::vector<MatchWeights>> m_weights; ///< By level and patch.
    std::vector<std::vector<VoteField>> m_fields;     ///< By level and class.
};

} // namespace houghlens::embedding
