#include "engine/workflows/ground_truth_support.h"

namespace houghlens {

std::vector<GroundTruthObject> findObjectsWithView(const DataPart& data, const Model& model,
                                                   std::size_t classIndex)
{
    const ModelClass& modelClass = model.classes[classIndex];
    const std::string className = findClass(*data.dataset, QString::fromStdString(modelClass.name));
    std::vector<GroundTruthObject> objects;
    for (std::size_t i = 0; i < data.size(); ++i) {
        for (const Object& object : data[i].objects) {
            if (object.className == className && !object.difficult &&
                modelClass.findViewIndex(object.view) < modelClass.views.size()) {
                objects.push_back({data.images[i], classIndex, object});
            }
        }
    }
    return objects;
}

std::vector<std::uint64_t> visitGroundTruthSupports(const Detector& detector, const Dataset& dataset,
                                                    std::span<const GroundTruthObject> objects,
                                                    const ImageLoader& loadImage, const Context& context,
                                                    const GroundTruthSupportVisitor& visit)
{
    std::map<std::size_t, std::vector<std::size_t>> objectIndicesByImage;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        objectIndicesByImage[objects[i].image].push_back(i);
    }
    std::vector<const ImageEntry*> entries;
    std::vector<std::span<const std::size_t>> objectIndices;
    for (const auto& [image, indices] : objectIndicesByImage) {
        entries.push_back(&dataset.images[image]);
        objectIndices.emplace_back(indices);
    }
    std::vector<std::uint64_t> fingerprints(entries.size());
    const auto errors =
        forEachImage(entries, loadImage, context, [&](std::size_t entry, const DecodedImage& image) {
            fingerprints[entry] = image.fingerprint;
            std::vector<LabelQuery> queries;
            for (const std::size_t index : objectIndices[entry]) {
                const Object& object = objects[index].object;
                queries.push_back(
                    {.classIndex = objects[index].classIndex,
                     .box = object.box,
                     .muted = MuteSet(detector.getModel().findExamples(image.fingerprint, object.id))});
            }
            const std::vector<LabelEvidence> evidence =
                detector.examineLabels(image.pixels, queries, context);
            for (std::size_t i = 0; i < evidence.size(); ++i) {
                if (evidence[i].support) {
                    visit(objectIndices[entry][i], image, *evidence[i].support);
                }
            }
        });
    reportSkippedImages(errors, context);
    std::erase(fingerprints, 0);
    return fingerprints;
}

} // namespace houghlens
