#include "engine/workflows/detect_to_file.h"

#include <mutex>

namespace houghlens {
namespace {

DataPart selectShard(DataPart data, Shard shard)
{
    ImageIndices images;
    for (std::size_t i = shard.index; i < data.size(); i += shard.count) {
        images.push_back(data.images[i]);
    }
    data.images = images;
    return data;
}

} // namespace

DetectToFileResult detectToFile(const Detector& detector, const DetectToFileRequest& request,
                                const Context& context)
{
    const DataPart data = selectShard(request.data, request.shard);
    const Model& model = detector.getModel();
    const Estimator estimator(detector);
    const RecordFactory factory(*data.dataset, request.data.images, model, request.threshold);
    DetectionsWriter writer(request.path);
    DetectionRun run{.shard = request.shard};
    DetectToFileResult result;

    // Images finish out of order, and wait here for their predecessors. Unreadable ones have no value.
    std::map<std::size_t, std::optional<ImageDetections>> finished;
    std::size_t nextIndex = 0;
    std::mutex mutex;
    const auto finishImage = [&](std::size_t index, std::optional<ImageDetections> detections) {
        const std::scoped_lock lock(mutex);
        finished[index] = std::move(detections);
        for (; finished.contains(nextIndex); finished.erase(nextIndex++)) {
            if (const std::optional<ImageDetections>& image = finished[nextIndex]) {
                (image->trainedOn ? run.trainingImages : run.otherImages).push_back(data[nextIndex].name);
                for (const DetectionRecord& record : factory.makeRecords(*image)) {
                    writer.append(record);
                    ++result.detectionCount;
                }
            }
        }
    };
    const Context phase = context.createPhase(Message::tr("detecting in image"));
    const DetectRequest detectRequest{.withSupport = estimator.needsSupport(), .withVoteSpaces = false};
    const auto detectInImage = [&](std::size_t index, const DecodedImage& image) {
        ImageDetections summary =
            summariseDetections(detector.detect(image.pixels, detectRequest, phase), model, estimator);
        summary.image = data.images[index];
        summary.trainedOn = model.isTrainedOn(image.fingerprint);
        finishImage(index, std::move(summary));
    };
    result.skippedImageCount =
        visitImages(data, phase, detectInImage, [&](std::size_t index) { finishImage(index, std::nullopt); });
    result.imageCount = data.size() - result.skippedImageCount;
    reportTrainingImages(run.trainingImages.size(), context);
    writer.commit(run);
    return result;
}

} // namespace houghlens
