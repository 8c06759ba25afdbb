#pragma once

#include "engine/backends/forest/detection/class_detector.h"

namespace houghlens {

/// Votes are too many to store, so this keeps each patch's leaves and reconstructs votes from them. Copies
/// share the matches and the densities.
class ForestVoteSpace : public VoteSpace {
public:
    ForestVoteSpace(std::shared_ptr<const ClassDetector> classDetector, YccPyramid pyramid);

    void muteOrigins(const MuteSet& muted);

    /// The leaves through which the patch at `centre` voted.
    std::span<const std::uint32_t> findVotingLeaves(std::size_t level, Cell centre) const;

    Support computeSupport(const Peak& peak, std::optional<double> radiusInCells) const override;
    std::optional<Detection> probe(const Peak& peak) const override;
    cv::Mat1f computeDensity(std::size_t level, std::optional<std::size_t> view) const override;
    PatchVotes tracePatch(std::size_t level, Point inImage) const override;
    Heatmap computeSecondStageMap(const Detection& detection) const override;

    std::shared_ptr<const ClassDetector> detector;
    YccPyramid image;
    std::vector<std::shared_ptr<const std::vector<MatchBand>>> matches; ///< By level.
    VoteMapAssignment assignment;
    bool hasStaleDensities = false; ///< `assignment` mutes votes that the levels' densities still hold.

private:
    std::pair<Cell, std::span<const std::uint32_t>> findNearestPatch(std::size_t level, Cell target,
                                                                     int radius) const;
};

/// Sets the level's density to the maximum over the maps, and with several maps also its `bestMap`.
void setStrongestMap(VoteLevel& level, const std::vector<cv::Mat1f>& densities);

} // namespace houghlens
