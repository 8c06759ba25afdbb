#include "engine/backends/forest/detection/feature_removal.h"

#include "engine/detection/suppression.h"

namespace houghlens {
namespace {

/// Features are removed where the mask reaches this fraction of its maximum.
constexpr float maskThresholdFraction = 0.25F;
/// Returns whether any vote was removed.
bool removeMaskedVotes(Support& support, const Heatmap& mask, float threshold)
{
    Cell patch{-1, -1};
    bool isMasked = false;
    return std::erase_if(support.votes, [&](const Vote& vote) {
               if (vote.patch != patch) {
                   patch = vote.patch;
                   isMasked = mask.sampleValue(support.grid.mapToImage(patch)) >= threshold;
               }
               return isMasked;
           }) > 0;
}

} // namespace

std::vector<Detection> suppressByFeatureRemoval(std::vector<Detection> hypotheses, double minRemainingShare,
                                                const std::function<Heatmap(const Support&)>& computeMask,
                                                const std::function<void(Detection&)>& rescore)
{
    const auto isDuplicateHypothesis = [&](const Detection& hypothesis) {
        return hypothesis.density <= minRemainingShare * hypothesis.support.peak.density;
    };
    std::vector<Detection> detections;
    while (!hypotheses.empty()) {
        sortByRawScore(hypotheses);
        const Heatmap mask = computeMask(detections.emplace_back(std::move(hypotheses.front())).support);
        hypotheses.erase(hypotheses.begin());
        const float threshold = mask.computeMaxMagnitude() * maskThresholdFraction;
        for (Detection& hypothesis : hypotheses) {
            if (removeMaskedVotes(hypothesis.support, mask, threshold)) {
                hypothesis.density = hypothesis.support.computeDensity();
                if (isDuplicateHypothesis(hypothesis)) {
                    detections.back().suppress(hypothesis);
                } else {
                    rescore(hypothesis);
                }
            }
        }
        std::erase_if(hypotheses, isDuplicateHypothesis);
    }
    return detections;
}

} // namespace houghlens
