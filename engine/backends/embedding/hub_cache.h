#pragma once

#include "engine/backends/backbone_access.h"
#include "engine/backends/embedding/backbone_id.h"

namespace houghlens::embedding {

/// The settings that Python's huggingface_hub library uses too.
struct HubSettings {
    std::filesystem::path cacheDirectory;
    std::string endpoint;
    std::chrono::milliseconds timeout = std::chrono::seconds(30);
    FileDownloader downloader; ///< Empty in offline mode.
};

/// Reads HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME, HF_ENDPOINT, HF_HUB_OFFLINE and HF_HUB_DOWNLOAD_TIMEOUT.
HubSettings readHubSettings(FileDownloader downloader);

/// Returns the backbone's verified snapshot in the Hugging Face cache, after downloading any file that is
/// missing or damaged. Threads and processes may call it at the same time. Throws DownloadError,
/// BackboneSourceError or BackboneError.
BackboneLocation resolveHubBackbone(const BackboneId& id, const HubSettings& settings,
                                    const Context& context);

} // namespace houghlens::embedding
