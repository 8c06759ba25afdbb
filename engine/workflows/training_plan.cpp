#include "engine/workflows/training_plan.h"

#include "engine/core/statistics.h"
#include "engine/io/messages.h"

#include <QFileInfo>
#include <QHash>

namespace houghlens {
namespace {

std::vector<Box> getClassBoxes(const ImageEntry& entry, const std::string& className)
{
    std::vector<Box> boxes;
    std::ranges::transform(entry.getClassObjects(className), std::back_inserter(boxes), &Object::box);
    return boxes;
}

/// For each background image, the entry of the main data set that is the same file; null if there is none.
std::vector<const ImageEntry*> findLabelledDuplicates(const DataPart& background, const Dataset& dataset)
{
    const auto getCanonicalPath = [](const ImageEntry& entry) {
        return QFileInfo(toQString(entry.path)).canonicalFilePath();
    };
    QHash<QString, const ImageEntry*> entriesByPath;
    for (const ImageEntry& entry : dataset.images) {
        entriesByPath.insert(getCanonicalPath(entry), &entry);
    }
    entriesByPath.remove({});
    std::vector<const ImageEntry*> duplicates(background.size());
    for (std::size_t i = 0; i < background.size(); ++i) {
        duplicates[i] = entriesByPath.value(getCanonicalPath(background[i]));
    }
    return duplicates;
}

void addBackgroundImages(const DataPart& background, std::span<const ImageEntry* const> duplicates,
                         const std::string& className, TrainingClass& trainingClass)
{
    const std::string backgroundClassName =
        findClass(*background.dataset, toQString(trainingClass.modelClass.name));
    for (std::size_t i = 0; i < background.size(); ++i) {
        const ImageEntry& entry = background[i];
        const ImageEntry* duplicate = duplicates[i];
        if (entry.review == Review::Incomplete || (duplicate && duplicate->review == Review::Incomplete)) {
            continue;
        }
        TrainingImage image{.entry = &entry,
                            .classBoxes = getClassBoxes(entry, backgroundClassName),
                            .givesBackground = true};
        for (const Box& box : duplicate ? getClassBoxes(*duplicate, className) : std::vector<Box>()) {
            if (std::ranges::count(image.classBoxes, box) == 0) {
                image.classBoxes.push_back(box);
            }
        }
        trainingClass.images.push_back(std::move(image));
    }
}

/// Positives beyond `request.maxExamples` are dropped, but stay among the boxes that background avoids.
std::vector<TrainingImage> planLabelledImages(const TrainRequest& request, const std::string& className)
{
    std::vector<TrainingImage> images;
    std::size_t positiveCount = 0;
    for (std::size_t i = 0; i < request.data.size(); ++i) {
        const ImageEntry& entry = request.data[i];
        TrainingImage image{.entry = &entry,
                            .positives = entry.getClassObjects(className),
                            .classBoxes = getClassBoxes(entry, className),
                            .givesBackground = entry.isReviewedFor(className) && !request.positivesOnly};
        std::erase_if(image.positives, [](const Object& object) { return object.difficult; });
        for (const Object& hardNegative : entry.hardNegatives) {
            if (hardNegative.className == className) {
                image.hardNegatives.push_back(hardNegative.box);
            }
        }
        positiveCount += image.positives.size();
        if (image.givesBackground || !image.hardNegatives.empty() || !image.positives.empty()) {
            images.push_back(std::move(image));
        }
    }
    std::size_t index = 0;
    for (TrainingImage& image : images) {
        std::erase_if(image.positives, [&](const Object&) {
            return !isInEvenSubsample(index++, request.maxExamples, positiveCount);
        });
    }
    return images;
}

void collectViewsAndAttributes(const TrainRequest& request, TrainingClass& trainingClass)
{
    const Dataset& dataset = *request.data.dataset;
    ModelClass& modelClass = trainingClass.modelClass;
    const bool withFlip = usesFlippedExamples(request.settings);
    for (const TrainingImage& image : trainingClass.images) {
        for (const Object& object : image.positives) {
            modelClass.views.push_back(object.view);
            modelClass.views.push_back(withFlip ? flipView(object.view, dataset.views) : std::string());
            for (const auto& attribute : object.attributes) {
                modelClass.attributes[attribute.first] =
                    getAttributeKind(attribute.first, dataset.attributeKinds);
            }
        }
    }
    modelClass.views = sortViews(std::move(modelClass.views));
    if (modelClass.views.size() > ModelClass::maxViewCount) {
        throw TooManyViewsError(modelClass.name, modelClass.views.size());
    }
}

/// Maps the data set's spelling of each class to train to its name in the model. They differ where the label
/// format has no class names.
std::map<std::string, std::string> selectClasses(const TrainRequest& request)
{
    const Dataset& dataset = *request.data.dataset;
    if (dataset.classes.empty()) {
        throw NoLabelsError(dataset.path);
    }
    std::map<std::string, std::string> names;
    for (const QString& name : request.classNames) {
        const std::string className = requireClass(dataset, name);
        names.emplace(className, dataset.classesAreNamed || name.isEmpty() ? className : name.toStdString());
    }
    if (names.empty()) {
        for (const std::string& className : dataset.classes) {
            names.emplace(className, className);
        }
    }
    return names;
}

} // namespace

std::vector<TrainingClass> planTraining(const TrainRequest& request, const Context& context)
{
    const std::map<std::string, std::string> names = selectClasses(request);
    const std::vector<const ImageEntry*> duplicates =
        request.background ? findLabelledDuplicates(*request.background, *request.data.dataset)
                           : std::vector<const ImageEntry*>();
    std::vector<TrainingClass> classes;
    std::vector<std::string> emptyClassNames;
    for (const auto& [className, modelClassName] : names) {
        context.throwIfStopped();
        TrainingClass trainingClass{
            .modelClass = {.id = request.data.dataset->getCategoryId(className), .name = modelClassName},
            .images = planLabelledImages(request, className)};
        if (std::ranges::all_of(trainingClass.images,
                                [](const TrainingImage& image) { return image.positives.empty(); })) {
            emptyClassNames.push_back(className);
            continue;
        }
        collectViewsAndAttributes(request, trainingClass);
        if (request.background) {
            addBackgroundImages(*request.background, duplicates, className, trainingClass);
        }
        classes.push_back(std::move(trainingClass));
    }
    if (!emptyClassNames.empty()) {
        if (classes.empty() || !request.classNames.isEmpty()) {
            throw NoExamplesError(joinWithCommas(emptyClassNames), 0);
        }
        context.reportWarning(Message::tr("Skipped classes without a training example: %1.")
                                  .arg(joinWithCommas(emptyClassNames)));
    }
    return classes;
}

} // namespace houghlens
