#pragma once

#include "ui/canvas/inspect_layers.h"

namespace houghlens {

struct FrameRequest {
    DataPart data; ///< The frames, in order.
    std::shared_ptr<const ActiveModel> active;
    double threshold;
    std::string classFilter;
    InspectLayers::Appearance appearance;
    QString directory;
};

/// Writes each image with its layers as frame-000001.png and so on, and returns how many. The votes
/// are the maximum over all scales, so that they do not jump between frames. It runs on a worker.
std::size_t exportFrames(const FrameRequest& request, const Context& context);

} // namespace houghlens
