#pragma once

#include <filesystem>
#include <string>

namespace houghlens::embedding {

/// How a model names its backbone. Only `sha256` is set for a backbone that came from a local directory.
struct BackboneId {
    std::string repository; ///< On the Hugging Face Hub, as "owner/name".
    std::string revision;   ///< A commit hash.
    std::string sha256;     ///< Of the weights file, in lowercase hexadecimal.

    bool operator==(const BackboneId&) const = default;
};

struct BackboneLocation {
    std::filesystem::path directory;
    std::string sha256; ///< Of the weights file, in lowercase hexadecimal.
};

inline BackboneId getDefaultBackboneId()
{
    return {.repository = "facebook/dinov2-small",
            .revision = "ed25f3a31f01632728cabb09d1542f84ab7b0056",
            .sha256 = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"};
}

/// The identity of weights that were found in a local directory.
inline BackboneId identifyBackbone(const std::string& sha256)
{
    return sha256 == getDefaultBackboneId().sha256 ? getDefaultBackboneId() : BackboneId{.sha256 = sha256};
}

} // namespace houghlens::embedding
