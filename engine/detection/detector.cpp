#include "engine/detection/detector.h"

namespace houghlens {

Detector::Detector(std::shared_ptr<const Model> model, Settings settings)
    : m_model(std::move(model)), m_settings(std::move(settings)),
      m_voter(m_model->codebook->createVoter(m_model, m_settings))
{
    if (getVoting(m_settings) == Voting::Separate) {
        requireViews(m_model->classes);
    }
}

DetectionResult Detector::detect(const Pyramid& image, const DetectRequest& request,
                                 const Context& context) const
{
    DetectRequest complete = request;
    addMutedExamples(complete.muted);
    return calibrateAndRank(m_voter->detect(image, complete, context));
}

DetectionResult Detector::mute(const DetectionResult& result, const MuteSet& muted) const
{
    return calibrateAndRank(m_voter->mute(result, muted));
}

std::vector<LabelEvidence> Detector::examineLabels(const Pyramid& image, std::vector<LabelQuery> queries,
                                                   const Context& context) const
{
    for (LabelQuery& query : queries) {
        addMutedExamples(query.muted);
    }
    return m_voter->examineLabels(image, queries, context);
}

void Detector::addMutedExamples(MuteSet& muted) const
{
    for (const ExampleId example : m_model->mutedExamples) {
        muted.addExample(example);
    }
}

std::optional<Detection> Detector::probe(const VoteSpace& space, const Peak& peak) const
{
    std::optional<Detection> detection = space.probe(peak);
    if (detection) {
        calibrateScore(*detection);
    }
    return detection;
}

void Detector::calibrateScore(Detection& detection) const
{
    detection.score = m_model->calibrations[detection.classIndex].computeProbability(detection.getRawScore());
}

DetectionResult Detector::calibrateAndRank(DetectionResult result) const
{
    for (Detection& detection : result.detections) {
        calibrateScore(detection);
    }
    std::ranges::stable_sort(result.detections, std::greater(), &Detection::score);
    return result;
}

Detector makeJointDetector(const std::shared_ptr<const Model>& model)
{
    Settings settings = model->settings;
    setVoting(settings, Voting::Joint);
    return {model, std::move(settings)};
}

} // namespace houghlens
