#pragma once

#include "engine/core/context.h"
#include "engine/core/error.h"

#include <chrono>
#include <filesystem>

// What a front end knows of pretrained backbones: where they come from, and how obtaining one can fail.
namespace houghlens {

/// A backbone's file is unreadable or damaged, or describes an unsupported architecture.
class BackboneError : public FileError {
public:
    BackboneError(const std::filesystem::path& path, Message cause)
        : FileError(path.string(), std::move(cause))
    {
    }
};

/// The weights are damaged, or are not the ones that a model was trained with.
class BackboneChecksumError : public BackboneError {
public:
    /// `source` is a path or a URL.
    BackboneChecksumError(const std::string& source, std::string actual, std::string expected);

    std::string actualSha256;
    std::string expectedSha256;
};

/// A model's backbone has no valid repository and revision, so only a local directory can supply it.
class BackboneSourceError : public Error {
public:
    explicit BackboneSourceError(std::string weightsSha256);

    std::string sha256;
};

struct DownloadRequest {
    std::string url;
    std::filesystem::path path;
    std::int64_t maxSize = 0; ///< In bytes.
    /// The longest time without any data.
    std::chrono::milliseconds timeout{};

    /// Without any user name and password.
    std::string getDisplayUrl() const;
};

class DownloadError : public Error {
public:
    enum class Reason : std::uint8_t {
        Offline,     ///< HF_HUB_OFFLINE is set, or no downloader is installed.
        Network,     ///< The connection failed, stalled or ended early.
        HttpStatus,  ///< See `httpStatus`.
        TooLarge,    ///< The response exceeds the size limit.
        WriteFailed, ///< For example, the disk is full.
    };

    DownloadError(Reason cause, const DownloadRequest& request, std::string description = {}, int status = 0);

    Reason reason;
    std::string url;
    std::filesystem::path path;
    std::string detail; ///< The system's description of the failure.
    int httpStatus;
};

/// Appends the rest of the resource to the request's file, or replaces the file if the server ignores ranges.
/// After a DownloadError or cancellation the file keeps what has arrived; the caller verifies the content.
using FileDownloader = std::function<void(const DownloadRequest&, const Context&)>;

/// Settings of the whole process. Any thread may call these functions.
struct BackboneAccess {
    /// If not empty, the only source of the backbone. It takes precedence over $HOUGHLENS_BACKBONE.
    std::filesystem::path directory;
    /// Without one, a backbone must be in a directory or in the Hugging Face cache already.
    FileDownloader downloader;
    bool usesEmbeddingCache = true;
};

BackboneAccess getBackboneAccess();
void setBackboneDirectory(const std::filesystem::path& directory);
void setBackboneDownloader(FileDownloader downloader);
void setEmbeddingCacheEnabled(bool isEnabled);

} // namespace houghlens
