#include "engine/workflows/comparison.h"

#include "engine/io/image_cache.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"

#include <QFileInfo>

namespace houghlens {

Comparison compareDetections(ComparedDetection first, ComparedDetection second)
{
    const Codebook& codebook = *first.model->codebook;
    if (&codebook != second.model->codebook.get()) {
        throw Error(Message::tr("These detections come from different models, whose votes have nothing in "
                                "common. Detect both with one model."));
    }
    const std::array intersection = {computeSupportIntersection(first.support, second.support, codebook),
                                     computeSupportIntersection(second.support, first.support, codebook)};
    std::vector<Correspondence> pairs = findCorrespondences(first.support, second.support);
    return {{std::move(first), std::move(second)}, intersection, std::move(pairs)};
}

ComparedDetection loadGalleryDetection(const std::shared_ptr<const Model>& model, std::size_t entry,
                                       const Dataset& dataset)
{
    const Example& example = model->gallery[entry].example;
    ComparedDetection result{
        .model = model, .title = toQString(example.imageName), .box = example.object.box};
    const auto found = std::ranges::find(dataset.images, example.imageName, &ImageEntry::name);
    if (const ImageEntry source =
            found == dataset.images.end() ? ImageEntry{example.imageName, example.imagePath} : *found;
        QFileInfo(toQString(source.path)).isFile()) {
        const LoadedImage image = loadImage(source);
        result.pixels = image.fingerprint == example.fingerprint ? image.pixels : QImage();
    }
    if (result.pixels.isNull()) {
        result.pixels = loadExampleCrop(example).convertToFormat(QImage::Format_RGB32);
        const Box& area = example.cropInImage;
        const Box& box = example.object.box;
        result.box =
            getImageBounds(result.pixels)
                .getPart({(box.x0 - area.x0) / area.getWidth(), (box.y0 - area.y0) / area.getHeight(),
                          (box.x1 - area.x0) / area.getWidth(), (box.y1 - area.y0) / area.getHeight()});
    }
    std::optional<Support> support;
    if (!result.box.isEmpty()) {
        const std::vector queries = {
            LabelQuery{.classIndex = example.classIndex,
                       .box = result.box,
                       .muted = MuteSet(model->findExamples(example.fingerprint, example.object.id))}};
        support =
            Detector(model).examineLabels(Pyramid(asMatrix(result.pixels)), queries, {}).front().support;
    }
    if (!support) {
        throw FileError(result.title, Message::tr("The object is not detected without its image. Open the "
                                                  "data set that the model was trained on."));
    }
    result.support = std::move(*support);
    return result;
}

ComparedDetection loadRankedDetection(const Detector& detector, const ImageEntry& entry, std::size_t rank,
                                      const Context& context)
{
    const QImage pixels = loadImage(entry).pixels;
    DetectionResult result = detector.detect(Pyramid(asMatrix(pixels)), {.withVoteSpaces = false}, context);
    if (rank >= result.detections.size()) {
        throw FileError(
            entry.path,
            Message::tr(
                "The image has changed since its detections were computed. Detect in all images again."));
    }
    return {detector.getSharedModel(), toQString(entry.name), pixels, result.detections[rank].box,
            std::move(result.detections[rank].support)};
}

DetectionIndex::DetectionIndex(const Model& model, DatasetDetections& detections)
    : m_index(model.codebook, collectEntries(model, detections))
{
    for (ImageDetections& image : detections.images) {
        image.signatures = {};
        image.exampleShares = {};
    }
}

std::vector<const Signature*> DetectionIndex::collectEntries(const Model& model,
                                                             DatasetDetections& detections)
{
    std::vector<const Signature*> signatures;
    for (ImageDetections& image : detections.images) {
        for (std::size_t rank = 0; rank < image.signatures.size(); ++rank) {
            const ScoredBox& box = image.boxes[rank];
            const std::size_t classIndex =
                std::ranges::find(model.classes, box.className, &ModelClass::name) - model.classes.begin();
            m_entries.push_back({image.image, rank, box.box, box.score, image.estimates[rank].view,
                                 std::move(image.exampleShares[rank]), classIndex});
            signatures.push_back(&image.signatures[rank]);
        }
    }
    return signatures;
}

} // namespace houghlens
