#include "engine/backends/embedding/backbone_provider.h"

#include "engine/backends/embedding/hub_cache.h"
#include "engine/backends/embedding/weights_checksum.h"
#include "engine/voting/settings.h"

#include <cstdlib>
#include <map>

namespace houghlens::embedding {
namespace {

BackboneLocation resolveLocalBackbone(const std::filesystem::path& directory,
                                      const std::optional<BackboneId>& required)
{
    readBackboneConfig(directory);
    const std::filesystem::path weightsPath = directory / backboneWeightsFileName;
    if (required) {
        verifyWeightsChecksum(weightsPath, required->sha256);
    }
    return {.directory = directory,
            .sha256 = required ? required->sha256 : computeWeightsSha256(weightsPath)};
}

EmbeddingCacheOptions readCacheOptions()
{
    EmbeddingCacheOptions options;
    const char* variable = std::getenv("HOUGHLENS_CACHE_GB");
    if (variable != nullptr && *variable != 0) {
        const SettingSpec spec{
            .name = "HOUGHLENS_CACHE_GB", .kind = SettingSpec::Kind::Real, .maximum = 100'000};
        options.maxSize = static_cast<std::uint64_t>(std::ldexp(spec.parseValue(variable), 30));
    }
    return options;
}

} // namespace

LoadedBackbone acquireBackbone(const std::optional<BackboneId>& required, const Context& context)
{
    BackboneAccess access = getBackboneAccess();
    if (const char* variable = std::getenv("HOUGHLENS_BACKBONE");
        variable != nullptr && access.directory.empty()) {
        access.directory = variable;
    }
    const bool isLocal = !access.directory.empty();
    const HubSettings hubSettings = readHubSettings(access.downloader);
    const BackboneId hubId = required.value_or(getDefaultBackboneId());
    const EmbeddingCacheOptions cacheOptions =
        access.usesEmbeddingCache ? readCacheOptions() : EmbeddingCacheOptions{.directory = {}};

    // A thread that waits for another's download can still be cancelled.
    static std::timed_mutex mutex;
    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(50))) {
        context.throwIfStopped();
    }
    // By source directory and cache directory. Replacing an entry frees its weights once its users finish.
    static std::map<std::pair<std::filesystem::path, std::filesystem::path>, std::shared_ptr<const Embedder>>
        embedders;
    auto& embedder =
        embedders[{isLocal ? access.directory : hubSettings.cacheDirectory, cacheOptions.directory}];
    const bool acceptsAnyWeights = isLocal && !required;
    if (!embedder || (!acceptsAnyWeights && embedder->getLocation().sha256 != hubId.sha256)) {
        embedder = std::make_shared<const Embedder>(isLocal ? resolveLocalBackbone(access.directory, required)
                                                            : resolveHubBackbone(hubId, hubSettings, context),
                                                    cacheOptions);
    }
    return {.id = required.value_or(identifyBackbone(embedder->getLocation().sha256)), .embedder = embedder};
}

} // namespace houghlens::embedding
