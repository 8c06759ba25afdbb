#pragma once

#include "ui/workspaces/inspect/backend_extension.h"

namespace houghlens {

/// One for each back end that has panels of its own. A back end needs none.
std::vector<BackendExtensionFactory> getBackendExtensionFactories();

} // namespace houghlens
