#include "engine/workflows/explain.h"

#include "engine/analysis/vote_map.h"
#include "engine/io/image_file.h"

namespace houghlens {
namespace {

using ExplainFailure = NothingToExplainError::Reason;

Detection selectByRank(const DetectionResult& result, const ExplainRequest& request)
{
    if (result.detections.empty()) {
        throw NothingToExplainError(
            request.imagePath, ExplainFailure::NoDetections,
            Message::tr("Nothing is detected in this image, so there is nothing to explain."));
    }
    if (request.rank >= result.detections.size()) {
        throw NothingToExplainError(request.imagePath, ExplainFailure::RankOutOfRange,
                                    Message::tr("There is no detection %1. Choose one from 0 to %2.")
                                        .arg(request.rank, result.detections.size() - 1));
    }
    return result.detections[request.rank];
}

Detection selectByPoint(const Detector& detector, const DetectionResult& result,
                        const ExplainRequest& request)
{
    const Point point = *request.point;
    if (const Box& bounds = result.spaces.front()->imageBounds; !bounds.contains(point)) {
        throw NothingToExplainError(request.imagePath, ExplainFailure::PointOutsideImage,
                                    Message::tr("The point (%1, %2) is outside the image of %3 x %4 pixels.")
                                        .arg(point.x, point.y, bounds.getWidth(), bounds.getHeight()));
    }
    const auto covering = std::ranges::find_if(
        result.detections, [&](const Detection& detection) { return detection.box.contains(point); });
    if (covering != result.detections.end()) {
        return *covering;
    }
    std::optional<Detection> best;
    for (const auto& space : result.spaces) {
        std::optional<Detection> probed =
            space->levels.empty() ? std::nullopt : detector.probe(*space, space->findStrongestPeak(point));
        if (probed && (!best || probed->score > best->score)) {
            best = std::move(probed);
        }
    }
    if (!best) {
        throw NothingToExplainError(
            request.imagePath, ExplainFailure::NoVotesAtPoint,
            Message::tr("No vote lands at (%1, %2). Choose a point nearer the centre of an object.")
                .arg(point.x, point.y));
    }
    return std::move(*best);
}

} // namespace

ImageExplanation explainImage(const Detector& detector, const ExplainRequest& request, const Context& context)
{
    const LoadedImage image = loadImage(request.imagePath);
    if (detector.getModel().isTrainedOn(image.fingerprint)) {
        context.reportWarning(Message::tr(
            "The model was trained on this image, so its own objects are among the nearest examples."));
    }
    const DetectionResult result =
        detector.detect(Pyramid(asMatrix(image.pixels)), {.withSupport = false}, context);
    Explanation explanation = explainDetection(detector, Estimator(detector), result,
                                               request.point ? selectByPoint(detector, result, request)
                                                             : selectByRank(result, request));
    const Detection& detection = explanation.detection;
    if (request.region) {
        explanation.setFilter(makeRegionFilter(detection.support, detection.box.getPart(*request.region)));
    }
    if (explanation.nearest.empty()) {
        throw NothingToExplainError(
            request.imagePath, ExplainFailure::EmptyRegion,
            Message::tr("No patch in this region supports the detection. Choose a larger region."));
    }
    Heatmap voteMap = computeVoteMap(*result.spaces[detection.classIndex],
                                     {.level = detection.support.peak.level}, context);
    return {.image = image.pixels, .explanation = std::move(explanation), .voteMap = std::move(voteMap)};
}

} // namespace houghlens
