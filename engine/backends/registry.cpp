#include "engine/backends/registry.h"

#include "engine/backends/embedding/embedding_backend.h"
#include "engine/backends/forest/forest_backend.h"

namespace houghlens {

std::span<const Backend* const> getBackends()
{
    static const std::array backends = {&embedding::getEmbeddingBackend(), &getForestBackend()};
    return backends;
}

const Backend& getBackend(const std::string& name)
{
    std::vector<std::string> names;
    for (const Backend* backend : getBackends()) {
        if (names.emplace_back(backend->getName()) == name) {
            return *backend;
        }
    }
    throw UnknownNameError(UnknownNameError::Kind::Backend, name, std::move(names));
}

Settings normalizeSettings(Settings settings)
{
    for (const SettingSpec& spec : getBackend(settings.backend).getSettingSpecs()) {
        spec.setValue(settings, spec.getValue(settings));
    }
    return settings;
}

} // namespace houghlens
