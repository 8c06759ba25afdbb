#include "engine/backends/embedding/weights_checksum.h"

#include "engine/backends/embedding/backbone_config.h"
#include "engine/backends/embedding/embedding_cache.h"

#include <openssl/evp.h>
#include <sys/stat.h>

#include <ctime>

namespace houghlens::embedding {
namespace {

std::string computeHexDigest(std::span<const std::byte> bytes, const EVP_MD* algorithm)
{
    std::vector<unsigned char> digest(EVP_MD_get_size(algorithm));
    if (EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, algorithm, nullptr) != 1) {
        throw Error(Message::tr("OpenSSL cannot compute a %1 digest.").arg(EVP_MD_get0_name(algorithm)));
    }
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned char byte : digest) {
        text += {digits[byte / 16], digits[byte % 16]};
    }
    return text;
}

} // namespace

std::string computeWeightsSha256(const std::filesystem::path& path)
{
    struct stat status = {};
    // A write within the resolution of the timestamps would leave the status of a recent file unchanged.
    const bool isCacheable =
        stat(path.c_str(), &status) == 0 && std::time(nullptr) - status.st_ctim.tv_sec > 2;
    const std::string key = joinWithCommas(
        {std::to_string(status.st_dev), std::to_string(status.st_ino), std::to_string(status.st_size),
         std::to_string(status.st_ctim.tv_sec), std::to_string(status.st_ctim.tv_nsec)});
    EmbeddingCache cache(
        {.directory = isCacheable ? getApplicationCacheDirectory("checksums") : "", .maxSize = 16'384});
    constexpr std::size_t digitCount = 64;
    if (const auto digits = cache.loadEntry(key, digitCount)) {
        return {digits->begin(), digits->end()};
    }
    std::string sha256 = computeHexDigest(readBackboneFile(path, maxBackboneWeightsSize), EVP_sha256());
    cache.storeEntry(key, std::vector<std::uint8_t>(sha256.begin(), sha256.end()));
    return sha256;
}

void verifyWeightsChecksum(const std::filesystem::path& path, const std::string& expectedSha256)
{
    if (const std::string sha256 = computeWeightsSha256(path); sha256 != expectedSha256) {
        throw BackboneChecksumError(path, sha256, expectedSha256);
    }
}

std::string computeGitBlobHash(std::span<const std::byte> content)
{
    std::string object = "blob " + std::to_string(content.size()) + '\0';
    object.append(reinterpret_cast<const char*>(content.data()), content.size());
    return computeHexDigest(std::as_bytes(std::span(object)), EVP_sha1());
}

} // namespace houghlens::embedding
