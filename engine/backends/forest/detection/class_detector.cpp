#include "engine/backends/forest/detection/class_detector.h"

#include "engine/backends/forest/detection/boxes.h"
#include "engine/backends/forest/detection/feature_removal.h"
#include "engine/backends/forest/detection/forest_vote_space.h"
#include "engine/backends/forest/detection/pose_prediction.h"
#include "engine/core/parallel.h"
#include "engine/detection/suppression.h"
#include "engine/voting/maxima.h"

namespace houghlens {
namespace {

/// The coefficient of log(density) in the raw score. It is lower beside a verifier, which reads the same
/// pixels.
constexpr double unverifiedVoteCoefficient = 5;
constexpr double verifiedVoteCoefficient = 1.5;

} // namespace

ClassDetector::ClassDetector(std::shared_ptr<const ClassForest> classForest,
                             std::shared_ptr<const ExampleSet> exampleSet, std::size_t classIndex,
                             const ForestOptions& options, std::uint32_t firstOccurrence)
    : m_classForest(std::move(classForest)), m_exampleSet(std::move(exampleSet)), m_classIndex(classIndex),
      m_options(options), m_firstOccurrence(firstOccurrence),
      m_matcher(m_classForest->forest, options.detection),
      m_caster(m_classForest->forest, options.detection.sigma, firstOccurrence),
      m_originViews(m_exampleSet->computeOriginViews())
{
    if (options.detection.suppression == Suppression::RemoveFeatures) {
        m_occurrenceWeights = m_classForest->forest.computeOccurrenceWeights();
    }
    if (m_classForest->verifier.isTrained() && options.detection.iterations > 0) {
        m_verifierRunner = std::make_unique<const VerifierRunner>(m_classForest->verifier);
    }
}

std::shared_ptr<ForestVoteSpace> ClassDetector::castVotes(const YccPyramid& image, const MuteSet& muted,
                                                          const Context& context) const
{
    const DetectOptions& options = m_options.detection;
    const std::vector<double> scales = m_classForest->size.computeSearchScales(
        image.getBounds(), options.levelsPerOctave, options.minHeight);
    return castVotesInRegion(image, image.getBounds(), scales, options.voting, muted, context);
}

std::shared_ptr<ForestVoteSpace> ClassDetector::castVotesInRegion(const YccPyramid& image, const Box& region,
                                                                  std::span<const double> scales,
                                                                  Voting voting, const MuteSet& muted,
                                                                  const Context& context) const
{
    auto space = std::make_shared<ForestVoteSpace>(shared_from_this(), image);
    space->classIndex = m_classIndex;
    if (voting == Voting::Separate) {
        space->assignment = {m_originViews, getClass().views.size() + 1};
    }
    space->muteOrigins(muted);
    space->levels.resize(scales.size());
    space->matches.resize(scales.size());
    parallelFor(scales.size(), [&](std::size_t index) {
        const Level level = image.resampleLevel(scales[index], region);
        if (!level.cells.empty()) {
            space->matches[index] =
                std::make_shared<const std::vector<MatchBand>>(m_matcher.match(level, context));
            space->levels[index] = {.grid = level.grid,
                                    .objectHeight = m_classForest->size.height / scales[index]};
            setStrongestMap(space->levels[index], m_caster.computeDensities(*space->matches[index],
                                                                            level.cells, space->assignment));
        }
    });
    std::erase_if(space->levels, [](const VoteLevel& level) { return level.density.empty(); });
    std::erase(space->matches, nullptr);
    return space;
}

/// A larger image holds more objects and more clutter, which a verifier can separate.
std::size_t ClassDetector::getProposalLimit(const VoteSpace& space) const
{
    constexpr double referenceCellCount = 120'000; // the first level of a 500 x 375 image
    const double relativeSize =
        space.levels.empty() || m_options.verifier.windows == 0
            ? 1
            : static_cast<double>(space.levels.front().density.total()) / referenceCellCount;
    return static_cast<std::size_t>(m_options.detection.maxima * std::clamp(relativeSize, 1.0, 10.0));
}

std::vector<Detection> ClassDetector::findProposals(ForestVoteSpace& space) const
{
    const std::vector<Peak> peaks = findMaxima(space, getProposalLimit(space));
    if (!peaks.empty()) {
        space.maxDensity = peaks.front().density;
        space.minProposalDensity = peaks.back().density;
    }
    const bool needsVotes = m_options.detection.boxes != BoxEstimate::MeanBox ||
                            m_options.detection.suppression == Suppression::RemoveFeatures;
    std::vector<Detection> proposals(peaks.size());
    parallelFor(peaks.size(), [&](std::size_t i) {
        proposals[i].support = needsVotes ? space.computeSupport(peaks[i], {})
                                          : Support{peaks[i], space.levels[peaks[i].level].grid};
        proposals[i].density = peaks[i].density;
        updateScoreAndBox(proposals[i], space);
    });
    std::erase_if(proposals, [](const Detection& proposal) { return proposal.box.isEmpty(); });
    return proposals;
}

std::vector<Detection> ClassDetector::findDetections(ForestVoteSpace& space, const Context& context) const
{
    std::vector<Detection> detections = findProposals(space);
    context.throwIfStopped();
    detections = verify(std::move(detections), space.image);
    switch (m_options.detection.suppression) {
    case Suppression::CentreInBox:
        detections = suppressByCentre(std::move(detections));
        break;
    case Suppression::RemoveFeatures:
        detections = suppressByFeatureRemoval(
            std::move(detections), m_options.detection.minRemainingShare,
            [&](const Support& support) { return computeFeatureMask(support); },
            [&](Detection& hypothesis) { updateScoreAndBox(hypothesis, space); });
        break;
    case Suppression::Iou:
        detections = suppressByIou(std::move(detections));
        break;
    }
    std::erase_if(detections, [](const Detection& detection) { return detection.box.isEmpty(); });
    return detections;
}

std::optional<Detection> ClassDetector::completeHypothesis(Detection hypothesis,
                                                           const ForestVoteSpace& space) const
{
    updateScoreAndBox(hypothesis, space);
    if (hypothesis.box.isEmpty()) {
        return std::nullopt;
    }
    std::vector<Detection> verified = verify({std::move(hypothesis)}, space.image);
    return verified.empty() ? std::nullopt : std::optional(std::move(verified.front()));
}

LabelEvidence ClassDetector::examineLabel(const YccPyramid& image, const LabelQuery& query,
                                          const Context& context) const
{
    const double scale = m_classForest->size.height / query.box.getHeight();
    const double step = std::exp2(0.25);
    const auto space =
        castVotesInRegion(image, query.box.expandBy(0.4 * query.box.getHeight()),
                          std::array{scale * step, scale, scale / step}, Voting::Joint, query.muted, context);
    LabelEvidence evidence;
    for (const Peak& peak : findMaxima(*space, 10)) {
        if (query.box.scaleBy(0.4).contains(space->levels[peak.level].grid.mapToImage(peak.cell))) {
            evidence.support = space->computeSupport(peak, {});
            break;
        }
    }
    std::vector<Detection> labels = {{.box = query.box.intersectWith(image.getBounds())}};
    if (query.withSecondStage && m_verifierRunner && !labels.front().box.isEmpty()) {
        runVerifierPass(labels, *m_verifierRunner, image, m_options.horizontalFlip);
        for (const Detection& label : labels) {
            const Verifier& verifier = m_classForest->verifier;
            evidence.secondStageScore = label.secondStageScore;
            evidence.secondStageViewScores =
                decodePose(*findVerifierOutput(label), verifier, getClass(), m_exampleSet->definedViews)
                    .viewScores;
            evidence.secondStageViewScores.resize(verifier.viewCount);
        }
    }
    return evidence;
}

double ClassDetector::computeVoteScore(double density) const
{
    // Options that use a fraction of the votes are scaled back to the density that was calibrated.
    const double fraction = (m_options.detection.voting == Voting::Separate ? getClass().ownViewShare : 1) *
                            (m_options.detection.halfOfPatches ? 0.5 : 1);
    return (m_verifierRunner ? verifiedVoteCoefficient : unverifiedVoteCoefficient) *
           std::log(density / fraction);
}

/// The object's extent as sections 3.3 and 4.1 threshold it: each vote counts with w_o, wherever it lands
/// within the kernel. Stored models' boxes and scores depend on this weighting.
Heatmap ClassDetector::computeFeatureMask(const Support& support) const
{
    Support unweighted = support;
    for (Vote& vote : unweighted.votes) {
        vote.contribution = m_occurrenceWeights[vote.occurrence - m_firstOccurrence];
    }
    return backproject(unweighted);
}

Box ClassDetector::estimateBox(const Support& support) const
{
    switch (m_options.detection.boxes) {
    case BoxEstimate::MeanBox:
        return estimateMeanBox(support, m_classForest->size);
    case BoxEstimate::Backprojection:
        return estimateBoxFromBackprojection(support);
    case BoxEstimate::ExampleSizes:
        break;
    }
    return estimateBoxFromExamples(support, m_classForest->size, m_exampleSet->examples);
}

void ClassDetector::updateScoreAndBox(Detection& detection, const VoteSpace& space) const
{
    detection.classIndex = m_classIndex;
    detection.voteScore = computeVoteScore(detection.density);
    if (!findVerifierOutput(detection)) {
        detection.box = estimateBox(detection.support).intersectWith(space.imageBounds);
    }
}

std::vector<Detection> ClassDetector::verify(std::vector<Detection> hypotheses, const YccPyramid& image) const
{
    if (!m_verifierRunner) {
        return hypotheses;
    }
    return verifyHypotheses(std::move(hypotheses), *m_verifierRunner, image, m_options.detection.iterations,
                            m_options.horizontalFlip);
}

} // namespace houghlens
