#include "ui/state/active_model.h"
#include "engine/core/parallel.h"
#include "engine/io/image_cache.h"

namespace houghlens {

ActiveModel::ActiveModel(const std::shared_ptr<const Model>& model, const Settings& settings,
                         QString runModelFile)
    : detector(model, settings), estimator(detector), runFile(std::move(runModelFile))
{
    estimator.findSimilarInGallery({}, 0); // builds the gallery index before the first click
}

Explanation ActiveModel::explain(const DetectionResult& result, Detection detection) const
{
    constexpr std::size_t visibleExampleCount = 12;
    Explanation explanation = explainDetection(detector, estimator, result, std::move(detection));
    parallelFor(std::min(visibleExampleCount, explanation.nearest.size()), [&](std::size_t rank) {
        loadExampleCrop(explanation.model->examples[explanation.nearest[rank].example]);
    });
    return explanation;
}

std::shared_ptr<const ImageDetectionResult> ActiveModel::detectInImage(const ShownImage& image,
                                                                       const Context& context) const
{
    return makeImageResult(detector.detect(image.pyramid, {}, context), image);
}

std::shared_ptr<const ImageDetectionResult> ActiveModel::makeImageResult(DetectionResult result,
                                                                         const ShownImage& image) const
{
    const auto imageResult = std::make_shared<ImageDetectionResult>();
    imageResult->summary = summariseDetections(result, detector.getModel(), estimator);
    imageResult->summary.image = image.index.value_or(0);
    imageResult->summary.trainedOn = detector.getModel().isTrainedOn(image.fingerprint);
    if (!result.detections.empty()) {
        imageResult->bestExplanation =
            std::make_shared<const Explanation>(explain(result, result.detections.front()));
    }
    imageResult->result = std::move(result);
    return imageResult;
}

} // namespace houghlens
