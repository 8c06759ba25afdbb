#pragma once

#include "engine/io/detections_file.h"
#include "engine/workflows/selection.h"

namespace houghlens {

/// Replaces the frame numbers of MOT results by the names of the images of their sequence, and returns that
/// sequence as their run. Of several sequences in `data`, it is the one that `path` names.
DetectionRun assignMotFrames(std::vector<DetectionRecord>& records, const QString& path,
                             const DataPart& data);

} // namespace houghlens
