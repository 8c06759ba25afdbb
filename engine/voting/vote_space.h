#pragma once

#include "engine/voting/backprojection.h"
#include "engine/voting/detection.h"

namespace houghlens {

/// One scale of a vote space.
struct VoteLevel {
    GridTransform grid;
    double objectHeight = 0; ///< Of the objects that it finds, in image pixels.
    cv::Mat1f density;       ///< At each cell; in separate voting, that of the strongest view there.
    cv::Mat1b bestMap;       ///< The index of that view; empty in joint voting.
    double heightRange = 1;  ///< It finds heights from `objectHeight` divided by this to multiplied by this.
};

/// The votes of one image patch. Each contribution is that to the vote's own target.
struct PatchVotes {
    std::size_t level = 0;
    GridTransform grid;
    Cell centre;
    std::vector<Vote> votes; ///< Without the muted ones.
};

/// Training data that matched a detection's patches without voting for its class.
struct OpposingEvidence {
    std::optional<ExampleId> example; ///< Of another class; empty for the background of an image.
    std::string imageName;
    Box region;       ///< In that image: the patch that took the most weight.
    double share = 0; ///< Of the weight that the detection's patches had to give.
};

/// V in the paper: the votes for one class in one image. It is immutable once a back end has returned it,
/// keeps alive whatever it needs, and serves any number of threads.
class VoteSpace {
public:
    virtual ~VoteSpace() = default;

    Peak getPeak(std::size_t level, Cell cell) const;
    Peak findNearestPeak(std::size_t level, Point inImage) const;
    /// The highest of those over all levels.
    Peak findStrongestPeak(Point inImage) const;

    /// Eq. 10. `radiusInCells` replaces the radius of the model's kernel.
    virtual Support computeSupport(const Peak& peak, std::optional<double> radiusInCells) const = 0;

    /// The hypothesis at any peak, scored as a local maximum there would be, but not calibrated. Empty if no
    /// vote lands there.
    virtual std::optional<Detection> probe(const Peak& peak) const = 0;

    /// A level's density without the muted votes: of all views, or of one view of the class.
    virtual cv::Mat1f computeDensity(std::size_t level, std::optional<std::size_t> view) const = 0;

    /// The voting patch nearest to a point; or else the patch at the point, without votes.
    virtual PatchVotes tracePatch(std::size_t level, Point inImage) const = 0;

    /// A signed map that attributes `detection.secondStageScore` to image regions; empty without a second
    /// stage.
    virtual Heatmap computeSecondStageMap(const Detection& /*detection*/) const { return {}; }

    /// By descending share; empty if the back end's classes do not compete for patches.
    virtual std::vector<OpposingEvidence> findOpposingEvidence(const Detection& /*detection*/) const
    {
        return {};
    }

    std::size_t classIndex = 0;
    Box imageBounds;
    std::vector<VoteLevel> levels; ///< From the smallest objects to the largest; empty for a tiny image.
    float maxDensity = 0;
    float minProposalDensity = 0; ///< Of the local maxima that became hypotheses.

protected:
    VoteSpace() = default;
    VoteSpace(const VoteSpace&) = default;
};

} // namespace houghlens
