#include "ui/backends/extension_registry.h"

#include "ui/backends/forest/forest_extension.h"

namespace houghlens {

std::vector<BackendExtensionFactory> getBackendExtensionFactories()
{
    return {createForestExtension};
}

} // namespace houghlens
