#include "engine/io/formats/dataset_builder.h"

#include "engine/dataset/object_ids.h"
#include "engine/io/formats/box_scaling.h"
#include "engine/io/formats/label_values.h"

#include <QRegularExpression>

namespace houghlens {

namespace {

QString normalizeClassName(const std::string& name)
{
    return toQString(name).simplified().normalized(QString::NormalizationForm_C);
}

} // namespace

DatasetLimitError::DatasetLimitError(const QString& path, Quantity exceededQuantity)
    : Error(exceededQuantity == Quantity::Classes
                ? Message::tr("%1: There are more than %2 classes, which is the limit. Check that the class "
                              "column holds classes.")
                      .arg(path, maxClasses)
                : Message::tr("%1: There are more objects than the limit of %2 in an image or %3 in all. "
                              "Divide the images or the data set.")
                      .arg(path, maxObjectsInImage, maxObjects)),
      quantity(exceededQuantity)
{
}

QString inferSplitName(const QString& path)
{
    static const QRegularExpression word("(?<![a-z])(trainval|train|val|test)(?:ing|id|idation)?(?![a-z])");
    return word.match(path.toLower()).captured(1);
}

QString normalizeSplitName(const QString& written)
{
    const QString known = written.isEmpty() ? written : inferSplitName(written);
    return known.isEmpty() || written.contains(u'-') || written.contains(u'_') ? written.toLower() : known;
}

DatasetBuilder::DatasetBuilder(const QString& root, ImageFinder finder, Context context)
    : m_root(QDir(root).absolutePath()), m_finder(std::move(finder)), m_context(std::move(context))
{
}

std::size_t DatasetBuilder::add(const QString& name, const QString& path, Review review)
{
    m_context.throwIfStopped();
    if (!m_indexByName.contains(name)) {
        m_indexByName[name] = m_dataset.images.size();
        m_dataset.images.append({name.toStdString(), path.toStdString(), review});
    }
    return m_indexByName[name];
}

std::size_t DatasetBuilder::addFound(const QStringList& candidates, const QString& written,
                                     const SourceLocation& location)
{
    if (candidates.size() == 1) {
        return addImageAt(candidates.first());
    }
    if (!m_indexByName.contains(written)) {
        report(
            location,
            candidates.isEmpty()
                ? Engine::tr(
                      "The image %1 was not found. Put it beside its labels, or specify the image directory.")
                      .arg(written)
                : Engine::tr("These labels could belong to any of %1. Rename the images that are not meant.")
                      .arg(candidates.join(", ")));
        m_dataset.diagnostics.back().image = m_dataset.images.size();
    }
    return add(written, {}, Review::Reviewed);
}

std::size_t DatasetBuilder::addImageAt(const QString& path, Review review)
{
    return add(m_finder.getRelativeName(path), path, review);
}

std::size_t DatasetBuilder::addImageNamed(const QString& written, const SourceLocation& location)
{
    const std::size_t index = addFound(m_finder.findByName(written, location.file), written, location);
    m_origins.try_emplace(index, LabelOrigin{location.file, written});
    addToSplit(index, m_currentSplit);
    return index;
}

std::size_t DatasetBuilder::addImagePairedWith(const QString& labelFile, const QString& written)
{
    const QFileInfo label(labelFile);
    const QString suffix = QFileInfo(written).suffix();
    // The name that a missing image gets must not be that of another image.
    QString name = label.completeBaseName() + (suffix.isEmpty() ? suffix : u'.' + suffix);
    const QStringList candidates = m_finder.findByLabelFile(labelFile, written);
    if (candidates.size() != 1 && m_indexByName.contains(name)) {
        name = m_root.relativeFilePath(label.dir().filePath(name));
    }
    const std::size_t index = addFound(candidates, name, {labelFile});
    m_origins.try_emplace(index, LabelOrigin{labelFile, written});
    addToSplit(index, inferSplitName(m_root.relativeFilePath(label.path())));
    return index;
}

std::string DatasetBuilder::getClassSpelling(const std::string& className)
{
    const QString name = normalizeClassName(className);
    QString& spelling = m_classSpellings[name.toCaseFolded()];
    if (spelling.isEmpty()) {
        spelling = name;
    }
    if (m_classSpellings.size() > maxClasses) {
        throw DatasetLimitError(m_root.path(), DatasetLimitError::Quantity::Classes);
    }
    return (m_declaredClasses.contains(name) ? name : spelling).toStdString();
}

void DatasetBuilder::addCategory(Category category)
{
    const QString name = normalizeClassName(category.name);
    if (m_declaredClasses.contains(name)) {
        return;
    }
    // With an id of its own, a name is a class of its own in any letter case.
    if (std::ranges::count(m_dataset.categories, category.id, &Category::id) == 0) {
        m_declaredClasses.insert(name);
    }
    if (m_declaredClasses.size() > maxClasses) {
        throw DatasetLimitError(m_root.path(), DatasetLimitError::Quantity::Classes);
    }
    category.name = getClassSpelling(category.name);
    const auto clashes = [&](const Category& other) {
        return other.name == category.name || other.id == category.id;
    };
    if (!category.name.empty() && std::ranges::none_of(m_dataset.categories, clashes)) {
        m_dataset.categories.push_back(std::move(category));
    }
}

void DatasetBuilder::addObject(std::size_t image, Object object, const SourceLocation& location,
                               ObjectList list)
{
    object.className = getClassSpelling(object.className);
    object.box = Box::fromCorners({object.box.x0, object.box.y0}, {object.box.x1, object.box.y1});
    const bool lacksClass = object.className.empty() && list != &ImageEntry::ignoreRegions;
    if (lacksClass || object.box.isEmpty()) {
        reportUnreadLabel(image, {location.file,
                                  lacksClass ? Engine::tr("The object has no class, so it is skipped.")
                                             : Engine::tr("The box has no area, so it is skipped."),
                                  location.line});
        return;
    }
    std::vector<Object>& objects = m_dataset.images[image].*list;
    if (objects.size() >= maxObjectsInImage || ++m_objectCount > maxObjects) {
        throw DatasetLimitError(location.file, DatasetLimitError::Quantity::Objects);
    }
    objects.push_back(std::move(object));
}

void DatasetBuilder::addToSplit(std::size_t image, const QString& split)
{
    if (!split.isEmpty()) {
        m_dataset.splits[split.toStdString()].push_back(image);
    }
}

void DatasetBuilder::report(const SourceLocation& location, const QString& message)
{
    report(FileError(location.file, message, location.line));
}

void DatasetBuilder::reportUnreadLabel(std::size_t image, const FileError& error)
{
    report(error);
    m_dataset.diagnostics.back().image = image;
    m_dataset.images[image].review = Review::Incomplete;
}

void DatasetBuilder::readLabelLines(const QString& file, std::size_t image,
                                    const std::function<void(const QString&, const SourceLocation&)>& read)
{
    runGuarded(image, [&] {
        for (const std::pair<QString, SourceLocation>& line : readLines(file)) {
            runGuarded(image, [&] { read(line.first, line.second); });
        }
    });
}

void DatasetBuilder::runGuarded(std::size_t image, const std::function<void()>& read)
{
    try {
        read();
    } catch (const FileError& error) {
        reportUnreadLabel(image, error);
    }
}

void DatasetBuilder::addUnlabelledImages()
{
    m_dataset.listsDirectory = true;
    for (const QString& path : m_finder.getImages()) {
        add(m_finder.getRelativeName(path), path, Review::Unreviewed);
    }
}

Dataset DatasetBuilder::finish()
{
    scaleLabelsToImages(m_dataset, m_mayBeNormalized, m_context);
    std::ranges::for_each(m_dataset.images, assignObjectIds);
    m_dataset.registerAllClasses();
    m_dataset.imageDirectory = m_finder.getDirectory().toStdString();
    for (auto& [name, images] : m_dataset.splits) {
        std::ranges::sort(images);
        images.erase(std::unique(images.begin(), images.end()), images.end());
    }
    return std::move(m_dataset);
}

} // namespace houghlens
