#include "engine/backends/embedding/entry_matcher.h"

#include "engine/backends/embedding/box_score_kernel.h"
#include "engine/backends/embedding/projection.h"
#include "engine/core/random.h"
#include "engine/nn/row_blocks.h"

#include <numeric>

namespace houghlens::embedding {
namespace {

/// Of equal similarities, the earlier match stays ahead.
void insertMatch(PatchMatches& matches, EntryMatch match)
{
    std::size_t slot = matches.size() - 1;
    for (; slot > 0 && matches[slot - 1].similarity < match.similarity; --slot) {
        matches[slot] = matches[slot - 1];
    }
    matches[slot] = match;
}

cv::Mat1f convertToFloat(const cv::Mat& halfKeys)
{
    cv::Mat1f keys;
    halfKeys.convertTo(keys, CV_32F);
    return keys;
}

/// For each centroid, the rows of `halfKeys` that are nearest to it.
std::vector<std::vector<int>> assignToCentroids(const cv::Mat& halfKeys, const nn::QuantizedMatrix& centroids)
{
    std::vector<std::size_t> nearest(halfKeys.rows);
    nn::forEachRowBlock(halfKeys.rows, 144, {}, [&](cv::Range rows) {
        const cv::Mat1f similarities =
            nn::multiplyQuantized(convertToFloat(halfKeys.rowRange(rows)), centroids);
        for (int row = 0; row < similarities.rows; ++row) {
            const float* values = similarities[row];
            nearest[rows.start + row] = std::max_element(values, values + similarities.cols) - values;
        }
    });
    std::vector<std::vector<int>> clusters(centroids.outputCount);
    for (int row = 0; row < halfKeys.rows; ++row) {
        clusters[nearest[row]].push_back(row);
    }
    return clusters;
}

} // namespace

cv::Mat1f computeCentroids(const cv::Mat& halfKeys)
{
    constexpr int keysPerCluster = 192;
    constexpr int iterationCount = 4;
    std::vector<int> rows(halfKeys.rows);
    std::iota(rows.begin(), rows.end(), 0);
    cv::Mat1f centroids = convertToFloat(nn::gatherRows(
        halfKeys, Random{0}.sampleInPlace(std::span(rows), cv::divUp(rows.size(), keysPerCluster))));
    for (int iteration = 0; iteration < iterationCount; ++iteration) {
        const auto clusters = assignToCentroids(halfKeys, nn::quantizeMatrix(centroids));
        parallelFor(clusters.size(), [&](std::size_t i) {
            if (!clusters[i].empty()) {
                cv::reduce(convertToFloat(nn::gatherRows(halfKeys, clusters[i])),
                           centroids.row(static_cast<int>(i)), 0, cv::REDUCE_SUM);
            }
        });
        normalizeRows(centroids);
    }
    return centroids;
}

EntryMatcher::EntryMatcher(const cv::Mat& halfKeys, const cv::Mat1f& centroids)
    : m_centroids(nn::quantizeMatrix(centroids)), m_clusters(centroids.rows)
{
    std::vector<std::vector<int>> entries = assignToCentroids(halfKeys, m_centroids);
    parallelFor(m_clusters.size(), [&](std::size_t i) {
        if (!entries[i].empty()) {
            m_clusters[i].keys = nn::quantizeMatrix(convertToFloat(nn::gatherRows(halfKeys, entries[i])));
            m_clusters[i].entries = std::move(entries[i]);
        }
    });
}

void EntryMatcher::searchCluster(const Cluster& cluster, const cv::Mat1f& keys, std::span<const int> rows,
                                 std::span<const std::uint8_t> mask, std::span<PatchMatches> matches)
{
    constexpr std::size_t rowsPerProduct = 48;
    for (std::size_t first = 0; first < rows.size() && !cluster.entries.empty(); first += rowsPerProduct) {
        const auto block = rows.subspan(first, std::min(rowsPerProduct, rows.size() - first));
        const cv::Mat1f similarities = nn::multiplyQuantized(nn::gatherRows(keys, block), cluster.keys);
        for (int row = 0; row < similarities.rows; ++row) {
            PatchMatches& best = matches[block[row]];
            const std::span<const float> values(similarities[row], similarities.cols);
            for (std::size_t i = findFirstAbove(values, 0, best.back().similarity); i < values.size();
                 i = findFirstAbove(values, i + 1, best.back().similarity)) {
                if (mask[cluster.entries[i]] == 0) {
                    insertMatch(best, {static_cast<std::uint32_t>(cluster.entries[i]), values[i]});
                }
            }
        }
    }
}

std::vector<PatchMatches> EntryMatcher::match(const cv::Mat1f& keys, std::span<const std::uint8_t> mask,
                                              const Context& context) const
{
    constexpr std::size_t maxProbeCount = 10;
    const std::size_t probeCount = std::min(maxProbeCount, m_clusters.size());
    std::vector<PatchMatches> matches(keys.rows);
    nn::forEachRowBlock(keys.rows, 768, context, [&](cv::Range rows) {
        const cv::Mat1f similarities = nn::multiplyQuantized(keys.rowRange(rows), m_centroids);
        // Searching the nearest cluster first leaves few insertions for the others.
        std::array<std::vector<std::vector<int>>, 2> rowsByPass;
        rowsByPass.fill(std::vector<std::vector<int>>(m_clusters.size()));
        for (int row = 0; row < similarities.rows; ++row) {
            PatchMatches nearest;
            const std::span<const float> values(similarities[row], similarities.cols);
            for (std::size_t i = 0; i < values.size();
                 i = findFirstAbove(values, i + 1, nearest[probeCount - 1].similarity)) {
                insertMatch(nearest, {static_cast<std::uint32_t>(i), values[i]});
            }
            for (std::size_t rank = 0; rank < probeCount; ++rank) {
                rowsByPass.at(rank == 0 ? 0 : 1)[nearest[rank].entry].push_back(rows.start + row);
            }
        }
        for (const std::vector<std::vector<int>>& rowsByCluster : rowsByPass) {
            for (std::size_t i = 0; i < m_clusters.size(); ++i) {
                searchCluster(m_clusters[i], keys, rowsByCluster[i], mask, matches);
            }
        }
    });
    return matches;
}

void EntryMatcher::matchRows(std::vector<PatchMatches>& matches, std::span<const int> rows,
                             const cv::Mat1f& keys, std::span<const std::uint8_t> mask,
                             const Context& context) const
{
    const std::vector<PatchMatches> selected = match(nn::gatherRows(keys, rows), mask, context);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        matches[rows[i]] = selected[i];
    }
}

void EntryMatcher::rematch(std::vector<PatchMatches>& matches, const cv::Mat1f& keys,
                           std::span<const std::uint8_t> mask, const Context& context) const
{
    std::vector<int> staleRows;
    for (int row = 0; row < keys.rows; ++row) {
        if (std::ranges::any_of(
                matches[row], [&](EntryMatch entry) { return entry.isValid() && mask[entry.entry] != 0; })) {
            staleRows.push_back(row);
        }
    }
    matchRows(matches, staleRows, keys, mask, context);
}

} // namespace houghlens::embedding
