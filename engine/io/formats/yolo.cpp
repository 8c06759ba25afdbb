#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/label_writer.h"
#include "engine/io/formats/yolo_description.h"
#include "engine/io/image_file.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace houghlens {
namespace {

// Keys of extras: an object's columns after its box or after its class, and the data set's "COUNT
// DIMENSIONS".
constexpr const char* yoloPoseKey = "pose";
constexpr const char* yoloPolygonKey = "polygon";
constexpr const char* yoloPoseShapeKey = "kpt_shape";

/// The label files, then the files that describe them.
QStringList matchYoloFiles(const QStringList& files)
{
    static const QRegularExpression row(
        R"(^\s*\d+(\.0*)?([ \t]+-?([01]([.,]\d*)?|[.,]\d+|\d[.\d]*e-\d+)){4}(\s.*)?$)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression nonLabelFile(R"(/(train|val|valid|test|README[^/]*)\.txt$)");
    QStringList textFiles = filterBySuffix(files, {".txt"});
    textFiles.removeIf(
        [](const QString& file) { return isYoloNameList(file) || file.contains(nonLabelFile); });
    QStringList matchedFiles = filterByDirectoryContent(textFiles, row);
    if (matchedFiles.isEmpty() && std::ranges::none_of(files, isYoloDescription)) {
        return {};
    }
    for (const QString& file : textFiles) { // a split whose images are all empty
        if (file.contains("/labels/") && QFileInfo(file).size() == 0) {
            matchedFiles.append(file);
        }
    }
    if (matchedFiles.isEmpty()) {
        return {};
    }
    matchedFiles.removeDuplicates();
    std::ranges::copy_if(files, std::back_inserter(matchedFiles),
                         [](const QString& file) { return isYoloNameList(file) || isYoloDescription(file); });
    return matchedFiles;
}

/// A class and then: centre and size, with an optional confidence or with keypoints; or a polygon's corners.
Object parseYoloObject(const QString& line, const SourceLocation& location,
                       const YoloDescription& description, const Box& imageBounds)
{
    std::vector<double> values;
    for (const QString& word : line.simplified().split(u' ')) {
        values.push_back(requireNumber(word, Engine::tr("Column %1").arg(values.size() + 1), location));
    }
    const int minValueCount = 5 + description.keypointCount * description.keypointDimensions;
    if (std::ssize(values) < minValueCount) {
        throw FileError(location.file,
                        Message::tr("The row has %1 numbers; at least %2 are required.")
                            .arg(values.size(), minValueCount),
                        location.line);
    }
    const int index = static_cast<int>(std::clamp<double>(values[0], -1, maxClasses));
    const QMap<int, QString>& names = description.classNames;
    if (index < 0 || index >= maxClasses || (!names.isEmpty() && !names.contains(index))) {
        throw FileError(location.file,
                        Message::tr("Class %1 is not among the names. Add it to them.").arg(values[0]),
                        location.line);
    }
    std::vector<Point> points;
    for (std::size_t i = 1; i + 1 < values.size(); i += 2) {
        points.push_back({values[i], values[i + 1]});
    }
    const Box normalizedBox = points.size() == 2 || description.keypointCount > 0
                                  ? Box::fromCentre(points[0], points[1].x, points[1].y)
                                  : computeEnclosingBox(points);
    if (normalizedBox.x1 > 3 || normalizedBox.y1 > 3) {
        throw FileError(location.file,
                        Message::tr("The numbers are not fractions of the image's size. Divide them by it."),
                        location.line);
    }
    Object object{.className = names.value(index, QString::number(index)).toStdString(),
                  .box = imageBounds.getPart(normalizedBox)};
    if (description.keypointCount > 0 || points.size() > 2) {
        const bool isPose = description.keypointCount > 0;
        object.extras[isPose ? yoloPoseKey : yoloPolygonKey] =
            line.simplified().section(u' ', isPose ? 5 : 1).replace(u',', u'.').toStdString();
    }
    for (int i = 0; i < description.keypointCount; ++i) {
        const auto fields =
            std::span(values).subspan(5 + i * description.keypointDimensions, description.keypointDimensions);
        if (fields.size() == 3 ? fields[2] > 0 : fields[0] > 0 || fields[1] > 0) {
            object.keypoints[std::to_string(i + 1)] = {fields[0] * imageBounds.x1,
                                                       fields[1] * imageBounds.y1};
        }
    }
    return object;
}

/// That of the nearest directory with class names above the label file, or else the first with names.
YoloDescription findYoloDescription(const QString& labelFile,
                                    const QMap<QString, YoloDescription>& descriptions)
{
    const auto hasNames = [](const YoloDescription& description) {
        return !description.classNames.isEmpty();
    };
    for (QString path = labelFile; path.contains(u'/');) {
        path.truncate(path.lastIndexOf(u'/'));
        if (const auto found = descriptions.find(path); found != descriptions.end() && hasNames(*found)) {
            return *found;
        }
    }
    const auto found = std::find_if(descriptions.begin(), descriptions.end(), hasNames);
    return found == descriptions.end() ? YoloDescription() : *found;
}

void readYoloLabelFile(const QString& file, const YoloDescription& description, DatasetBuilder& builder)
{
    const std::size_t image = builder.addImagePairedWith(file);
    const QSizeF size = readUprightSize(toQString(builder.getImage(image).path));
    if (size.isEmpty()) {
        builder.reportUnreadLabel(
            image,
            {file,
             Message::tr(
                 "Its image is missing or unreadable, so the boxes cannot be scaled and are skipped.")});
        return;
    }
    builder.readLabelLines(file, image, [&](const QString& line, const SourceLocation& location) {
        Object object = parseYoloObject(line, location, description, {0, 0, size.width(), size.height()});
        if (description.classNames.isEmpty()) {
            builder.addCategory({.name = object.className, .id = std::stoi(object.className) + 1});
        }
        builder.addObject(image, std::move(object), location);
    });
}

QStringList listYoloSplitImages(const QString& path, ImageFinder& finder)
{
    QStringList imagePaths = finder.getImages().filter(path + u'/');
    if (QFileInfo(path).isFile()) {
        for (const auto& line : readLines(path)) {
            if (const QStringList candidates = finder.findByName(line.first, path); candidates.size() == 1) {
                imagePaths.append(QDir::cleanPath(candidates.first()));
            }
        }
    }
    return imagePaths;
}

/// As in Ultralytics, a listed image without a label file is empty. A split without any is unlabelled.
void addYoloSplitImages(const QString& name, const QStringList& imagePaths, DatasetBuilder& builder)
{
    ImageIndices images;
    for (const QString& path : imagePaths) {
        builder.addToSplit(images.emplace_back(builder.addImageAt(path, Review::Unreviewed)), name);
    }
    const auto isUnreviewed = [&](std::size_t image) {
        return builder.getImage(image).review == Review::Unreviewed;
    };
    if (!std::ranges::all_of(images, isUnreviewed)) {
        for (const std::size_t image : images) {
            builder.getImage(image).review =
                isUnreviewed(image) ? Review::Reviewed : builder.getImage(image).review;
        }
    }
}

void readYolo(const QStringList& files, DatasetBuilder& builder)
{
    const QMap<QString, YoloDescription> descriptions = readYoloDescriptions(files);
    std::vector<std::pair<QString, QStringList>> splits;
    QSet<QString> listedImages;
    for (const YoloDescription& description : descriptions) {
        for (const auto& [index, name] : description.classNames.asKeyValueRange()) {
            builder.addCategory({.name = name.toStdString(), .id = ClassId{index} + 1});
        }
        if (description.keypointCount > 0) {
            builder.getExtras()[yoloPoseShapeKey] = std::to_string(description.keypointCount) + ' ' +
                                                    std::to_string(description.keypointDimensions);
        }
        for (const YoloSplit& split : description.splits) {
            const QStringList paths = listYoloSplitImages(split.path, builder.getFinder());
            listedImages.unite({paths.begin(), paths.end()});
            splits.emplace_back(split.name, paths);
        }
    }
    QStringList unlistedFiles;
    for (const QString& file : filterBySuffix(files, {".txt"})) {
        if (isYoloNameList(file)) {
            continue;
        }
        const QStringList images = builder.getFinder().findByLabelFile(file, {});
        if (!listedImages.isEmpty() && images.size() == 1 && !listedImages.contains(images.first())) {
            unlistedFiles.append(file);
        } else {
            readYoloLabelFile(file, findYoloDescription(file, descriptions), builder);
        }
    }
    if (!unlistedFiles.isEmpty()) {
        builder.report(
            {unlistedFiles.first()},
            Engine::tr("%n label file(s), such as this one, are skipped: no split lists their images.",
                       nullptr, static_cast<int>(unlistedFiles.size())));
    }
    if (!listedImages.isEmpty()) {
        builder.clearSplits(); // those inferred from directory names
    }
    for (const auto& [name, paths] : splits) {
        addYoloSplitImages(name, paths, builder);
    }
}

std::vector<double> parseExtraNumbers(const Extras& extras, const char* key)
{
    std::vector<double> numbers;
    if (const auto found = extras.find(key); found != extras.end()) {
        for (const QString& word : toQString(found->second).split(u' ')) {
            numbers.push_back(word.toDouble());
        }
    }
    return numbers;
}

/// The object's polygon, moved with its box, or else the box's corners. `box` is in fractions of the image's
/// size.
std::vector<double> makeYoloPolygon(const Object& object, const Box& box)
{
    const std::vector<double> stored = parseExtraNumbers(object.extras, yoloPolygonKey);
    std::vector<Point> points;
    for (std::size_t i = 0; i + 1 < stored.size(); i += 2) {
        points.push_back({stored[i], stored[i + 1]});
    }
    if (points.empty() || computeEnclosingBox(points).isEmpty()) {
        return {box.x0, box.y0, box.x1, box.y0, box.x1, box.y1, box.x0, box.y1};
    }
    const Box original = computeEnclosingBox(points);
    std::vector<double> values;
    for (const Point& point : points) {
        values.push_back(box.x0 + (point.x - original.x0) / original.getWidth() * box.getWidth());
        values.push_back(box.y0 + (point.y - original.y0) / original.getHeight() * box.getHeight());
    }
    return values;
}

/// Ultralytics reads all rows of a file alike: as polygons, or as boxes with `poseValueCount` more numbers.
QByteArray formatYoloRows(const ExportedImage& image, const std::map<std::string, ClassId>& classIndices,
                          std::size_t poseValueCount)
{
    const bool hasPolygons = std::ranges::any_of(
        image.entry.objects, [](const Object& object) { return object.extras.contains(yoloPolygonKey); });
    if (image.size.isEmpty() && !image.entry.objects.empty()) {
        throw MissingImageError(image.entry.name);
    }
    const QSizeF size = image.size;
    QByteArray rows;
    for (const Object& object : image.entry.objects) {
        // Ultralytics rejects an image with any value outside 0 to 1.
        const Box box = object.box.intersectWith(image.getBounds());
        if (box.isEmpty()) {
            continue;
        }
        rows += QByteArray::number(qint64{classIndices.at(object.className)});
        const Box normalized{box.x0 / size.width(), box.y0 / size.height(), box.x1 / size.width(),
                             box.y1 / size.height()};
        std::vector<double> values = parseExtraNumbers(object.extras, yoloPoseKey);
        values.resize(poseValueCount);
        values.insert(values.begin(), {normalized.getCentre().x, normalized.getCentre().y,
                                       normalized.getWidth(), normalized.getHeight()});
        for (const double fraction : hasPolygons ? makeYoloPolygon(object, normalized) : values) {
            rows += ' ' + QByteArray::number(fraction, 'f', 7);
        }
        rows += '\n';
    }
    return rows;
}

/// `splitKeys` are the subdirectories of images/ that have labels.
QByteArray formatYoloYaml(const QStringList& splitKeys, const std::map<std::string, ClassId>& classIndices,
                          const std::vector<double>& poseShape)
{
    YAML::Emitter yaml;
    yaml << YAML::BeginMap;
    for (const QString key : {"train", "val", "test", yoloUnassignedKey}) {
        const bool isRequired = key == "train" || key == "val";
        const QString fallback = splitKeys.contains("train")             ? "train"
                                 : splitKeys.contains(yoloUnassignedKey) ? yoloUnassignedKey
                                                                         : splitKeys.first();
        if (isRequired || splitKeys.contains(key)) {
            yaml << key.toStdString() << "images/" + (splitKeys.contains(key) ? key : fallback).toStdString();
        }
    }
    std::vector<std::string> names; // Ultralytics allows no gaps
    for (const auto& [name, index] : classIndices) {
        while (std::ssize(names) <= index) {
            names.push_back("unused-" + std::to_string(names.size()));
        }
        names[index] = name;
    }
    if (!poseShape.empty()) {
        yaml << "kpt_shape" << YAML::Flow << poseShape;
    }
    yaml << "nc" << names.size() << "names" << YAML::BeginSeq;
    for (const std::string& name : names) {
        yaml << YAML::DoubleQuoted << name;
    }
    yaml << YAML::EndSeq << YAML::EndMap;
    return QByteArray(yaml.c_str()) + '\n';
}

ExportedFiles writeYolo(const ExportSource& source)
{
    static const QStringList knownSplits = {"train", "val", "test"};
    static const QStringList loadableSuffixes = {".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp"};
    const bool keepsIds =
        source.isSameFormat && std::ranges::all_of(source.categories, [](const Category& category) {
            return category.id > 0 && category.id <= 2 * maxClasses;
        });
    std::map<std::string, ClassId> classIndices;
    for (const Category& category : source.categories) {
        classIndices.emplace(category.name, keepsIds ? category.id - 1 : std::ssize(classIndices));
    }
    const std::vector<double> poseShape = parseExtraNumbers(source.extras, yoloPoseShapeKey);
    const auto poseValueCount = static_cast<std::size_t>(
        poseShape.size() == 2 ? std::clamp(poseShape[0] * poseShape[1], 0.0, 30'000.0) : 0);
    ExportedFiles files;
    QStringList splitKeys;
    for (const ExportedImage& image : source.images) {
        const auto split = std::ranges::find_first_of(knownSplits, image.splits);
        const QString directory = split == knownSplits.end() ? yoloUnassignedKey : *split;
        const bool isLoadable = !filterBySuffix({image.flatName}, loadableSuffixes).isEmpty();
        // Trainers take a listed image without a label file as empty, so those stay out of the splits.
        files.copy(image, QString("images/%1/%2")
                              .arg(image.hasLabels() ? directory : "unreviewed",
                                   isLoadable ? image.flatName : image.getStem() + ".png"));
        if (image.hasLabels()) {
            files.labels[QString("labels/%1/%2.txt").arg(directory, image.getStem())] =
                formatYoloRows(image, classIndices, poseValueCount);
            if (!splitKeys.contains(directory)) {
                splitKeys.append(directory);
            }
        }
    }
    files.labels["data.yaml"] = formatYoloYaml(splitKeys, classIndices, poseShape);
    return files;
}

} // namespace

const LabelFormat yoloFormat{"yolo", matchYoloFiles, readYolo, false};
const LabelWriter yoloWriter{"yolo", nullptr, OneSplit | Unreviewed, writeYolo};

} // namespace houghlens
