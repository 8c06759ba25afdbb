#include "engine/evaluation/scoring.h"

#include <numeric>
#include <utility>

namespace houghlens {
namespace {

constexpr std::size_t cocoMaxDetectionsPerImage = 100;

/// The state of one image while its detections are matched.
class DetectionMatcher {
public:
    DetectionMatcher(std::span<const Object> objects, Protocol protocol, double minIou)
        : m_objects(objects), m_protocol(protocol), m_minIou(minIou), m_isMatched(objects.size())
    {
    }

    DetectionMatch matchDetection(const Box& box)
    {
        const std::optional<std::size_t> match =
            m_protocol == Protocol::Uiuc ? findFirstWithinTolerance(box) : findBestByIou(box);
        if (match) {
            const bool wasMatched = m_isMatched[*match];
            m_isMatched[*match] = true;
            if (!isScored(m_objects[*match], m_protocol) &&
                !(wasMatched && m_protocol == Protocol::Voc2006)) {
                return {MatchStatus::Ignored, match};
            }
            if (!wasMatched) {
                return {MatchStatus::TruePositive, match};
            }
        }
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (m_objects[i].isCrowd && box.getArea() > 0 &&
                box.intersectWith(m_objects[i].box).getArea() >= m_minIou * box.getArea()) {
                return {MatchStatus::Ignored, i};
            }
        }
        return {};
    }

private:
    /// VOC takes the highest IoU even if that object is matched, and the first of a tie; COCO takes the
    /// highest among the unmatched objects, and the last of a tie.
    std::optional<std::size_t> findBestByIou(const Box& box) const
    {
        std::optional<std::size_t> best;
        double maxIou = m_minIou;
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            const double iou = computeIou(box, m_objects[i].box);
            const bool isBetter = m_protocol == Protocol::Coco ? !m_isMatched[i] && iou >= maxIou
                                                               : iou > maxIou || (!best && iou == maxIou);
            if (isBetter && !m_objects[i].isCrowd) {
                best = i;
                maxIou = iou;
            }
        }
        return best;
    }

    std::optional<std::size_t> findFirstWithinTolerance(const Box& box) const
    {
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            const Box& groundTruth = m_objects[i].box;
            const double x =
                (box.getCentre().x - groundTruth.getCentre().x) / (0.25 * groundTruth.getWidth());
            const double y =
                (box.getCentre().y - groundTruth.getCentre().y) / (0.25 * groundTruth.getHeight());
            const double size = m_objects[i].sizeIsNominal ? 0
                                                           : (box.getWidth() - groundTruth.getWidth()) /
                                                                 (0.25 * groundTruth.getWidth());
            if (!m_isMatched[i] && !m_objects[i].isCrowd && x * x + y * y + size * size <= 1) {
                return i;
            }
        }
        return std::nullopt;
    }

    std::span<const Object> m_objects;
    Protocol m_protocol;
    double m_minIou;
    std::vector<bool> m_isMatched;
};

PrecisionRecall computeCurve(std::span<const ImageToScore> images, Protocol protocol, double minIou)
{
    PrecisionRecall result;
    std::vector<std::pair<double, bool>> ranked; // score, and whether it is a true positive
    for (const ImageToScore& image : images) {
        result.objectCount += std::ranges::count_if(
            image.objects, [&](const Object& object) { return isScored(object, protocol); });
        const std::vector<DetectionMatch> matches =
            matchDetections(image.detections, image.objects, protocol, minIou);
        for (std::size_t i = 0; i < matches.size(); ++i) {
            if (matches[i].status != MatchStatus::Ignored) {
                ranked.emplace_back(image.detections[i].score,
                                    matches[i].status == MatchStatus::TruePositive);
            }
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, bool>::first);
    for (const auto& [score, isTruePositive] : ranked) {
        ++(isTruePositive ? result.truePositiveCount : result.falsePositiveCount);
        const auto truePositiveCount = static_cast<double>(result.truePositiveCount);
        result.curve.push_back(
            {score, truePositiveCount / static_cast<double>(std::max<std::size_t>(result.objectCount, 1)),
             truePositiveCount / static_cast<double>(result.truePositiveCount + result.falsePositiveCount)});
    }
    return result;
}

/// Each precision becomes the best at that recall or above.
std::vector<CurvePoint> computeEnvelope(std::vector<CurvePoint> curve)
{
    for (std::size_t i = curve.size(); i-- > 1;) {
        curve[i - 1].precision = std::max(curve[i - 1].precision, curve[i].precision);
    }
    return curve;
}

template <class RecallFunction>
double computeMeanPrecision(const std::vector<CurvePoint>& curve, int pointCount, RecallFunction getRecall)
{
    const std::vector<CurvePoint> envelope = computeEnvelope(curve);
    double sum = 0;
    for (int i = 0; i < pointCount; ++i) {
        const auto first = std::ranges::lower_bound(envelope, getRecall(i), {}, &CurvePoint::recall);
        sum += first == envelope.end() ? 0 : first->precision;
    }
    return sum / pointCount;
}

double computeAreaUnderEnvelope(const std::vector<CurvePoint>& curve)
{
    double area = 0;
    double recall = 0;
    for (const CurvePoint& point : computeEnvelope(curve)) {
        area += (point.recall - std::exchange(recall, point.recall)) * point.precision;
    }
    return area;
}

/// The steps are rounded as NumPy's linspace rounds them, which decides ties.
double computeCocoAp(std::span<const ImageToScore> images)
{
    double sum = 0;
    for (int i = 0; i < 10; ++i) {
        sum += computeMeanPrecision(computeCurve(images, Protocol::Coco, 0.5 + i * ((0.95 - 0.5) / 9)).curve,
                                    101, [](int k) { return k * 0.01; });
    }
    return sum / 10;
}

} // namespace

bool isScored(const Object& object, Protocol protocol)
{
    return !object.isCrowd && (protocol == Protocol::Coco || !object.difficult);
}

std::vector<DetectionMatch> matchDetections(std::span<const ScoredBox> detections,
                                            std::span<const Object> objects, Protocol protocol, double minIou)
{
    std::vector<std::size_t> order(detections.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return detections[i].score; });
    if (protocol == Protocol::Coco) {
        order.resize(std::min(order.size(), cocoMaxDetectionsPerImage));
    }
    std::vector<DetectionMatch> matches(detections.size(), {MatchStatus::Ignored, {}});
    DetectionMatcher matcher(objects, protocol, minIou);
    for (const std::size_t i : order) {
        matches[i] = matcher.matchDetection(detections[i].box);
    }
    return matches;
}

bool isFalseNegative(std::span<const Object> objects, std::size_t object,
                     std::span<const DetectionMatch> matches)
{
    return !objects[object].difficult && std::ranges::none_of(matches, [&](const DetectionMatch& match) {
        return match.status == MatchStatus::TruePositive && match.object == object;
    });
}

CurvePoint PrecisionRecall::findEqualErrorPoint() const
{
    return curve.empty() || objectCount == 0 ? CurvePoint() : curve[std::min(objectCount, curve.size()) - 1];
}

CurvePoint PrecisionRecall::findPointAtRecall(double recall) const
{
    return curve.empty() ? CurvePoint()
                         : *std::ranges::lower_bound(curve, std::min(recall, curve.back().recall), {},
                                                     &CurvePoint::recall);
}

CurvePoint PrecisionRecall::findPointAtThreshold(double threshold) const
{
    const auto below = std::ranges::partition_point(
        curve, [&](const CurvePoint& point) { return point.score >= threshold; });
    return below == curve.begin() ? CurvePoint{threshold, 0, 1} : *(below - 1);
}

PrecisionRecall scoreImages(std::span<const ImageToScore> images, Protocol protocol)
{
    PrecisionRecall score = computeCurve(images, protocol, 0.5);
    switch (protocol) {
    case Protocol::Voc2007:
    case Protocol::Voc2006:
        score.metric = computeMeanPrecision(score.curve, 11, [](int k) { return k / 10.0; });
        break;
    case Protocol::Voc2012:
        score.metric = computeAreaUnderEnvelope(score.curve);
        break;
    case Protocol::Coco:
        score.metric = computeCocoAp(images);
        break;
    case Protocol::Uiuc:
        score.metric = score.findEqualErrorPoint().recall;
        break;
    }
    return score;
}

} // namespace houghlens
