#include "engine/analysis/explanation.h"

namespace houghlens {

void Explanation::setFilter(VoteFilter voteFilter)
{
    filter = std::move(voteFilter);
    backprojection = backproject(detection.support, filter);
    nearest = nearestExamples(detection.support, filter);
}

Explanation explainDetection(const Detector& detector, const Estimator& estimator,
                             const DetectionResult& result, Detection detection)
{
    constexpr std::size_t similarCount = 10;
    if (detection.support.radiusInCells ==
        0) { // a support that was computed has a radius, even without votes
        detection.support = result.getCompleteSupport(detection);
    }
    Explanation explanation{
        .model = detector.getSharedModel(),
        .estimate = estimator.estimatePose(detection),
        .viewShares = estimator.computeSupportViewShares(detection.support, detection.classIndex),
        .similar = estimator.findSimilarInGallery(detection.support, similarCount),
        .against = result.spaces.at(detection.classIndex)->findOpposingEvidence(detection),
        .secondStage = detector.getVoter().getSecondStage(),
        .secondStageMap = result.spaces.at(detection.classIndex)->computeSecondStageMap(detection)};
    explanation.detection = std::move(detection);
    explanation.setFilter({});
    return explanation;
}

} // namespace houghlens
