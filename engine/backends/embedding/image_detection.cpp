#include "engine/backends/embedding/image_detection.h"

#include "engine/core/parallel.h"
#include "engine/detection/suppression.h"

namespace houghlens::embedding {
namespace {

constexpr double minSideOnCoarseLevels = 3;
constexpr double maxSideOnFineLevels = 16;
constexpr double maxIouBeforeRefinement = 0.6;
constexpr double maxIouAfterRefinement = 0.5;

/// With the default calibration, this density is a probability of one half.
constexpr double referenceDensity = 0.25;
constexpr double logDensityCoefficient = 3;

void setDensity(Detection& detection, double density)
{
    detection.density = density;
    detection.voteScore = logDensityCoefficient * std::log(density / referenceDensity);
}

/// Soft suppression of boxes that lie inside a better one, which are usually its parts.
void downweightContainedBoxes(std::vector<Detection>& detections)
{
    const double strength = 0.6;
    for (std::size_t i = 1; i < detections.size(); ++i) {
        Detection& detection = detections[i];
        double containment = 0;
        for (const Detection& better : std::span(detections).first(i)) {
            const double area = detection.box.intersectWith(better.box).getArea();
            containment = std::max(containment, area / detection.box.getArea());
        }
        const double factor = 1 - strength * containment * containment;
        std::any_cast<VotedHypothesis&>(detection.backendData).factor = factor;
        setDensity(detection, detection.density * factor);
    }
    sortByRawScore(detections);
}

} // namespace

ImageVotes::ImageVotes(const EmbeddingModel& model, const VotingKernel& kernel, std::size_t classCount,
                       std::vector<MatchedLevel> levels)
    : m_model(model), m_levels(std::move(levels))
{
    for (const MatchedLevel& level : m_levels) {
        const cv::Size gridSize = level.view.getGridSize();
        m_weights.push_back(computeMatchWeights(level.matches, gridSize, model.table, kernel));
        m_fields.push_back(
            VoteField::castVotes(level.matches, m_weights.back(), gridSize, model.table, classCount, kernel));
    }
}

GridTransform ImageVotes::getGrid(std::size_t level) const
{
    const ImageView& view = m_levels[level].view;
    return {.scale = view.scale,
            .originInImage = {view.getPatchSide() / 2, view.getPatchSide() / 2},
            .cellSize = view.patchSize};
}

BoxLimits ImageVotes::getLimits(std::size_t level) const
{
    const ImageView& view = m_levels[level].view;
    const Box bounds = view.mapToView(view.getImageBounds());
    return {.bounds = bounds,
            .minSide = level == 0 ? 0 : minSideOnCoarseLevels,
            .maxSide = level + 1 == m_levels.size() ? std::sqrt(bounds.getArea()) + 1 : maxSideOnFineLevels};
}

std::size_t selectLevel(std::span<const MatchedLevel> levels, const Box& inImage)
{
    const double maxSide = 14;
    std::size_t level = 0;
    while (level + 1 < levels.size() && levels[level].view.mapToView(inImage).getArea() > maxSide * maxSide) {
        ++level;
    }
    return level;
}

Detection ImageVotes::makeDetection(std::size_t classIndex, std::size_t level, const VotedBox& voted) const
{
    const ImageView& view = m_levels[level].view;
    const cv::Size size = view.getGridSize();
    const Point centre = voted.box.getCentre();
    Detection detection{
        .classIndex = classIndex,
        .box = view.mapToImage(level == 0 ? interpolateSmallBox(getField(classIndex, level), voted.box)
                                          : voted.box)
                   .intersectWith(view.getImageBounds()),
        .support = {.peak = {.level = level,
                             .cell = {std::clamp(cvFloor(centre.x), 0, size.width - 1),
                                      std::clamp(cvFloor(centre.y), 0, size.height - 1)},
                             .density = static_cast<float>(voted.score)},
                    .grid = getGrid(level)},
        .backendData = VotedHypothesis{voted.box}};
    if (detection.box.isEmpty()) {
        detection.box = view.mapToImage(voted.box).intersectWith(view.getImageBounds());
    }
    setDensity(detection, voted.score);
    return detection;
}

void ImageVotes::refineBox(Detection& detection, int refinementCount) const
{
    if (!m_model.refiner || refinementCount == 0) {
        return;
    }
    const std::size_t index = selectLevel(m_levels, detection.box);
    const MatchedLevel& level = m_levels[index];
    const Box refined =
        multiplyCoordinates(m_model.refiner->refineBox(level.image,
                                                       multiplyCoordinates(detection.box, level.view.scale),
                                                       refinementCount),
                            1 / level.view.scale)
            .intersectWith(level.view.getImageBounds());
    if (!refined.isEmpty()) {
        detection.box = refined;
    }
}

Vote ImageVotes::makeVote(const VoteField& field, int vote, cv::Point patch, float contribution) const
{
    const Point centre = field.getTarget(vote).predictBox(patch.x, patch.y).getCentre();
    return {.patch = {patch.x, patch.y},
            .target = cv::Point2d(centre.x - 0.5, centre.y - 0.5),
            .occurrence = field.getEntry(vote),
            .origin = m_model.table.entries[field.getEntry(vote)].origin,
            .contribution = contribution};
}

void ImageVotes::addVotes(Detection& detection) const
{
    const auto& hypothesis = std::any_cast<const VotedHypothesis&>(detection.backendData);
    Support& support = detection.support;
    const VoteField& field = getField(detection.classIndex, support.peak.level);
    support.radiusInCells =
        std::max(0.5, 2 * m_model.kernel.positionSigma * std::sqrt(hypothesis.box.getArea()));
    support.votes.clear();
    field.scoreBox(hypothesis.box, [&](int vote, cv::Point patch, float contribution) {
        support.votes.push_back(
            makeVote(field, vote, patch, static_cast<float>(contribution * hypothesis.factor)));
    });
}

std::vector<Detection> ImageVotes::findClassDetections(std::size_t classIndex, int refinementCount) const
{
    const double minDensity = 0.01;
    std::vector<Detection> detections;
    for (std::size_t level = 0; level < m_levels.size(); ++level) {
        for (const VotedBox& voted : searchBoxes(getField(classIndex, level), getLimits(level))) {
            if (voted.score >= minDensity) {
                detections.push_back(makeDetection(classIndex, level, voted));
            }
        }
    }
    const auto recordSuppression = [](Detection& kept, const Detection& removed) { kept.suppress(removed); };
    sortByRawScore(detections);
    suppressOverlaps(detections, maxIouBeforeRefinement, recordSuppression);
    const double minRefinedDensity = 0.04;
    parallelFor(detections.size(), [&](std::size_t i) {
        refineBox(detections[i], detections[i].density >= minRefinedDensity ? refinementCount : 0);
    });
    suppressOverlaps(detections, maxIouAfterRefinement, recordSuppression);
    downweightContainedBoxes(detections);
    return detections;
}

std::vector<Detection> ImageVotes::findDetections(int refinementCount, const Context& context) const
{
    std::vector<std::vector<Detection>> detectionsByClass(m_fields.front().size());
    parallelFor(detectionsByClass.size(), [&](std::size_t classIndex) {
        context.throwIfStopped();
        detectionsByClass[classIndex] = findClassDetections(classIndex, refinementCount);
    });
    std::vector<Detection> detections;
    for (std::vector<Detection>& classDetections : detectionsByClass) {
        std::ranges::move(classDetections, std::back_inserter(detections));
    }
    return detections;
}

} // namespace houghlens::embedding
