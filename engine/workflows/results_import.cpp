#include "engine/workflows/results_import.h"

#include "engine/io/messages.h"
#include "engine/workflows/mot_results.h"

#include <QFileInfo>
#include <QMultiHash>

#include <set>

namespace houghlens {
namespace {

using RecordsByFile = std::vector<std::vector<DetectionRecord>>;

/// Ultralytics uses an image's stem as its id, as a number if it is one. Empty unless the images have no ids
/// of their own, their stems are unique, and every record without a file name has a stem as its id.
std::map<std::string, std::size_t> indexImagesByStem(const DataPart& data, const RecordsByFile& recordsByFile)
{
    std::map<std::string, std::size_t> byStem;
    for (std::size_t i = 0; i < data.size(); ++i) {
        const QString stem = QFileInfo(toQString(data[i].name)).completeBaseName();
        bool isNumber = false;
        const qulonglong number = stem.toULongLong(&isNumber);
        if (!data[i].id.empty() ||
            !byStem.emplace(isNumber ? std::to_string(number) : stem.toStdString(), data.images[i]).second) {
            return {};
        }
    }
    for (const std::vector<DetectionRecord>& records : recordsByFile) {
        for (const DetectionRecord& record : records) {
            if (record.fileName.empty() && !byStem.contains(record.imageId)) {
                return {};
            }
        }
    }
    return byStem;
}

/// The same image has a longer or shorter name when its data was opened from another directory.
class ImageLookup {
public:
    ImageLookup(const DataPart& data, const RecordsByFile& recordsByFile)
    {
        const Dataset& dataset = *data.dataset;
        const std::vector<std::string> ids = dataset.computeImageIds(data.images);
        for (std::size_t i = 0; i < dataset.images.size(); ++i) {
            m_byId[ids[i]] = i;
            const std::string_view name = dataset.images[i].name;
            m_byName.emplace(name, i);
            for (const std::string_view suffix : listPathSuffixes(name)) {
                auto& [index, count] = m_bySuffix[suffix];
                index = i;
                ++count;
            }
        }
        if (auto byStem = indexImagesByStem(data, recordsByFile); !byStem.empty()) {
            m_byId = std::move(byStem);
        }
    }

    std::optional<std::size_t> findImageIndex(const DetectionRecord& record) const
    {
        if (record.fileName.empty()) {
            return m_byId.contains(record.imageId) ? std::optional(m_byId.at(record.imageId)) : std::nullopt;
        }
        std::string name = record.fileName;
        std::ranges::replace(name, '\\', '/');
        if (const auto exact = m_byName.find(name); exact != m_byName.end()) {
            return exact->second;
        }
        SuffixMatch match = m_bySuffix.contains(name) ? m_bySuffix.at(name) : SuffixMatch();
        for (const std::string_view suffix : listPathSuffixes(name)) {
            if (const auto shorter = m_byName.find(suffix); shorter != m_byName.end()) {
                match = {shorter->second, match.count + 1};
            }
        }
        return match.count == 1 ? std::optional(match.index) : std::nullopt;
    }

private:
    struct SuffixMatch {
        std::size_t index = 0;
        std::size_t count = 0;
    };

    /// What follows each separator of `path`.
    static std::vector<std::string_view> listPathSuffixes(std::string_view path)
    {
        std::vector<std::string_view> suffixes;
        for (std::size_t separator = path.find('/'); separator != std::string_view::npos;
             separator = path.find('/', separator + 1)) {
            suffixes.push_back(path.substr(separator + 1));
        }
        return suffixes;
    }

    // The keys point into the data set.
    std::unordered_map<std::string_view, std::size_t> m_byName;
    std::unordered_map<std::string_view, SuffixMatch> m_bySuffix;
    std::map<std::string, std::size_t> m_byId;
};

/// A file without entries has no room for its run, so it stands for any one shard.
void requireAllShards(const std::vector<DetectionRun>& runs, std::size_t emptyFileCount, const QString& path)
{
    std::map<std::size_t, std::set<std::size_t>> indicesByCount;
    for (const DetectionRun& run : runs) {
        indicesByCount[run.shard.count].insert(run.shard.index);
    }
    for (const auto& [count, indices] : indicesByCount) {
        if (indices.size() + emptyFileCount < count) {
            std::size_t firstMissing = 0;
            while (indices.contains(firstMissing)) {
                ++firstMissing;
            }
            throw MissingShardsError(path, firstMissing, count - indices.size() - emptyFileCount, count);
        }
    }
}

/// An entry without boxes for each image of `data` that the runs name.
std::map<std::size_t, ImageDetections> listRunImages(const std::vector<DetectionRun>& runs,
                                                     const DataPart& data, const ImageLookup& lookup)
{
    std::map<std::size_t, ImageDetections> images;
    for (const DetectionRun& run : runs) {
        for (const std::vector<std::string>* names : {&run.otherImages, &run.trainingImages}) {
            for (const std::string& name : *names) {
                const std::optional<std::size_t> image = lookup.findImageIndex({.fileName = name});
                if (image && std::ranges::binary_search(data.images, *image)) {
                    images[*image] = {.image = *image, .trainedOn = names == &run.trainingImages};
                }
            }
        }
    }
    return images;
}

/// How a record names its class: by name, or else by category id.
using RecordClass = std::pair<std::string, qint64>;

RecordClass getRecordClass(const DetectionRecord& record)
{
    return {record.className, record.className.empty() ? record.categoryId : 0};
}

/// Empty if the data set has no such class.
std::string findDatasetClass(const RecordClass& recordClass, const Dataset& dataset)
{
    const auto& [name, categoryId] = recordClass;
    if (!name.empty()) {
        return findClass(dataset, toQString(name));
    }
    const auto category = std::ranges::find(dataset.categories, categoryId, &Category::id);
    return category == dataset.categories.end() ? std::string() : category->name;
}

struct ClassSelection {
    std::vector<std::string> classNames;
    std::map<RecordClass, std::string> mapping; ///< To the data set's classes; only for the records to keep.
};

/// A data set without class names accepts any name, so it is the results that tell the classes apart.
void selectNamedResults(ClassSelection& selection, const std::set<std::string>& recordNames,
                        const QStringList& requestedNames, const QString& path)
{
    const std::vector<std::string> choices(recordNames.begin(), recordNames.end());
    if (requestedNames.size() != 1) {
        throw AmbiguousClassError(path.toStdString(), choices);
    }
    std::erase_if(selection.mapping, [&](const auto& entry) {
        return toQString(entry.first.first).compare(requestedNames.first(), Qt::CaseInsensitive) != 0;
    });
    if (selection.mapping.empty()) {
        throw UnknownNameError(UnknownNameError::Kind::Class, requestedNames.first().toStdString(), choices);
    }
}

ClassSelection selectClasses(const RecordsByFile& recordsByFile, const Dataset& dataset,
                             const QStringList& requestedNames, const QString& firstPath,
                             const Context& context)
{
    ClassSelection selection;
    for (const std::vector<DetectionRecord>& records : recordsByFile) {
        for (const DetectionRecord& record : records) {
            selection.mapping.try_emplace(getRecordClass(record));
        }
    }
    std::set<std::string> recordNames;
    std::set<std::string> knownNames;
    std::vector<std::string> unknownNames;
    for (auto& [recordClass, className] : selection.mapping) {
        className = findDatasetClass(recordClass, dataset);
        recordNames.insert(recordClass.first);
        if (className.empty()) {
            unknownNames.push_back(recordClass.first.empty() ? std::to_string(recordClass.second)
                                                             : recordClass.first);
        } else {
            knownNames.insert(className);
        }
    }
    if (!dataset.classesAreNamed && recordNames.size() > 1) {
        selectNamedResults(selection, recordNames, requestedNames, firstPath);
    }

    std::set<std::string> scoredNames;
    for (const QString& name : requestedNames) {
        scoredNames.insert(requireClass(dataset, name));
    }
    if (knownNames.empty() && recordNames.size() == 1 && scoredNames.size() <= 1) {
        // Detections of one class that the data set lacks, such as "person" against "Pedestrian", are meant
        // for the requested class.
        const std::string className = scoredNames.empty()
                                          ? requireClass(dataset, toQString(*recordNames.begin()))
                                          : *scoredNames.begin();
        for (auto& entry : selection.mapping) {
            entry.second = className;
        }
        selection.classNames = {className};
        return selection;
    }
    if (scoredNames.empty()) {
        if (dataset.classes.empty()) {
            throw NoLabelsError(dataset.path);
        }
        scoredNames = knownNames;
        if (knownNames.size() != 1 || !unknownNames.empty()) {
            scoredNames.insert(dataset.classes.begin(), dataset.classes.end());
        }
    }
    selection.classNames.assign(scoredNames.begin(), scoredNames.end());

    std::vector<std::string> undetectedNames;
    std::ranges::set_difference(scoredNames, knownNames, std::back_inserter(undetectedNames));
    if (!selection.mapping.empty() && undetectedNames.size() == scoredNames.size()) {
        unknownNames.insert(unknownNames.begin(), knownNames.begin(), knownNames.end());
        throw FileError(firstPath, Message::tr("It has no detections of \"%1\", only of: %2.")
                                       .arg(joinWithCommas(undetectedNames), joinWithCommas(unknownNames)));
    }
    if (!undetectedNames.empty()) {
        context.reportWarning(
            Message::tr("Classes without any detection score 0: %1.").arg(joinWithCommas(undetectedNames)));
    }
    if (requestedNames.isEmpty() && !unknownNames.empty()) {
        context.reportWarning(Message::tr("Detections of classes that the data set lacks are not scored: %1.")
                                  .arg(joinWithCommas(unknownNames)));
    }
    std::erase_if(selection.mapping, [&](const auto& entry) { return !scoredNames.contains(entry.second); });
    return selection;
}

} // namespace

ForeignResultsError::ForeignResultsError(const QString& path, const QString& firstImageName,
                                         const QString& dataTitle)
    : FileError(path, Message::tr("These detections are for other images, such as %1, than those of %2.")
                          .arg(firstImageName, dataTitle)),
      imageName(firstImageName.toStdString())
{
}

MissingShardsError::MissingShardsError(const QString& path, std::size_t firstMissing,
                                       std::size_t missingCount, std::size_t shardCount)
    : FileError(path,
                Message::tr(
                    "%1 of the %2 shards of this run are missing, such as %3/%2. Give all of them together.")
                    .arg(missingCount, shardCount, firstMissing + 1))
{
}

ImportedResults importResults(const DataPart& data, const QStringList& files, const QStringList& classNames,
                              const Context& context)
{
    const Dataset& dataset = *data.dataset;
    RecordsByFile recordsByFile;
    std::vector<DetectionRun> runs;
    bool coversAllImages = false; // if a file does not tell which were run
    for (const QString& file : files) {
        LoadedResults loaded = loadDetections(file);
        if (loaded.isMot) {
            loaded.runs = {assignMotFrames(loaded.records, file, data)};
        }
        coversAllImages = coversAllImages || loaded.runs.empty();
        std::ranges::move(loaded.runs, std::back_inserter(runs));
        recordsByFile.push_back(std::move(loaded.records));
    }
    requireAllShards(runs, std::ranges::count_if(recordsByFile, &std::vector<DetectionRecord>::empty),
                     files.first());
    const ClassSelection selection =
        selectClasses(recordsByFile, dataset, classNames, files.first(), context);

    const ImageLookup lookup(data, recordsByFile);
    std::map<std::size_t, ImageDetections> detectionsByImage = listRunImages(runs, data, lookup);
    std::map<std::pair<std::size_t, std::string>, qsizetype> fileByImageAndClass;
    QStringList foreignImageNames; // one for each detection
    for (qsizetype file = 0; file < files.size(); ++file) {
        for (const DetectionRecord& record : recordsByFile[file]) {
            const auto mapped = selection.mapping.find(getRecordClass(record));
            if (mapped == selection.mapping.end()) {
                continue;
            }
            const std::string& className = mapped->second;
            const std::optional<std::size_t> image = lookup.findImageIndex(record);
            if (!image || !std::ranges::binary_search(data.images, *image)) {
                foreignImageNames.append(
                    toQString(record.fileName.empty() ? record.imageId : record.fileName));
                continue;
            }
            const qsizetype firstFile =
                fileByImageAndClass.try_emplace({*image, className}, file).first->second;
            if (firstFile != file) {
                throw FileError(files[file],
                                Message::tr("%1 also has detections for %2. Files given together must be "
                                            "parts of one run; score different runs one at a time.")
                                    .arg(files[firstFile], dataset.images[*image].name));
            }
            ImageDetections& detections = detectionsByImage[*image];
            detections.image = *image;
            detections.trainedOn = detections.trainedOn || record.trainedOn;
            detections.boxes.push_back({record.box, record.score, className});
            detections.estimates.push_back(record.estimate);
        }
    }
    if (!foreignImageNames.isEmpty()) {
        if (fileByImageAndClass.empty()) {
            throw ForeignResultsError(files.first(), foreignImageNames.first(), data.getTitle());
        }
        context.reportWarning(Message::tr("%n detection(s) on images outside %1, such as %2, are not scored.",
                                          nullptr, static_cast<int>(foreignImageNames.size()))
                                  .arg(data.getTitle(), foreignImageNames.first()));
    }
    for (const std::size_t image : coversAllImages ? data.images : ImageIndices()) {
        detectionsByImage[image].image = image;
    }
    ImportedResults results{.classNames = selection.classNames};
    for (auto& entry : detectionsByImage) {
        results.images.push_back(std::move(entry.second));
    }
    return results;
}

} // namespace houghlens
