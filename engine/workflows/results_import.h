#pragma once

#include "engine/workflows/detect.h"

namespace houghlens {

struct ImportedResults {
    std::vector<std::string>
        classNames; ///< The classes to score. They and the boxes have the data set's spelling.
    std::vector<ImageDetections>
        images; ///< Every image of the data that was run, also those without detections.
};

/// No detection of a results file is in an image of the data.
class ForeignResultsError : public FileError {
public:
    ForeignResultsError(const QString& path, const QString& firstImageName, const QString& dataTitle);

    std::string imageName; ///< The file name or id of the first detection's image.
};

/// The files are some, but not all, of the shards of a run.
class MissingShardsError : public FileError {
public:
    MissingShardsError(const QString& path, std::size_t firstMissing, std::size_t missingCount,
                       std::size_t shardCount);
};

/// Reads results files and assigns their detections to the images of `data`: by file name where they have
/// one, else by id. It keeps the classes in `classNames`. If that is empty, it keeps the class of the
/// detections if they all have the same, and otherwise every class of the data set.
ImportedResults importResults(const DataPart& data, const QStringList& files, const QStringList& classNames,
                              const Context& context);

} // namespace houghlens
