#include "engine/workflows/update.h"

#include "engine/backends/registry.h"
#include "engine/core/statistics.h"
#include "engine/io/messages.h"

namespace houghlens {
namespace {

/// Gives the planned classes the model's spelling. The objects of the model's other classes must not become
/// background, so they are ignored like difficult ones.
void alignWithModelClasses(std::vector<TrainingClass>& planned, const Model& model, const Dataset& dataset)
{
    for (const ModelClass& modelClass : model.classes) {
        const std::string className = findClass(dataset, toQString(modelClass.name));
        const auto match = std::ranges::find_if(
            planned, [&](const TrainingClass& other) { return other.modelClass.name == className; });
        if (match != planned.end()) {
            match->modelClass.name = modelClass.name;
            continue;
        }
        for (TrainingImage& image : planned.front().images) {
            std::ranges::transform(image.entry->getClassObjects(className),
                                   std::back_inserter(image.classBoxes), &Object::box);
        }
    }
}

/// The first `previousCount` examples that an added one overlaps, and whose own label `data` no longer has.
std::vector<ExampleId> findReplacedExamples(const Model& model, std::size_t previousCount,
                                            const DataPart& data)
{
    std::map<std::string, const ImageEntry*> entriesByName;
    for (std::size_t i = 0; i < data.size(); ++i) {
        entriesByName[data[i].name] = &data[i];
    }
    std::multimap<std::uint64_t, const Example*> addedByImage;
    for (const Example& added : std::span(model.examples).subspan(previousCount)) {
        addedByImage.emplace(added.fingerprint, &added);
    }
    std::vector<ExampleId> replaced;
    for (ExampleId id = 0; id < previousCount; ++id) {
        const Example& example = model.examples[id];
        const auto replaces = [&](const auto& entry) {
            const Example& added = *entry.second;
            if (computeIou(added.object.box, example.object.box) < 0.5) {
                return false;
            }
            const std::string className =
                findClass(*data.dataset, toQString(model.classes[example.classIndex].name));
            return !findMaxIouIndex(entriesByName.at(added.imageName)->getClassObjects(className),
                                    example.object.box, minIouOfSameLabel);
        };
        const auto [first, last] = addedByImage.equal_range(example.fingerprint);
        if (!model.mutedExamples.contains(id) && std::any_of(first, last, replaces)) {
            replaced.push_back(id);
        }
    }
    return replaced;
}

/// For a class without held-out scores.
Calibration computeMedianCalibration(std::span<const Calibration> calibrations)
{
    Calibration median;
    for (const auto member : {&Calibration::slope, &Calibration::offset, &Calibration::threshold}) {
        std::vector<double> values;
        std::ranges::transform(calibrations, std::back_inserter(values), member);
        median.*member = computeQuantile(values, 0.5);
    }
    return median;
}

void addExamples(Model& model, const UpdateRequest& request, UpdateResult& result, const Context& context)
{
    const DataPart& data = *request.addedData;
    std::vector<TrainingClass> planned =
        planTraining({.data = data, .classNames = request.classNames, .settings = model.settings}, context);
    alignWithModelClasses(planned, model, *data.dataset);
    TrainingOutput output = getBackend(model.settings.backend)
                                .addExamples(*model.codebook, model,
                                             makeTrainingSet(std::move(planned), *data.dataset,
                                                             !model.examples.front().crop.empty()),
                                             context);

    const std::size_t previousCount = model.examples.size();
    for (const ModelClass& added : std::span(output.exampleSet.classes).subspan(model.classes.size())) {
        result.addedClassNames.push_back(added.name);
    }
    static_cast<ExampleSet&>(model) = std::move(output.exampleSet);
    model.codebook = std::move(output.codebook);
    model.calibrations.resize(model.classes.size(), computeMedianCalibration(model.calibrations));
    model.addTrainingImages(output.imageFingerprints);
    result.addedExampleCount = model.examples.size() - previousCount;
    result.skippedImageCount = output.skippedImageCount;
    result.replacedExamples = findReplacedExamples(model, previousCount, data);
    model.mutedExamples.insert(result.replacedExamples.begin(), result.replacedExamples.end());
}

} // namespace

UnknownExampleError::UnknownExampleError(ExampleId unknownExample, std::size_t exampleCount)
    : Error(Message::tr("The model has no example %1. Its examples are numbered from 0 to %2.")
                .arg(unknownExample, exampleCount - 1)),
      example(unknownExample)
{
}

UpdateResult updateModel(const Model& model, const UpdateRequest& request, const Context& context)
{
    for (const std::vector<ExampleId>* examples : {&request.examplesToMute, &request.examplesToUnmute}) {
        for (const ExampleId example : *examples) {
            if (example >= model.examples.size()) {
                throw UnknownExampleError(example, model.examples.size());
            }
        }
    }
    const auto updated = std::make_shared<Model>(model);
    updated->mutedExamples.insert(request.examplesToMute.begin(), request.examplesToMute.end());
    for (const ExampleId example : request.examplesToUnmute) {
        updated->mutedExamples.erase(example);
    }
    UpdateResult result{.model = updated};
    if (request.addedData) {
        addExamples(*updated, request, result, context);
    }
    return result;
}

} // namespace houghlens
