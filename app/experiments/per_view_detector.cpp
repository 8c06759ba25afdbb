#include "app/experiments/per_view_detector.h"

#include "engine/detection/suppression.h"

namespace houghlens {

PerViewDetector::PerViewDetector(const TrainRequest& training, Kind kind, const Context& context)
    : m_views(requireTrainingViews(training)),
      m_maxDetectionCount(static_cast<std::size_t>(
          requireSettingSpec(training.settings, "maxima").getValue(training.settings)))
{
    const std::string className = requireTrainingClass(training);
    for (const std::string& view : m_views) {
        TrainRequest viewTraining = training;
        viewTraining.codebookOnly = true;
        // A flipped example has another view.
        viewTraining.settings = applyOverrides(training.settings, {{"mirror", "off"}});
        const auto copy = std::make_shared<Dataset>(*training.data.dataset);
        viewTraining.data.dataset = copy;
        for (ImageEntry& entry : copy->images) {
            const auto hasOtherView = [&](const Object& object) {
                return object.className == className && object.view != view;
            };
            const auto isNegative = [&](const Object& object) {
                return kind == OneVsRest && hasOtherView(object) && !object.view.empty() && !object.difficult;
            };
            std::ranges::copy_if(entry.objects, std::back_inserter(entry.hardNegatives), isNegative);
            std::erase_if(entry.objects, isNegative);
            for (Object& object : entry.objects) {
                object.difficult = object.difficult || hasOtherView(object);
            }
        }
        const TrainResult result =
            train(viewTraining, context.createSubtask(m_detectors.size(), m_views.size()));
        m_detectors.emplace_back(result.model);
        m_codebookSeconds += result.stageSeconds.at(codebookStage);
    }
}

DatasetDetections PerViewDetector::detect(const DataPart& data, const Context& context) const
{
    const auto analyse = [&](const ImageEntry&, const DecodedImage& image, const Context& phase) {
        const DetectRequest request{.withSupport = false, .withVoteSpaces = false};
        std::vector<Detection> pooled;
        for (std::size_t view = 0; view < m_views.size(); ++view) {
            for (Detection& detection : m_detectors[view].detect(image.pixels, request, phase).detections) {
                detection.support.peak.map = view;
                pooled.push_back(std::move(detection));
            }
        }
        ImageDetections detections;
        for (const Detection& detection : suppressByCentre(std::move(pooled))) {
            if (detections.boxes.size() < m_maxDetectionCount) {
                detections.boxes.push_back({detection.box, detection.getRawScore()});
                detections.estimates.push_back({m_views[detection.support.peak.map]});
            }
        }
        return std::vector{detections};
    };
    return analyseImages(data, m_detectors.front().getModel(), 1, analyse, context).front();
}

} // namespace houghlens
