#pragma once

#include "ui/workspaces/inspect/backend_extension.h"

namespace houghlens {

/// The feature channel layer with its menu, and the table of a patch's leaves.
BackendExtension createForestExtension(const InspectionState& inspection, JobRunner& jobs,
                                       PatchPanel& patchPanel, QWidget* parent);

} // namespace houghlens
