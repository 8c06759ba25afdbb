#include "engine/workflows/selection.h"

#include "engine/core/statistics.h"
#include "engine/io/messages.h"

namespace houghlens {
namespace {

ImageIndices intersectWithOpenedImages(const Dataset& dataset, const ImageIndices& images)
{
    ImageIndices opened;
    std::ranges::set_intersection(images, dataset.openedImages, std::back_inserter(opened));
    return dataset.openedImages.empty() ? images : opened;
}

} // namespace

QString DataPart::getTitle() const
{
    return split.empty() ? toQString(dataset->path)
                         : Engine::tr("%1 (split %2)").arg(toQString(dataset->path), toQString(split));
}

DataPart DataPart::subsampleEvenly(std::size_t count) const
{
    DataPart subsample = *this;
    houghlens::subsampleEvenly(subsample.images, count);
    return subsample;
}

std::string getDefaultSplit(const Dataset& dataset, Purpose purpose)
{
    using Names = std::vector<std::string>;
    if (purpose != Purpose::Everything) {
        for (const std::string& name :
             purpose == Purpose::Training ? Names{"train", "trainval"} : Names{"val", "test"}) {
            if (dataset.splits.contains(name) &&
                !intersectWithOpenedImages(dataset, dataset.splits.at(name)).empty()) {
                return name;
            }
        }
    }
    return {};
}

DataPart selectPart(std::shared_ptr<const Dataset> dataset, const QString& split, Purpose purpose,
                    const Context& context)
{
    std::vector<std::string> names;
    for (const auto& entry : dataset->splits) {
        names.push_back(entry.first);
    }
    std::string name = split.isEmpty() ? getDefaultSplit(*dataset, purpose) : split.toLower().toStdString();
    if (name == "valid" && !dataset->splits.contains(name)) {
        name = "val";
    }
    if (!name.empty() && !dataset->splits.contains(name)) {
        throw UnknownNameError(UnknownNameError::Kind::Split, split.toStdString(), std::move(names));
    }
    if (split.isEmpty() && !names.empty() && dataset->openedImages.empty() &&
        purpose != Purpose::Everything) {
        context.reportWarning(name.empty() ? Message::tr("Using all images of %1.").arg(dataset->path)
                                           : Message::tr("Using split %1 of %2.").arg(name, dataset->path));
    }
    ImageIndices images = name.empty() ? dataset->listImageIndices() : dataset->splits.at(name);
    if (split.isEmpty()) {
        images = intersectWithOpenedImages(*dataset, images);
    }
    return {std::move(dataset), name, std::move(images)};
}

std::string findClass(const Dataset& dataset, const QString& name)
{
    const QString normalizedName = name.simplified().normalized(QString::NormalizationForm_C);
    if (!dataset.classesAreNamed && dataset.classes.size() == 1) {
        return dataset.classes.front();
    }
    if (std::ranges::count(dataset.categories, normalizedName.toStdString(), &Category::name) > 0) {
        return normalizedName.toStdString(); // declared classes may differ only in letter case
    }
    for (const Category& candidate : dataset.categories) {
        if (toQString(candidate.name).compare(normalizedName, Qt::CaseInsensitive) == 0) {
            return candidate.name;
        }
    }
    return {};
}

NoLabelsError::NoLabelsError(const std::string& path)
    : FileError(path, Message::tr("No labelled objects were found."))
{
}

AmbiguousClassError::AmbiguousClassError(const std::string& path, std::vector<std::string> classNames)
    : FileError(path, Message::tr("There are several classes: %1.").arg(joinWithCommas(classNames))),
      choices(std::move(classNames))
{
}

std::string requireClass(const Dataset& dataset, const QString& name)
{
    if (dataset.classes.empty()) {
        throw NoLabelsError(dataset.path);
    }
    if (name.isEmpty()) {
        return dataset.classes.size() == 1 ? dataset.classes.front()
                                           : throw AmbiguousClassError(dataset.path, dataset.classes);
    }
    std::string className = findClass(dataset, name);
    if (className.empty()) {
        throw UnknownNameError(UnknownNameError::Kind::Class, name.toStdString(), dataset.classes);
    }
    return className;
}

} // namespace houghlens
