#include "engine/backends/backbone_access.h"

#include <array>
#include <mutex>

namespace houghlens {
namespace {

Message describeDownloadError(DownloadError::Reason reason, const DownloadRequest& request,
                              const std::string& detail, int httpStatus)
{
    const std::string url = request.getDisplayUrl();
    const std::string path = request.path.string();
    const std::array messages = {
        Message::tr("Cannot download %1: network access is disabled, and %2 does not exist.").arg(url, path),
        Message::tr("Cannot download %1: %2.").arg(url, detail),
        Message::tr("Cannot download %1: the server responded with HTTP status %2.").arg(url, httpStatus),
        Message::tr("Cannot download %1: its size exceeds the limit of %2 bytes.").arg(url, request.maxSize),
        Message::tr("Cannot download %1: writing %2 failed: %3.").arg(url, path, detail)};
    return messages.at(static_cast<std::size_t>(reason));
}

void visitBackboneAccess(const std::function<void(BackboneAccess&)>& visitor)
{
    static std::mutex mutex;
    static BackboneAccess access;
    const std::scoped_lock lock(mutex);
    visitor(access);
}

} // namespace

BackboneChecksumError::BackboneChecksumError(const std::string& source, std::string actual,
                                             std::string expected)
    : BackboneError(source,
                    Message::tr("The backbone weights have SHA-256 %1; expected %2.").arg(actual, expected)),
      actualSha256(std::move(actual)), expectedSha256(std::move(expected))
{
}

BackboneSourceError::BackboneSourceError(std::string weightsSha256)
    : Error(Message::tr("The model names no valid repository and revision for its backbone, whose weights "
                        "have SHA-256 %1.")
                .arg(weightsSha256)),
      sha256(std::move(weightsSha256))
{
}

std::string DownloadRequest::getDisplayUrl() const
{
    const std::size_t separator = url.find("://");
    const std::size_t authority = separator == std::string::npos ? 0 : separator + 3;
    const std::size_t userEnd = url.rfind('@');
    return userEnd == std::string::npos ? url : url.substr(0, authority) + url.substr(userEnd + 1);
}

DownloadError::DownloadError(Reason cause, const DownloadRequest& request, std::string description,
                             int status)
    : Error(describeDownloadError(cause, request, description, status)), reason(cause),
      url(request.getDisplayUrl()), path(request.path), detail(std::move(description)), httpStatus(status)
{
}

BackboneAccess getBackboneAccess()
{
    BackboneAccess copy;
    visitBackboneAccess([&](const BackboneAccess& access) { copy = access; });
    return copy;
}

void setBackboneDirectory(const std::filesystem::path& directory)
{
    visitBackboneAccess([&](BackboneAccess& access) { access.directory = directory; });
}

void setBackboneDownloader(FileDownloader downloader)
{
    visitBackboneAccess([&](BackboneAccess& access) { access.downloader = std::move(downloader); });
}

void setEmbeddingCacheEnabled(bool isEnabled)
{
    visitBackboneAccess([&](BackboneAccess& access) { access.usesEmbeddingCache = isEnabled; });
}

} // namespace houghlens
