#include "engine/workflows/train.h"

#include "engine/analysis/nearest_examples.h"
#include "engine/backends/registry.h"
#include "engine/core/statistics.h"
#include "engine/core/stopwatch.h"
#include "engine/io/image_file.h"
#include "engine/workflows/detect.h"
#include "engine/workflows/ground_truth_support.h"

namespace houghlens {
namespace {

/// An entry takes about 20 kB.
constexpr std::size_t maxGalleryEntriesPerClass = 1500;
/// Decoded images that the classes of one training share.
constexpr std::size_t imageCacheByteCount = std::size_t{512} << 20U;
constexpr int cropJpegQuality = 82;
/// The fraction of the progress range that the back end gets. The gallery gets the rest.
constexpr double backendProgressFraction = 0.95;

std::string encodeCropAsJpeg(const cv::Mat4b& crop)
{
    return encodeImage(toImage(crop), "jpeg", cropJpegQuality).toStdString();
}

/// Fills the model's gallery with the supports of the objects that have a view, and measures each class's
/// `ownViewShare` on them.
void collectGallery(const std::shared_ptr<Model>& model, const TrainRequest& request,
                    const TrainingSet& trainingSet, const Context& context)
{
    const DataPart& data = request.gallery ? *request.gallery : request.data;
    std::vector<GroundTruthObject> objects;
    for (std::size_t classIndex = 0; classIndex < model->classes.size(); ++classIndex) {
        std::vector<GroundTruthObject> classObjects = findObjectsWithView(data, *model, classIndex);
        subsampleEvenly(classObjects, maxGalleryEntriesPerClass);
        std::ranges::move(classObjects, std::back_inserter(objects));
    }
    if (objects.empty()) {
        if (request.gallery) {
            throw FileError(data.getTitle(),
                            Message::tr("No object has one of the training views, so this gives no gallery. "
                                        "Label their views, or choose another split."));
        }
        return;
    }
    std::vector<GalleryEntry> entries(objects.size());
    std::vector<double> maxViewShares(objects.size());
    const std::vector<std::uint8_t> originViews = model->computeOriginViews();
    const std::vector<std::uint64_t> fingerprints = visitGroundTruthSupports(
        makeJointDetector(model), *data.dataset, objects, trainingSet.loadImage, context,
        [&](std::size_t index, const DecodedImage& image, const Support& support) {
            const GroundTruthObject& source = objects[index];
            entries[index] = {makeExample(image, data.dataset->images[source.image].name, source.object,
                                          trainingSet.encodeCrop),
                              computeSignature(support)};
            entries[index].example.classIndex = source.classIndex;
            maxViewShares[index] = std::ranges::max(
                computeViewShares(support, originViews, model->classes[source.classIndex].views.size()));
        });
    std::map<std::size_t, std::vector<double>> sharesByClass;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (!entries[i].signature.empty()) {
            sharesByClass[objects[i].classIndex].push_back(maxViewShares[i]);
            model->gallery.push_back(std::move(entries[i]));
        }
    }
    for (const auto& [classIndex, shares] : sharesByClass) {
        model->classes[classIndex].ownViewShare = computeQuantile(shares, 0.5);
    }
    if (request.gallery) {
        model->addTrainingImages(fingerprints);
    }
}

} // namespace

TrainingSet makeTrainingSet(std::vector<TrainingClass> classes, const Dataset& dataset, bool embedsCrops)
{
    const bool isShared = classes.size() > 1;
    return {.classes = std::move(classes),
            .definedViews = dataset.views,
            .loadImage = isShared ? makeCachingLoader(decodeImage, imageCacheByteCount) : decodeImage,
            .encodeCrop = embedsCrops ? encodeCropAsJpeg : nullptr};
}

TrainResult train(const TrainRequest& request, const Context& context)
{
    const Stopwatch totalClock;
    const auto model = std::make_shared<Model>();
    model->settings = normalizeSettings(request.settings);
    TrainingSet trainingSet =
        makeTrainingSet(planTraining(request, context), *request.data.dataset, request.embedsCrops);
    trainingSet.codebookOnly = request.codebookOnly;
    for (const TrainingClass& trainingClass : trainingSet.classes) {
        if (std::ranges::none_of(trainingClass.images, &TrainingImage::givesBackground)) {
            throw InsufficientBackgroundError(trainingClass.modelClass.name, 0, 0, 0);
        }
    }
    if (getVoting(model->settings) == Voting::Separate) {
        std::ranges::transform(trainingSet.classes, std::back_inserter(model->classes),
                               &TrainingClass::modelClass);
        requireViews(model->classes);
    }

    TrainingOutput output =
        getBackend(model->settings.backend)
            .train(trainingSet, model->settings, context.createPhase({}, 0, backendProgressFraction));
    model->calibrations = request.codebookOnly ? std::vector<Calibration>(output.exampleSet.classes.size())
                                               : fitCalibrations(output);
    static_cast<ExampleSet&>(*model) = std::move(output.exampleSet);
    model->codebook = std::move(output.codebook);
    model->addTrainingImages(output.imageFingerprints);
    if (!request.codebookOnly) {
        const Stopwatch galleryClock;
        collectGallery(
            model, request, trainingSet,
            context.createPhase(Message::tr("collecting the gallery, image"), backendProgressFraction));
        output.stageSeconds["gallery"] = galleryClock.getElapsedSeconds();
    }
    return {.model = model,
            .skippedImageCount = output.skippedImageCount,
            .stageSeconds = std::move(output.stageSeconds),
            .totalSeconds = totalClock.getElapsedSeconds(),
            .crossValidation = std::move(output.crossValidation)};
}

} // namespace houghlens
