#include "engine/backends/forest/detection/forest_vote_space.h"

namespace houghlens {

void setStrongestMap(VoteLevel& level, const std::vector<cv::Mat1f>& densities)
{
    level.density = densities.front();
    if (densities.size() > 1) {
        level.bestMap = cv::Mat1b::zeros(level.density.size());
    }
    for (std::size_t map = 1; map < densities.size(); ++map) {
        const cv::Mat isHigher = densities[map] > level.density;
        densities[map].copyTo(level.density, isHigher);
        level.bestMap.setTo(static_cast<double>(map), isHigher);
    }
}

ForestVoteSpace::ForestVoteSpace(std::shared_ptr<const ClassDetector> classDetector, YccPyramid pyramid)
    : detector(std::move(classDetector)), image(std::move(pyramid))
{
    imageBounds = image.getBounds();
}

void ForestVoteSpace::muteOrigins(const MuteSet& muted)
{
    for (const Origin origin : muted.getOrigins()) {
        assignment.mute(origin, detector->getOriginViews().size());
    }
}

Support ForestVoteSpace::computeSupport(const Peak& peak, std::optional<double> radiusInCells) const
{
    const VoteCaster& caster = detector->getCaster();
    const ParzenWindow window = radiusInCells ? ParzenWindow::fromRadius(*radiusInCells) : caster.getWindow();
    return {.peak = peak,
            .grid = levels[peak.level].grid,
            .radiusInCells = window.getRadius(),
            .votes = caster.findSupportVotes(*matches[peak.level], assignment, peak, window)};
}

std::optional<Detection> ForestVoteSpace::probe(const Peak& peak) const
{
    Detection hypothesis{.support = computeSupport(peak, {})};
    if (hypothesis.support.votes.empty()) {
        return std::nullopt;
    }
    hypothesis.density = hasStaleDensities ? hypothesis.support.computeDensity() : peak.density;
    return detector->completeHypothesis(std::move(hypothesis), *this);
}

cv::Mat1f ForestVoteSpace::computeDensity(std::size_t level, std::optional<std::size_t> view) const
{
    if (!view && !hasStaleDensities) {
        return levels[level].density;
    }
    VoteMapAssignment selection = view ? VoteMapAssignment() : assignment;
    const std::vector<std::uint8_t>& originViews = detector->getOriginViews();
    for (Origin origin; view && origin.code < originViews.size(); ++origin.code) {
        if (originViews[origin.code] != *view || assignment.isMuted(origin)) {
            selection.mute(origin, originViews.size());
        }
    }
    VoteLevel result;
    setStrongestMap(result, detector->getCaster().computeDensities(*matches[level],
                                                                   levels[level].density.size(), selection));
    return result.density;
}

/// The centre and leaves of the nearest voting patch within `radius` cells; else `target` and no leaves.
std::pair<Cell, std::span<const std::uint32_t>>
ForestVoteSpace::findNearestPatch(std::size_t level, Cell target, int radius) const
{
    std::pair<Cell, std::span<const std::uint32_t>> nearest{target, {}};
    int minSquaredDistance = radius * radius + 1;
    for (const MatchBand& band : *matches[level]) {
        if (!band.hasRowsNear(target.y, radius)) {
            continue;
        }
        for (const MatchBand::Entry& patch : band.patches) {
            const cv::Point offset(patch.centre.x - target.x, patch.centre.y - target.y);
            if (std::abs(offset.x) <= radius && offset.dot(offset) < minSquaredDistance) {
                minSquaredDistance = offset.dot(offset);
                nearest = {patch.centre, band.getLeaves(patch)};
            }
        }
    }
    return nearest;
}

std::span<const std::uint32_t> ForestVoteSpace::findVotingLeaves(std::size_t level, Cell centre) const
{
    return findNearestPatch(level, centre, 0).second;
}

PatchVotes ForestVoteSpace::tracePatch(std::size_t level, Point inImage) const
{
    const auto [centre, leaves] = findNearestPatch(level, findNearestPeak(level, inImage).cell, 3);
    return {.level = level,
            .grid = levels[level].grid,
            .centre = centre,
            .votes = detector->getCaster().listPatchVotes(centre, leaves, assignment)};
}

Heatmap ForestVoteSpace::computeSecondStageMap(const Detection& detection) const
{
    const VerifierOutput* output = findVerifierOutput(detection);
    const VerifierRunner* runner = detector->getVerifierRunner();
    return output && runner ? computeVerificationMap(*output, *runner, image) : Heatmap();
}

} // namespace houghlens
