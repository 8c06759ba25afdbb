#pragma once

#include <QMap>
#include <QStringList>

// The files beside YOLO's label files: data.yaml, darknet's .data, and lists of class names.
namespace houghlens {

/// The key of data.yaml under which an export lists the images that are in no split.
inline constexpr const char* yoloUnassignedKey = "unassigned";

struct YoloSplit {
    QString name; ///< Empty for images in no split.
    QString path; ///< A directory, or a text file that lists images.
};

struct YoloDescription {
    QMap<int, QString> classNames;
    std::vector<YoloSplit> splits;
    int keypointCount = 0;
    int keypointDimensions = 0;
};

/// Whether the file is a data.yaml or a darknet .data file.
bool isYoloDescription(const QString& file);
bool isYoloNameList(const QString& file);

/// What the description files and name lists among `files` state, by their directory. Throws a
/// ConflictingLabelFilesError for a directory with several YAML files, none of which is data.yaml.
QMap<QString, YoloDescription> readYoloDescriptions(const QStringList& files);

} // namespace houghlens
