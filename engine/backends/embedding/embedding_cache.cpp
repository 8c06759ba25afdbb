#include "engine/backends/embedding/embedding_cache.h"

#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdlib>
#include <fstream>

namespace houghlens::embedding {
namespace {

/// An entry's file holds a 64-bit checksum and then the bytes. Temporary files append to this extension.
constexpr const char* cacheEntryExtension = ".embedding";

std::uint64_t computeEntryChecksum(const std::string& key, std::span<const std::uint8_t> bytes)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), XXH3_64bits(key.data(), key.size()));
}

/// The kernel's own timestamps are too coarse to order entries that are used within milliseconds.
void recordEntryUse(const std::filesystem::path& path)
{
    std::error_code ignored;
    std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), ignored);
}

/// Removes the least recently used files, including those of interrupted writes, down to `maxSize` bytes.
void evictCacheEntries(const std::filesystem::path& directory, std::uint64_t maxSize)
{
    std::vector<std::tuple<std::filesystem::file_time_type, std::filesystem::path, std::uint64_t>> files;
    std::uint64_t totalSize = 0;
    std::error_code error;
    for (std::filesystem::directory_iterator file(directory, error), end; file != end;
         file.increment(error)) {
        const std::uint64_t size = file->file_size(error);
        if (!error && file->path().extension().string().starts_with(cacheEntryExtension)) {
            files.emplace_back(file->last_write_time(error), file->path(), size);
            totalSize += size;
        }
    }
    std::ranges::sort(files);
    for (const auto& [time, path, size] : files) {
        if (totalSize <= maxSize) {
            break;
        }
        std::filesystem::remove(path, error);
        totalSize -= size;
    }
}

} // namespace

std::filesystem::path getUserCacheDirectory()
{
    const auto getAbsolutePath = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path(value != nullptr && value[0] == '/' ? value : "");
    };
    std::filesystem::path directory = getAbsolutePath("XDG_CACHE_HOME");
    const std::filesystem::path home = getAbsolutePath("HOME");
    return directory.empty() && !home.empty() ? home / ".cache" : directory;
}

std::filesystem::path getApplicationCacheDirectory(const std::string& name)
{
    const std::filesystem::path directory = getUserCacheDirectory();
    return directory.empty() ? directory : directory / "houghlens" / name;
}

std::string computeContentHash(std::span<const std::byte> bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    std::array<char, 33> digits{};
    std::snprintf(digits.data(), digits.size(), "%016" PRIx64 "%016" PRIx64, hash.high64, hash.low64);
    return digits.data();
}

std::optional<std::vector<std::uint8_t>> EmbeddingCache::loadEntry(const std::string& key,
                                                                   std::size_t size) const
{
    if (m_options.directory.empty()) {
        return std::nullopt;
    }
    const std::filesystem::path path = getEntryPath(key);
    std::ifstream file(path, std::ios::binary);
    std::uint64_t checksum = 0;
    if (!file.read(reinterpret_cast<char*>(&checksum), sizeof(checksum))) {
        return std::nullopt;
    }
    std::vector<std::uint8_t> bytes(size);
    if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size)) ||
        checksum != computeEntryChecksum(key, bytes)) {
        return std::nullopt;
    }
    recordEntryUse(path);
    return bytes;
}

void EmbeddingCache::storeEntry(const std::string& key, std::span<const std::uint8_t> bytes)
{
    const std::uint64_t checksum = computeEntryChecksum(key, bytes);
    const std::scoped_lock lock(m_writeMutex);
    if (m_options.directory.empty() || !reserveSpace(sizeof(checksum) + bytes.size())) {
        return;
    }
    const std::filesystem::path path = getEntryPath(key);
    std::string temporaryPath = path.string() + "-XXXXXX";
    const int descriptor = mkstemp(temporaryPath.data());
    if (descriptor < 0) {
        return;
    }
    // There is no fsync: the checksum detects an entry that a power failure left incomplete.
    const bool isWritten = write(descriptor, &checksum, sizeof(checksum)) == sizeof(checksum) &&
                           write(descriptor, bytes.data(), bytes.size()) == std::ssize(bytes);
    if (close(descriptor) == 0 && isWritten && std::rename(temporaryPath.c_str(), path.c_str()) == 0) {
        recordEntryUse(path);
    } else {
        unlink(temporaryPath.c_str());
    }
}

std::filesystem::path EmbeddingCache::getEntryPath(const std::string& key) const
{
    return m_options.directory / (computeContentHash(std::as_bytes(std::span(key))) + cacheEntryExtension);
}

bool EmbeddingCache::reserveSpace(std::uint64_t size)
{
    std::error_code error;
    std::filesystem::create_directories(m_options.directory, error);
    if (error || size > m_options.maxSize ||
        std::filesystem::space(m_options.directory, error).available < m_options.minAvailableSpace) {
        return false;
    }
    if (size > m_writeBudget) {
        m_writeBudget = std::max(size, m_options.maxSize / 16);
        evictCacheEntries(m_options.directory, m_options.maxSize - m_writeBudget);
    }
    m_writeBudget -= size;
    return true;
}

} // namespace houghlens::embedding
