#include "engine/detection/suppression.h"

#include <opencv2/core.hpp>

namespace houghlens {
namespace {

constexpr double innerBoxScale = 0.9;
/// Containment alone does not make a duplicate: in a crowd, the inner box is an object further back.
constexpr double nmsIouThreshold = 0.45;
/// Hypotheses above this IoU with a detection move its box. Their weight halves every `scorePerHalving` of
/// raw score.
constexpr double mergeIouThreshold = 0.6;
constexpr double scorePerHalving = 3;

template <class Predicate>
std::vector<Detection> suppressGreedily(std::vector<Detection> hypotheses, Predicate suppresses)
{
    sortByRawScore(hypotheses);
    std::vector<Detection> kept;
    for (Detection& candidate : hypotheses) {
        const auto detection = std::ranges::find_if(
            kept, [&](const Detection& better) { return suppresses(better, candidate); });
        if (detection == kept.end()) {
            kept.push_back(std::move(candidate));
        } else {
            detection->suppress(candidate);
        }
    }
    return kept;
}

} // namespace

void sortByRawScore(std::vector<Detection>& detections)
{
    std::ranges::stable_sort(detections, std::greater(), &Detection::getRawScore);
}

std::vector<Detection> suppressByCentre(std::vector<Detection> hypotheses)
{
    return suppressGreedily(std::move(hypotheses), [](const Detection& better, const Detection& other) {
        return better.box.scaleBy(innerBoxScale).contains(other.box.getCentre());
    });
}

std::vector<Detection> suppressByIou(std::vector<Detection> hypotheses)
{
    std::vector<std::pair<Box, double>> scoredBoxes;
    scoredBoxes.reserve(hypotheses.size());
    for (const Detection& hypothesis : hypotheses) {
        scoredBoxes.emplace_back(hypothesis.box, hypothesis.getRawScore());
    }
    std::vector<Detection> kept =
        suppressGreedily(std::move(hypotheses), [](const Detection& better, const Detection& other) {
            return computeIou(better.box, other.box) > nmsIouThreshold;
        });
    for (Detection& detection : kept) {
        cv::Vec4d sum;
        double total = 0;
        for (const auto& [box, score] : scoredBoxes) {
            if (computeIou(box, detection.box) > mergeIouThreshold) {
                const double weight =
                    std::exp2(std::min(0.0, score - detection.getRawScore()) / scorePerHalving);
                sum += weight * cv::Vec4d(box.x0, box.y0, box.x1, box.y1);
                total += weight;
            }
        }
        detection.box = {sum[0] / total, sum[1] / total, sum[2] / total, sum[3] / total};
    }
    return kept;
}

} // namespace houghlens
