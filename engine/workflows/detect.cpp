#include "engine/workflows/detect.h"

#include "engine/io/image_file.h"

namespace houghlens {
namespace {

constexpr std::size_t maxSignatureCount = 10000;
constexpr double minSignatureScore = suggestedThreshold / 3;

/// The data set's id for each class of the model. A class that it lacks gets an id that no other class has.
std::map<std::string, ClassId> assignCategoryIds(const Model& model, const Dataset& dataset)
{
    ClassId maxId = 0;
    for (const Category& category : dataset.categories) {
        maxId = std::max(maxId, category.id);
    }
    std::map<std::string, ClassId> ids;
    for (const ModelClass& modelClass : model.classes) {
        const std::string className = findClass(dataset, QString::fromStdString(modelClass.name));
        ids[modelClass.name] = className.empty() ? ++maxId : dataset.getCategoryId(className);
    }
    return ids;
}

} // namespace

ImageDetections summariseDetections(const DetectionResult& result, const Model& model,
                                    const Estimator& estimator)
{
    ImageDetections summary;
    for (const Detection& detection : result.detections) {
        summary.boxes.push_back({detection.box, detection.score, model.classes[detection.classIndex].name});
        summary.estimates.push_back(estimator.estimatePose(detection));
    }
    return summary;
}

DecodedImage decodeImage(const ImageEntry& entry)
{
    const LoadedImage image = loadImage(entry);
    return {Pyramid(asMatrix(image.pixels)), image.fingerprint, entry.path};
}

std::size_t visitImages(const DataPart& data, const Context& context, const ImageVisitor& visit,
                        const SkipCallback& onSkipped)
{
    std::vector<const ImageEntry*> entries(data.size());
    std::ranges::transform(data.images, entries.begin(),
                           [&](std::size_t image) { return &data.dataset->images[image]; });
    const std::map<std::size_t, FileError> errors =
        forEachImage(entries, decodeImage, context, visit, onSkipped);
    if (!errors.empty() && data.size() == 1) {
        throw FileError(errors.begin()->second);
    }
    reportSkippedImages(errors, context);
    if (!errors.empty() && errors.size() == data.size()) {
        throw FileError(data.getTitle(),
                        Message::tr("None of the %1 images could be read.").arg(data.size()));
    }
    return errors.size();
}

void reportTrainingImages(std::size_t count, const Context& context)
{
    if (count > 0) {
        context.reportWarning(Message::tr(
            "The model was trained on %n of these images, so results on them look better than on new ones.",
            nullptr, static_cast<int>(count)));
    }
}

std::vector<DatasetDetections> analyseImages(const DataPart& data, const Model& model,
                                             std::size_t variantCount, const ImageAnalysis& analyse,
                                             const Context& context)
{
    const Context phase = context.createPhase(Message::tr("detecting in image"));
    std::vector<std::vector<ImageDetections>> variantsByImage(data.size());
    const std::size_t skippedImageCount =
        visitImages(data, phase, [&](std::size_t i, const DecodedImage& image) {
            variantsByImage[i] = analyse(data[i], image, phase);
            for (ImageDetections& variant : variantsByImage[i]) {
                variant.image = data.images[i];
                variant.trainedOn = model.isTrainedOn(image.fingerprint);
            }
        });
    std::vector<DatasetDetections> results(variantCount, {.skippedImageCount = skippedImageCount});
    for (std::vector<ImageDetections>& variants : variantsByImage) {
        for (std::size_t variant = 0; variant < variants.size(); ++variant) {
            results.at(variant).images.push_back(std::move(variants[variant]));
        }
    }
    reportTrainingImages(std::ranges::count_if(results.front().images, &ImageDetections::trainedOn), context);
    return results;
}

DatasetDetections detectImages(const Detector& detector, const DataPart& data, const Context& context,
                               bool withSignatures)
{
    const Model& model = detector.getModel();
    const Estimator estimator(detector);
    const DetectRequest request{.withSupport = estimator.needsSupport(), .withVoteSpaces = withSignatures};
    const std::size_t signaturesPerImage =
        withSignatures ? 1 + maxSignatureCount / std::max<std::size_t>(data.size(), 1) : 0;
    const auto analyse = [&](const ImageEntry&, const DecodedImage& image, const Context& phase) {
        const DetectionResult result = detector.detect(image.pixels, request, phase);

        ImageDetections summary = summariseDetections(result, model, estimator);
        for (std::size_t i = 0; i < std::min(signaturesPerImage, summary.boxes.size()) &&
                                summary.boxes[i].score >= minSignatureScore;
             ++i) {
            const Support support = result.getCompleteSupport(result.detections[i]);
            summary.signatures.push_back(computeSignature(support));
            summary.exampleShares.push_back(computeExampleShares(support));
        }
        return std::vector{summary};
    };
    return std::move(analyseImages(data, model, 1, analyse, context).front());
}

RecordFactory::RecordFactory(const Dataset& dataset, const ImageIndices& images, const Model& model,
                             std::optional<double> threshold)
    : m_dataset(dataset), m_imageIds(dataset.computeImageIds(images)),
      m_categoryIds(assignCategoryIds(model, dataset))
{
    for (std::size_t i = 0; i < model.classes.size(); ++i) {
        m_thresholds[model.classes[i].name] = threshold ? *threshold : model.calibrations[i].threshold;
    }
}

std::vector<DetectionRecord> RecordFactory::makeRecords(const ImageDetections& image) const
{
    std::vector<DetectionRecord> records;
    for (std::size_t i = 0; i < image.boxes.size(); ++i) {
        if (const ScoredBox& box = image.boxes[i]; box.score >= m_thresholds.at(box.className)) {
            records.push_back({m_imageIds[image.image], m_dataset.images[image.image].name,
                               m_categoryIds.at(box.className), box.className, box.box, box.score,
                               image.trainedOn, image.estimates[i]});
        }
    }
    return records;
}

} // namespace houghlens
