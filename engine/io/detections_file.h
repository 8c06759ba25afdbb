#pragma once

#include "engine/analysis/estimator.h"
#include "engine/storage/files.h"

#include <QJsonObject>

namespace houghlens {

/// One entry of a COCO results array.
struct DetectionRecord {
    std::string imageId; ///< A number or a text.
    std::string fileName;
    qint64 categoryId = 0;
    std::string className;
    Box box;
    double score = 0;
    bool trainedOn = false; ///< The model took patches from this image.
    Estimate estimate;
};

/// Adds `view`, `view_confidence`, `attributes` and `points`, each if there is any.
void addEstimate(QJsonObject& json, const Estimate& estimate);

/// Throws if saving to `path` would fail, or would replace something other than detections.
void checkDetectionsOutput(const QString& path);

/// Every `count`-th image, starting with the one at `index`.
struct Shard {
    std::size_t index = 0;
    std::size_t count = 1;
};

/// The names of the images that a results file covers, with or without detections.
struct DetectionRun {
    Shard shard;
    std::vector<std::string> trainingImages; ///< Those that the model was trained on.
    std::vector<std::string> otherImages;
};

/// Writes COCO results one entry at a time. The last entry also holds the run, under the key "run".
class DetectionsWriter {
public:
    /// Throws as checkDetectionsOutput() does.
    explicit DetectionsWriter(const QString& path);

    void append(const DetectionRecord& record);
    void commit(const DetectionRun& run);

private:
    ReplacementFile m_file;
    std::optional<DetectionRecord> m_lastRecord;
};

/// What a results file holds.
struct LoadedResults {
    std::vector<DetectionRecord> records;
    std::vector<DetectionRun> runs; ///< Other tools write none. Concatenated files have several.
    bool isMot = false;             ///< Then each DetectionRecord::imageId is a frame number.
};

/// Reads COCO results or MOT results.
LoadedResults loadDetections(const QString& path);

} // namespace houghlens
