#include "engine/backends/forest/detection/forest_voter.h"

#include "engine/backends/forest/detection/forest_vote_space.h"
#include "engine/backends/forest/detection/pose_prediction.h"
#include "engine/core/parallel.h"
#include "engine/detection/suppression.h"

namespace houghlens {

DetectionResult ForestVoter::detect(const Pyramid& image, const DetectRequest& request,
                                    const Context& context) const
{
    const YccPyramid pyramid(image.getImage());
    DetectionResult result;
    for (const auto& detector : m_detectors) {
        const std::shared_ptr<ForestVoteSpace> space = detector->castVotes(pyramid, request.muted, context);
        std::vector<Detection> detections = detector->findDetections(*space, context);
        parallelFor(request.withSupport ? detections.size() : 0, [&](std::size_t i) {
            if (Support& support = detections[i].support; support.votes.empty()) {
                support = space->computeSupport(support.peak, {});
            }
        });
        std::ranges::move(detections, std::back_inserter(result.detections));
        if (request.withVoteSpaces) {
            result.spaces.push_back(space);
        }
    }
    return result;
}

DetectionResult ForestVoter::mute(const DetectionResult& result, const MuteSet& muted) const
{
    DetectionResult updated{.detections = result.detections};
    std::vector<const VoteMapAssignment*> assignments;
    for (const auto& space : result.spaces) {
        const auto copy = std::make_shared<ForestVoteSpace>(dynamic_cast<const ForestVoteSpace&>(*space));
        copy->muteOrigins(muted);
        copy->hasStaleDensities = true;
        assignments.push_back(&copy->assignment);
        updated.spaces.push_back(copy);
    }
    parallelFor(updated.detections.size(), [&](std::size_t i) {
        Detection& detection = updated.detections[i];
        const VoteMapAssignment& assignment = *assignments.at(detection.classIndex);
        if (std::erase_if(detection.support.votes,
                          [&](const Vote& vote) { return assignment.isMuted(vote.origin); }) > 0) {
            detection.density = detection.support.computeDensity();
            detection.voteScore = m_detectors[detection.classIndex]->computeVoteScore(detection.density);
        }
    });
    std::erase_if(updated.detections,
                  [](const Detection& detection) { return detection.support.votes.empty(); });
    sortByRawScore(updated.detections);
    return updated;
}

std::vector<LabelEvidence> ForestVoter::examineLabels(const Pyramid& image,
                                                      std::span<const LabelQuery> queries,
                                                      const Context& context) const
{
    const YccPyramid pyramid(image.getImage());
    std::vector<LabelEvidence> evidence(queries.size());
    parallelFor(queries.size(), [&](std::size_t i) {
        evidence[i] = m_detectors.at(queries[i].classIndex)->examineLabel(pyramid, queries[i], context);
    });
    return evidence;
}

std::optional<SecondStage> ForestVoter::getSecondStage() const
{
    if (!m_detectors.front()->getVerifierRunner()) {
        return std::nullopt;
    }
    return SecondStage{.key = "verification",
                       .label = Message::tr("Verifier"),
                       .description = Message::tr("The training examples explain only the proposal. The "
                                                  "verifier, a small network, decides most of the score.")};
}

PosePrediction ForestVoter::predictPose(const Detection& detection) const
{
    const ClassDetector& detector = *m_detectors[detection.classIndex];
    const VerifierOutput* output = findVerifierOutput(detection);
    return output ? decodePose(*output, detector.getClassForest().verifier, detector.getClass(),
                               detector.getExampleSet().definedViews)
                  : PosePrediction();
}

bool ForestVoter::isPosePredicted(std::size_t classIndex) const
{
    const ClassDetector& detector = *m_detectors[classIndex];
    const Verifier& verifier = detector.getClassForest().verifier;
    return detector.getVerifierRunner() && (detector.getClass().views.empty() || verifier.viewCount > 0) &&
           detector.getClass().attributes.size() == (verifier.angle.empty() ? 0 : 1);
}

} // namespace houghlens
