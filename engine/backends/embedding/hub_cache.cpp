#include "engine/backends/embedding/hub_cache.h"

#include "engine/backends/embedding/backbone_config.h"
#include "engine/backends/embedding/embedding_cache.h"
#include "engine/backends/embedding/weights_checksum.h"

#include <strings.h>
#include <sys/file.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <thread>

namespace houghlens::embedding {
namespace {

std::string readEnvironmentVariable(const char* name)
{
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path readPathVariable(const char* name, const std::filesystem::path& defaultPath)
{
    const std::string value = readEnvironmentVariable(name);
    if (value == "~" || value.starts_with("~/")) {
        return readEnvironmentVariable("HOME") + value.substr(1);
    }
    return value.empty() ? defaultPath : std::filesystem::path(value);
}

/// The identity comes from a model file, and becomes part of paths and URLs.
void validateBackboneId(const BackboneId& id)
{
    const auto isHash = [](std::string_view text, std::size_t size) {
        return text.size() == size && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
    };
    const auto isName = [](std::string_view text) {
        constexpr std::string_view characters =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-.";
        return !text.empty() && text.size() <= 96 && text.front() != '.' &&
               text.find_first_not_of(characters) == std::string_view::npos;
    };
    const std::size_t slash = id.repository.find('/');
    if (slash == std::string::npos || !isName(id.repository.substr(0, slash)) ||
        !isName(id.repository.substr(slash + 1)) || !isHash(id.revision, 40) || !isHash(id.sha256, 64)) {
        throw BackboneSourceError(id.sha256);
    }
}

/// Returns the name of a valid configuration file's blob. `source` is used in errors only.
std::string validateConfigFile(const std::filesystem::path& path, const std::string& source)
{
    const std::vector<std::byte> content = readBackboneFile(path, maxBackboneConfigSize);
    parseBackboneConfig(content, source);
    return computeGitBlobHash(content);
}

bool isExistingFile(const std::filesystem::path& path)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

/// One revision of a repository in the cache: snapshots/REVISION/NAME links to blobs/HASH.
class HubSnapshot {
public:
    HubSnapshot(const BackboneId& id, const HubSettings& settings, const Context& context)
        : m_id(id), m_settings(settings), m_context(context)
    {
        const std::string name =
            "models--" + std::string(id.repository).replace(id.repository.find('/'), 1, "--");
        m_lockDirectory = settings.cacheDirectory / ".locks" / name;
        m_blobDirectory = settings.cacheDirectory / name / "blobs";
        m_directory = settings.cacheDirectory / name / "snapshots" / id.revision;
    }

    BackboneLocation resolveFiles()
    {
        // A complete snapshot needs no lock, so the cache may be read-only.
        if (!m_settings.downloader) {
            verifyOffline();
        } else if (!hasIntactWeights(m_directory / backboneWeightsFileName) || !hasIntactConfig()) {
            // Another process may complete either file while this one waits.
            acquireLock();
            if (!hasIntactConfig()) {
                downloadConfig();
            }
            if (!hasIntactWeights(m_directory / backboneWeightsFileName)) {
                downloadWeights();
                linkBlob(m_id.sha256, backboneWeightsFileName);
            }
        }
        return {.directory = m_directory, .sha256 = m_id.sha256};
    }

private:
    DownloadRequest createRequest(const char* name, std::filesystem::path path, std::size_t maxSize = 0) const
    {
        return {.url = m_settings.endpoint + '/' + m_id.repository + "/resolve/" + m_id.revision + '/' + name,
                .path = std::move(path),
                .maxSize = static_cast<std::int64_t>(maxSize),
                .timeout = m_settings.timeout};
    }

    bool hasIntactWeights(const std::filesystem::path& path) const
    {
        return isExistingFile(path) && computeWeightsSha256(path) == m_id.sha256;
    }

    bool hasIntactConfig() const
    {
        const std::filesystem::path path = m_directory / backboneConfigFileName;
        try {
            const std::string blobName = validateConfigFile(path, path);
            // A copied cache has plain files, and hence no hash to compare.
            std::error_code ignored;
            const std::string linkedName = std::filesystem::read_symlink(path, ignored).filename();
            return linkedName.size() != blobName.size() || linkedName == blobName;
        } catch (const BackboneError&) {
            return false;
        }
    }

    void verifyOffline() const
    {
        for (const char* name : {backboneWeightsFileName, backboneConfigFileName}) {
            if (!isExistingFile(m_directory / name)) {
                throw DownloadError(DownloadError::Reason::Offline, createRequest(name, m_directory / name));
            }
        }
        verifyWeightsChecksum(m_directory / backboneWeightsFileName, m_id.sha256);
        if (!hasIntactConfig()) {
            throw BackboneError(m_directory / backboneConfigFileName,
                                Message::tr("The backbone configuration is damaged."));
        }
    }

    void throwIfFailed(const std::error_code& error, const std::filesystem::path& path) const
    {
        if (error) {
            throw DownloadError(DownloadError::Reason::WriteFailed,
                                createRequest(backboneWeightsFileName, path), error.message());
        }
    }

    /// Takes the lock that huggingface_hub takes for the weights, until this object is destroyed.
    void acquireLock()
    {
        for (const std::filesystem::path& directory : {m_lockDirectory, m_blobDirectory, m_directory}) {
            std::error_code error;
            std::filesystem::create_directories(directory, error);
            throwIfFailed(error, directory);
        }
        const std::filesystem::path path = m_lockDirectory / (m_id.sha256 + ".lock");
        m_lockFile.reset(std::fopen(path.c_str(), "ae"));
        if (!m_lockFile) {
            throwIfFailed({errno, std::generic_category()}, path);
        }
        while (flock(fileno(m_lockFile.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            m_context.throwIfStopped();
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
    }

    void downloadConfig() const
    {
        const DownloadRequest request =
            createRequest(backboneConfigFileName, m_blobDirectory / (m_id.sha256 + ".config.incomplete"),
                          maxBackboneConfigSize);
        // Without a known checksum, a resumed file could not be verified.
        removeFile(request.path);
        m_settings.downloader(request, m_context.createPhase({}, 0, 0));
        const std::string blobName = validateConfigFile(request.path, request.getDisplayUrl());
        replaceFile(request.path, m_blobDirectory / blobName);
        linkBlob(blobName, backboneConfigFileName);
    }

    void downloadWeights() const
    {
        if (hasIntactWeights(m_blobDirectory / m_id.sha256)) {
            return;
        }
        const DownloadRequest request = createRequest(
            backboneWeightsFileName, m_blobDirectory / (m_id.sha256 + ".incomplete"), maxBackboneWeightsSize);
        // If a resumed file fails the check, its earlier part may be at fault: the second pass starts from
        // zero.
        for (bool isResumed = isExistingFile(request.path);; isResumed = false) {
            m_settings.downloader(request,
                                  m_context.createPhase(Message::tr("downloading the backbone, megabyte")));
            const std::string sha256 = computeWeightsSha256(request.path);
            if (sha256 == m_id.sha256) {
                replaceFile(request.path, m_blobDirectory / sha256);
                return;
            }
            removeFile(request.path);
            if (!isResumed) {
                throw BackboneChecksumError(request.getDisplayUrl(), sha256, m_id.sha256);
            }
        }
    }

    void removeFile(const std::filesystem::path& path) const
    {
        std::error_code error;
        std::filesystem::remove(path, error);
        throwIfFailed(error, path);
    }

    void replaceFile(const std::filesystem::path& source, const std::filesystem::path& target) const
    {
        std::error_code error;
        std::filesystem::rename(source, target, error);
        throwIfFailed(error, target);
    }

    void linkBlob(const std::string& blobName, const std::string& name) const
    {
        const std::filesystem::path temporaryPath = m_directory / (name + ".incomplete");
        removeFile(temporaryPath);
        std::error_code error;
        std::filesystem::create_symlink("../../blobs/" + blobName, temporaryPath, error);
        throwIfFailed(error, temporaryPath);
        replaceFile(temporaryPath, m_directory / name);
    }

    const BackboneId& m_id;
    const HubSettings& m_settings;
    const Context& m_context;
    std::filesystem::path m_lockDirectory;
    std::filesystem::path m_blobDirectory;
    std::filesystem::path m_directory;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_lockFile{nullptr, std::fclose};
};

} // namespace

HubSettings readHubSettings(FileDownloader downloader)
{
    const std::filesystem::path hubHome =
        readPathVariable("HF_HOME", getUserCacheDirectory() / "huggingface");
    std::string endpoint = readEnvironmentVariable("HF_ENDPOINT");
    endpoint.erase(endpoint.find_last_not_of('/') + 1);
    HubSettings settings{.cacheDirectory = readPathVariable("HF_HUB_CACHE", hubHome / "hub"),
                         .endpoint = endpoint.empty() ? "https://huggingface.co" : endpoint};

    const std::string offline = readEnvironmentVariable("HF_HUB_OFFLINE");
    const auto matchesOffline = [&](const char* value) { return strcasecmp(offline.c_str(), value) == 0; };
    if (std::ranges::none_of(std::array{"1", "on", "yes", "true"}, matchesOffline)) {
        settings.downloader = std::move(downloader);
    }

    const std::string timeout = readEnvironmentVariable("HF_HUB_DOWNLOAD_TIMEOUT");
    int seconds = 0;
    std::from_chars(timeout.data(), timeout.data() + timeout.size(), seconds);
    if (seconds > 0) {
        settings.timeout = std::chrono::seconds(seconds);
    }
    return settings;
}

BackboneLocation resolveHubBackbone(const BackboneId& id, const HubSettings& settings, const Context& context)
{
    validateBackboneId(id);
    return HubSnapshot(id, settings, context).resolveFiles();
}

} // namespace houghlens::embedding
