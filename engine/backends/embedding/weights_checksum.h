#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace houghlens::embedding {

/// In lowercase hexadecimal. Hashing takes as long as a detection on a cached image, so the result is kept in
/// the user's cache directory until the file's status changes. Throws BackboneError if the file is
/// unreadable.
std::string computeWeightsSha256(const std::filesystem::path& path);

/// Throws BackboneChecksumError unless the file has that SHA-256.
void verifyWeightsChecksum(const std::filesystem::path& path, const std::string& expectedSha256);

/// The output of `git hash-object`.
std::string computeGitBlobHash(std::span<const std::byte> content);

} // namespace houghlens::embedding
