#include "ui/state/image_matches.h"

#include "engine/io/messages.h"
#include "engine/workflows/selection.h"

namespace houghlens {

bool ImageMatches::isFalseNegative(std::size_t object, std::size_t detectionCount) const
{
    return isClassReviewed[objectClassIndices[object]] && isScored(groundTruth[object], protocol) &&
           truePositiveRanks[object] >= detectionCount;
}

ImageMatches matchImage(const Dataset& dataset, std::size_t image, std::span<const ScoredBox> detections,
                        const std::vector<std::string>& classNames, Protocol protocol)
{
    const ImageEntry& entry = dataset.images[image];
    ImageMatches result{.protocol = protocol};
    result.matches.resize(detections.size());
    for (std::size_t classIndex = 0; classIndex < classNames.size(); ++classIndex) {
        const std::string labelClass = findClass(dataset, toQString(classNames[classIndex]));
        result.isClassReviewed.push_back(entry.isReviewedFor(labelClass));
        if (labelClass.empty()) {
            continue;
        }
        const std::vector<Object> objects = entry.getClassObjects(labelClass);
        const std::size_t firstObject = result.groundTruth.size();
        result.groundTruth.insert(result.groundTruth.end(), objects.begin(), objects.end());
        result.objectClassIndices.resize(result.groundTruth.size(), classIndex);
        result.truePositiveRanks.resize(result.groundTruth.size(), SIZE_MAX);

        std::vector<std::size_t> ranks;
        std::vector<ScoredBox> boxes;
        for (std::size_t rank = 0; result.isClassReviewed.back() && rank < detections.size(); ++rank) {
            if (detections[rank].className == classNames[classIndex]) {
                ranks.push_back(rank);
                boxes.push_back(detections[rank]);
            }
        }
        const std::vector<DetectionMatch> matches = matchDetections(boxes, objects, protocol);
        for (std::size_t i = 0; i < matches.size(); ++i) {
            DetectionMatch match = matches[i];
            if (match.object) {
                *match.object += firstObject;
                if (match.status == MatchStatus::TruePositive) {
                    result.truePositiveRanks[*match.object] = ranks[i];
                }
            }
            result.matches[ranks[i]] = match;
        }
    }
    return result;
}

std::span<const ScoredBox> selectAboveThreshold(std::span<const ScoredBox> detections, double threshold)
{
    return {detections.begin(), std::ranges::partition_point(detections, [&](const ScoredBox& box) {
                return box.score >= threshold;
            })};
}

} // namespace houghlens
