#include "engine/workflows/labelling.h"

#include "engine/io/formats/image_finder.h"
#include "engine/io/messages.h"

#include <set>

namespace houghlens {

ViewSet getAvailableViews(const Dataset& dataset)
{
    if (!dataset.views.empty()) {
        return dataset.views;
    }
    std::set<std::string> usedViews;
    for (const ImageEntry& entry : dataset.images) {
        std::ranges::transform(entry.objects, std::inserter(usedViews, usedViews.end()), &Object::view);
    }
    usedViews.erase(std::string());
    ViewSet standardViews = makeUniformViewSet(8);
    if (std::ranges::all_of(usedViews, [&](const std::string& view) {
            return std::ranges::count(standardViews, view, &ViewDefinition::name) > 0;
        })) {
        return standardViews;
    }
    ViewSet views;
    for (const std::string& view : sortViews({usedViews.begin(), usedViews.end()})) {
        views.push_back({view, flipView(view)});
    }
    return views;
}

void updateClassReview(const Dataset& dataset, ImageEdits& edits)
{
    std::set<std::string> addedClasses;
    std::set<std::string> removedClasses;
    const auto eraseClassesOf = [&](const ImageEntry& entry) {
        for (const Object& object : entry.objects) {
            removedClasses.erase(object.className);
        }
    };
    for (const auto& [image, entry] : edits) {
        std::ranges::transform(entry.objects, std::inserter(addedClasses, addedClasses.end()),
                               &Object::className);
        std::ranges::transform(dataset.images[image].objects,
                               std::inserter(removedClasses, removedClasses.end()), &Object::className);
    }
    // With the first class, the images that were reviewed as empty stay so.
    std::erase_if(addedClasses, [&](const std::string& name) {
        return dataset.classes.empty() || std::ranges::count(dataset.categories, name, &Category::name) > 0;
    });
    std::ranges::for_each(edits, eraseClassesOf, &ImageEdits::value_type::second);
    for (std::size_t i = 0; i < dataset.images.size() && !removedClasses.empty(); ++i) {
        if (!edits.contains(i)) {
            eraseClassesOf(dataset.images[i]);
        }
    }
    for (std::size_t i = 0; i < dataset.images.size() && addedClasses.size() + removedClasses.size() > 0;
         ++i) {
        const ImageEntry& entry = edits.contains(i) ? edits[i] : dataset.images[i];
        std::set<std::string> unreviewedClasses = entry.unreviewedClasses;
        std::erase_if(unreviewedClasses,
                      [&](const std::string& name) { return removedClasses.contains(name); });
        if (entry.review == Review::Reviewed && !edits.contains(i)) {
            unreviewedClasses.insert(addedClasses.begin(), addedClasses.end());
        }
        if (unreviewedClasses != entry.unreviewedClasses) {
            edits.try_emplace(i, entry).first->second.unreviewedClasses = std::move(unreviewedClasses);
        }
    }
}

const Object* findExampleObject(const Example& example, const ImageEntry& entry)
{
    const auto object = std::ranges::find(entry.objects, example.object.id, &Object::id);
    return object == entry.objects.end() ? nullptr : &*object;
}

std::optional<std::size_t> findExampleImage(const Example& example, const Dataset& dataset)
{
    const auto found = std::ranges::find(dataset.images, example.imageName, &ImageEntry::name);
    return found != dataset.images.end() && findExampleObject(example, *found)
               ? std::optional<std::size_t>(found - dataset.images.begin())
               : std::nullopt;
}

std::map<std::size_t, std::string> relinkImages(const Dataset& dataset, const QString& directory)
{
    ImageFinder finder(directory);
    std::map<std::size_t, std::string> found;
    for (std::size_t i = 0; i < dataset.images.size(); ++i) {
        if (!QFileInfo(toQString(dataset.images[i].path)).isFile()) {
            if (const QStringList paths = finder.findByName(toQString(dataset.images[i].name),
                                                            QDir(directory).absoluteFilePath("labels"));
                paths.size() == 1) {
                found[i] = paths.first().toStdString();
            }
        }
    }
    return found;
}

std::shared_ptr<const Model> updateExampleViews(const Model& model, const Dataset& dataset)
{
    std::map<std::string_view, const ImageEntry*> entries;
    for (const ImageEntry& entry : dataset.images) {
        entries[entry.name] = &entry;
    }
    const auto getCurrentView = [&](const Example& example) {
        const auto entry = entries.find(example.imageName);
        const Object* object = entry == entries.end() ? nullptr : findExampleObject(example, *entry->second);
        return (object && object->className == example.object.className ? *object : example.object).view;
    };
    if (std::ranges::all_of(model.examples, [&](const Example& example) {
            return getCurrentView(example) == example.object.view;
        })) {
        return nullptr;
    }
    const auto updated = std::make_shared<Model>(model);
    updated->definedViews = dataset.views;
    // New views are appended, because a codebook may refer to the existing ones by index.
    for (Example& example : updated->examples) {
        example.object.view = getCurrentView(example);
        std::vector<std::string>& views = updated->classes[example.classIndex].views;
        for (const std::string& view :
             {example.object.view, usesFlippedExamples(model.settings)
                                       ? flipView(example.object.view, dataset.views)
                                       : std::string()}) {
            if (!view.empty() && std::ranges::count(views, view) == 0 &&
                views.size() < ModelClass::maxViewCount) {
                views.push_back(view);
            }
        }
    }
    for (GalleryEntry& entry : updated->gallery) {
        entry.example.object.view = getCurrentView(entry.example);
    }
    std::erase_if(updated->gallery, [&](const GalleryEntry& entry) {
        return std::ranges::count(updated->classes[entry.example.classIndex].views,
                                  entry.example.object.view) == 0;
    });
    return updated;
}

std::shared_ptr<const Model> relinkExamples(const Model& model, const Dataset& dataset)
{
    QStringList paths;
    for (const ImageEntry& entry : dataset.images) {
        paths.append(toQString(entry.path));
    }
    ImageFinder finder(toQString(dataset.imageDirectory), paths);
    const auto relinked = std::make_shared<Model>(model);
    bool hasChanged = false;
    const auto relink = [&](Example& example) {
        if (example.crop.empty() && !QFileInfo(toQString(example.imagePath)).isFile()) {
            const QStringList found =
                finder.findByName(toQString(example.imageName), finder.getDirectory() + "/labels");
            if (found.size() == 1) {
                example.imagePath = found.first().toStdString();
                hasChanged = true;
            }
        }
    };
    std::ranges::for_each(relinked->examples, relink);
    std::ranges::for_each(relinked->gallery, relink, &GalleryEntry::example);
    return hasChanged ? relinked : nullptr;
}

std::vector<std::size_t> findUnlabelledDetections(std::span<const ScoredBox> detections,
                                                  const ImageEntry& entry, const std::string& className,
                                                  double threshold)
{
    std::vector<Object> knownBoxes = entry.getClassObjects(className);
    knownBoxes.insert(knownBoxes.end(), entry.hardNegatives.begin(), entry.hardNegatives.end());
    std::vector<std::size_t> proposals;
    for (std::size_t i = 0; i < detections.size(); ++i) {
        if (detections[i].score >= threshold &&
            matchDetections(detections.subspan(i, 1), knownBoxes, Protocol::Voc2007, 0.4).front().status ==
                MatchStatus::FalsePositive) {
            proposals.push_back(i);
        }
    }
    return proposals;
}

double computeUncertainty(const ImageDetections& image)
{
    double sum = 0;
    for (const ScoredBox& box : image.boxes) {
        sum += box.score * (1 - box.score);
    }
    return sum;
}

} // namespace houghlens
