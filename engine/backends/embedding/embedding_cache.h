#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace houghlens::embedding {

/// $XDG_CACHE_HOME, or else $HOME/.cache; empty if neither variable is an absolute path.
std::filesystem::path getUserCacheDirectory();

/// houghlens/`name` in the user's cache directory; empty if there is none.
std::filesystem::path getApplicationCacheDirectory(const std::string& name);

/// The 128-bit XXH3 hash, as 32 hexadecimal digits.
std::string computeContentHash(std::span<const std::byte> bytes);

struct EmbeddingCacheOptions {
    /// An empty path disables the cache.
    std::filesystem::path directory = getApplicationCacheDirectory("embeddings");
    /// In bytes. Each additional process that writes at the same time can exceed it by a sixteenth.
    std::uint64_t maxSize = std::uint64_t{4} << 30U;
    /// Nothing is stored while the file system has fewer bytes available, which leaves room for the user's
    /// files.
    std::uint64_t minAvailableSpace = std::uint64_t{1} << 29U;
};

/// A directory of checksummed entries with least-recently-used eviction. Threads and processes may share it.
/// An I/O failure or a damaged entry is a cache miss, never an error.
class EmbeddingCache {
public:
    explicit EmbeddingCache(EmbeddingCacheOptions options) : m_options(std::move(options)) {}

    /// Returns the entry if it is intact and has `size` bytes.
    std::optional<std::vector<std::uint8_t>> loadEntry(const std::string& key, std::size_t size) const;

    void storeEntry(const std::string& key, std::span<const std::uint8_t> bytes);

private:
    std::filesystem::path getEntryPath(const std::string& key) const;

    /// Evicts entries as needed. Returns false if `size` more bytes must not be written.
    bool reserveSpace(std::uint64_t size);

    EmbeddingCacheOptions m_options;
    std::mutex m_writeMutex;
    std::uint64_t m_writeBudget = 0; ///< The bytes that may be written before the directory is scanned again.
};

} // namespace houghlens::embedding
