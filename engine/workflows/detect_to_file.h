#pragma once

#include "engine/evaluation/outcomes.h"
#include "engine/workflows/detect.h"

namespace houghlens {

struct DetectToFileRequest {
    DataPart data; ///< Of all shards.
    Shard shard;
    /// Without one, each class has the model's threshold.
    std::optional<double> threshold = noThreshold;
    QString path;
};

struct DetectToFileResult {
    std::size_t imageCount = 0;
    std::size_t detectionCount = 0;
    std::size_t skippedImageCount = 0;
};

/// Writes a COCO results file in the order of the images, without holding their detections in memory. The
/// file appears only once it is complete.
DetectToFileResult detectToFile(const Detector& detector, const DetectToFileRequest& request,
                                const Context& context = {});

} // namespace houghlens
