#include "engine/backends/embedding/codebook_update.h"

#include "engine/backends/embedding/training_data.h"

namespace houghlens::embedding {
namespace {

/// Returns the index of the class of that name, which is appended if it is new. New views and attributes are
/// appended too.
std::size_t mergeClass(ExampleSet& exampleSet, const ModelClass& added)
{
    const auto existing = std::ranges::find(exampleSet.classes, added.name, &ModelClass::name);
    if (existing == exampleSet.classes.end()) {
        exampleSet.classes.push_back(added);
        return exampleSet.classes.size() - 1;
    }
    for (const std::string& view : added.views) {
        if (existing->findViewIndex(view) == existing->views.size()) {
            existing->views.push_back(view);
        }
    }
    if (existing->views.size() > ModelClass::maxViewCount) {
        throw TooManyViewsError(existing->name, existing->views.size());
    }
    existing->attributes.insert(added.attributes.begin(), added.attributes.end());
    return existing - exampleSet.classes.begin();
}

void removeCoveredBackground(EntryTable& table, std::span<const Example> examples)
{
    std::multimap<std::uint64_t, Box> boxesByImage;
    for (const Example& example : examples) {
        boxesByImage.emplace(example.fingerprint, example.object.box);
    }
    for (CodebookEntry& entry : table.entries) {
        const auto [first, last] = boxesByImage.equal_range(table.images[entry.image].fingerprint);
        if (entry.isBackground() && std::any_of(first, last, [&](const auto& box) {
                return box.second.contains({entry.centre.x, entry.centre.y});
            })) {
            entry.classIndex = CodebookEntry::removedClass;
        }
    }
}

} // namespace

TrainingOutput extendCodebook(EmbeddingModel model, const ExampleSet& exampleSet,
                              const TrainingSet& trainingSet, const Context& context)
{
    TrainingOutput output{.exampleSet = exampleSet};
    std::vector<std::size_t> classIndices;
    classIndices.reserve(trainingSet.classes.size());
    for (const TrainingClass& trainingClass : trainingSet.classes) {
        classIndices.push_back(mergeClass(output.exampleSet, trainingClass.modelClass));
    }
    std::vector<LabelledImage> images = mergeTrainingClasses(trainingSet.classes);
    for (LabelledImage& image : images) {
        for (LabelledObject& object : image.objects) {
            object.classIndex = classIndices[object.classIndex];
        }
    }
    output.skippedImageCount = readExamples(images, trainingSet, output.exampleSet,
                                            context.createPhase(Message::tr("reading image"), 0, 0.05));
    std::set<std::uint64_t> backgroundImages;
    for (const CodebookEntry& entry : model.table.entries) {
        if (entry.isBackground()) {
            backgroundImages.insert(model.table.images[entry.image].fingerprint);
        }
    }
    for (LabelledImage& image : images) {
        image.givesBackground = image.givesBackground && !backgroundImages.contains(image.fingerprint);
        output.imageFingerprints.push_back(image.fingerprint);
    }
    std::erase_if(images, [](const LabelledImage& image) {
        return image.objects.empty() && image.hardNegatives.empty() && !image.givesBackground;
    });
    removeCoveredBackground(model.table,
                            std::span(output.exampleSet.examples).subspan(exampleSet.examples.size()));

    appendImageEntries(model, images, trainingSet.loadImage, context.createPhase({}, 0.05));
    output.codebook = std::make_shared<const EmbeddingCodebook>(std::move(model));
    return output;
}

} // namespace houghlens::embedding
