#pragma once

#include "ui/canvas/layer.h"
#include "ui/workspaces/inspect/patch_panel.h"

#include <QAction>

namespace houghlens {

/// What a back end adds to Inspect. Its parts are shown only while a model of that back end is open, and any
/// of them may be null.
struct BackendExtension {
    std::string backendName;
    Layer* imageLayer = nullptr;    ///< Painted directly over the image.
    QAction* layerAction = nullptr; ///< Placed after the layer switches; it may have a menu.
    QWidget* patchView = nullptr;   ///< Placed in the patch panel, beside the training patches.
};

/// The parts must be descendants of `parent`.
using BackendExtensionFactory = BackendExtension (*)(const InspectionState& inspection, JobRunner& jobs,
                                                     PatchPanel& patchPanel, QWidget* parent);

} // namespace houghlens
