#pragma once

#include "engine/core/context.h"
#include "engine/nn/quantized_matrix.h"

#include <array>

namespace houghlens::embedding {

struct EntryMatch {
    std::uint32_t entry = 0;
    float similarity = -2; ///< Below -1 if the codebook has too few unmasked entries to fill this slot.

    bool isValid() const { return similarity > -2; }
};

/// A patch's nearest entries, the most similar first.
using PatchMatches = std::array<EntryMatch, 20>;

/// Spherical k-means, with a cluster for every few hundred rows of `halfKeys`.
cv::Mat1f computeCentroids(const cv::Mat& halfKeys);

/// Nearest-neighbour search with an inverted file: a patch is compared with the entries of its nearest
/// clusters. These depend on the centroids alone, and a similarity on its two keys alone, so masking entries
/// gives exactly the matches of a codebook without them.
class EntryMatcher {
public:
    /// `halfKeys` has a row per entry. There is at least one centroid.
    EntryMatcher(const cv::Mat& halfKeys, const cv::Mat1f& centroids);

    /// One result per row of `keys`. `mask` is 1 for each excluded entry.
    std::vector<PatchMatches> match(const cv::Mat1f& keys, std::span<const std::uint8_t> mask,
                                    const Context& context) const;

    /// Replaces the matches of the given rows of `keys`.
    void matchRows(std::vector<PatchMatches>& matches, std::span<const int> rows, const cv::Mat1f& keys,
                   std::span<const std::uint8_t> mask, const Context& context) const;

    /// Updates the matches of `keys` for a mask that excludes more entries than theirs did.
    void rematch(std::vector<PatchMatches>& matches, const cv::Mat1f& keys,
                 std::span<const std::uint8_t> mask, const Context& context) const;

private:
    struct Cluster {
        std::vector<int> entries;
        nn::QuantizedMatrix keys;
    };

    static void searchCluster(const Cluster& cluster, const cv::Mat1f& keys, std::span<const int> rows,
                              std::span<const std::uint8_t> mask, std::span<PatchMatches> matches);

    nn::QuantizedMatrix m_centroids;
    std::vector<Cluster> m_clusters;
};

} // namespace houghlens::embedding
