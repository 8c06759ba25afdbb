#include "engine/io/formats/yolo_description.h"

#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/formats/label_values.h"

#include <QRegularExpression>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

namespace houghlens {
namespace {

/// The path may be relative to `base` or to the file, or start with directories of another computer.
void addYoloSplit(YoloDescription& description, const QString& name, QString path, const QDir& base,
                  const QDir& fileDirectory)
{
    path.replace(u'\\', u'/');
    QStringList candidates = {base.filePath(path), fileDirectory.filePath(path),
                              fileDirectory.filePath(QString(path).remove("../")),
                              fileDirectory.filePath(path.section(u'/', -2))};
    if (path.endsWith(".txt")) {
        candidates.append(fileDirectory.filePath(path.section(u'/', -1)));
    }
    const auto found = std::ranges::find_if(candidates, qOverload<const QString&>(&QFileInfo::exists));
    if (path.isEmpty() || found == candidates.end()) {
        return;
    }
    // Ultralytics requires train and val, so both may name the same images. They then form one split.
    const QString resolvedPath = QDir::cleanPath(*found);
    const auto duplicate = std::ranges::find(description.splits, resolvedPath, &YoloSplit::path);
    if (duplicate == description.splits.end()) {
        description.splits.push_back({name, resolvedPath});
    } else if (name.isEmpty() || inferSplitName(path) == name) {
        duplicate->name = name;
    }
}

/// A `download` entry is never run.
void readYoloYaml(const QString& file, YoloDescription& description)
try {
    const YAML::Node root =
        YAML::Load(readText(file).replace("\r\n", "\n").replace(u'\r', u'\n').toStdString());
    const bool isMap = root["names"].IsMap();
    for (const auto& entry : root["names"]) {
        const int index = isMap ? entry.first.as<int>() : static_cast<int>(description.classNames.size());
        if (index < 0 || index >= maxClasses) {
            throw DatasetLimitError(file, DatasetLimitError::Quantity::Classes);
        }
        description.classNames[index] =
            toQString(isMap ? entry.second.as<std::string>() : entry.as<std::string>());
    }
    if (const YAML::Node shape = root["kpt_shape"]) {
        description.keypointCount = std::clamp(shape[0].as<int>(), 0, 10'000);
        description.keypointDimensions = std::clamp(shape[1].as<int>(), 2, 3);
    }
    const QDir directory = QFileInfo(file).dir();
    const QDir base(directory.filePath(toQString(root["path"].as<std::string>("."))));
    for (const char* key : {"train", "val", "valid", "validation", "test", yoloUnassignedKey}) {
        for (const std::string& path : root[key] && root[key].IsSequence()
                                           ? root[key].as<std::vector<std::string>>()
                                           : std::vector{root[key].as<std::string>("")}) {
            addYoloSplit(description, inferSplitName(key), toQString(path), base, directory);
        }
    }
} catch (const YAML::Exception& error) {
    const auto* depthError = dynamic_cast<const YAML::DeepRecursion*>(&error);
    throw FileError(file,
                    Message::tr("The YAML cannot be read (%1). Correct the file.")
                        .arg(depthError ? formatNestingError(depthError->depth()) : toQString(error.msg)),
                    error.mark.line + 1);
}

void readDarknetData(const QString& file, YoloDescription& description)
{
    const QDir directory = QFileInfo(file).dir();
    for (const auto& line : readLines(file)) {
        const QString key = line.first.section(u'=', 0, 0).trimmed();
        if (key == "train" || key == "valid" || key == "test") {
            addYoloSplit(description, inferSplitName(key), line.first.section(u'=', 1).trimmed(), directory,
                         directory);
        }
    }
}

} // namespace

bool isYoloDescription(const QString& file)
{
    static const QRegularExpression namesKey(R"(^\s*names\s*[:=])", QRegularExpression::MultilineOption);
    return !filterBySuffix({file}, {".yaml", ".yml", ".data"}).isEmpty() &&
           peekText(file).replace(u'\r', u'\n').contains(namesKey);
}

bool isYoloNameList(const QString& file)
{
    return !filterBySuffix({file}, {".names", ".labels", "/classes.txt", "/labels.txt"}).isEmpty();
}

QMap<QString, YoloDescription> readYoloDescriptions(const QStringList& files)
{
    QMap<QString, QStringList> yamlFilesByDirectory;
    for (const QString& file : filterBySuffix(files, {".yaml", ".yml"})) {
        yamlFilesByDirectory[QFileInfo(file).path()].append(file);
    }
    QMap<QString, YoloDescription> descriptions;
    for (const auto& [directory, yamlFiles] : yamlFilesByDirectory.asKeyValueRange()) {
        if (yamlFiles.size() > 1 && !yamlFiles.contains(directory + "/data.yaml")) {
            throw ConflictingLabelFilesError(directory, yamlFiles);
        }
        readYoloYaml(yamlFiles.size() > 1 ? directory + "/data.yaml" : yamlFiles.first(),
                     descriptions[directory]);
    }
    for (const QString& file : files) {
        if (file.endsWith(".data", Qt::CaseInsensitive)) {
            readDarknetData(file, descriptions[QFileInfo(file).path()]);
        } else if (isYoloNameList(file) && descriptions.value(QFileInfo(file).path()).classNames.isEmpty()) {
            QMap<int, QString>& names = descriptions[QFileInfo(file).path()].classNames;
            for (const auto& line : readLines(file)) {
                names[static_cast<int>(names.size())] = line.first;
            }
        }
    }
    return descriptions;
}

} // namespace houghlens
