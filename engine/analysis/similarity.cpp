#include "engine/analysis/similarity.h"

#include <map>
#include <numeric>

namespace houghlens {

Signature computeSignature(const Support& support)
{
    Signature signature(support.votes.size());
    std::ranges::transform(support.votes, signature.begin(), &Vote::occurrence);
    std::ranges::sort(signature);
    signature.erase(std::unique(signature.begin(), signature.end()), signature.end());
    signature.shrink_to_fit();
    return signature;
}

double computeSupportIntersection(const Support& first, const Support& second, const Codebook& codebook)
{
    const std::span<const float> weights = codebook.getOccurrenceWeights();
    const Signature secondSignature = computeSignature(second);
    double shared = 0;
    double total = 0;
    for (const std::uint32_t occurrence : computeSignature(first)) {
        total += weights[occurrence];
        shared += std::ranges::binary_search(secondSignature, occurrence) ? weights[occurrence] : 0;
    }
    return total > 0 ? shared / total : 0;
}

std::vector<Correspondence> findCorrespondences(const Support& first, const Support& second)
{
    std::vector<Vote> secondVotes = second.votes;
    std::ranges::stable_sort(secondVotes, {}, &Vote::occurrence);
    std::vector<Correspondence> result;
    for (auto vote = first.votes.begin(); vote != first.votes.end();) {
        const Cell patch = vote->patch;
        std::map<Cell, double> shared;
        for (; vote != first.votes.end() && vote->patch == patch; ++vote) {
            for (const Vote& other :
                 std::ranges::equal_range(secondVotes, vote->occurrence, {}, &Vote::occurrence)) {
                shared[other.patch] += vote->contribution;
            }
        }
        if (!shared.empty()) {
            const auto [cell, weight] =
                *std::ranges::max_element(shared, {}, [](const auto& entry) { return entry.second; });
            result.push_back({first.grid.mapToImage(patch), second.grid.mapToImage(cell), weight});
        }
    }
    std::ranges::stable_sort(result, std::greater(), &Correspondence::weight);
    return result;
}

SimilarityIndex::SimilarityIndex(std::shared_ptr<const Codebook> codebook,
                                 std::span<const Signature* const> signatures)
    : m_codebook(std::move(codebook)), m_signatureWeights(signatures.size()),
      m_postingOffsets(m_codebook->getOccurrenceWeights().size() + 1)
{
    const std::span<const float> weights = m_codebook->getOccurrenceWeights();
    for (const Signature* signature : signatures) {
        for (const std::uint32_t occurrence : *signature) {
            ++m_postingOffsets[occurrence];
        }
    }
    // Each posting list is filled from its end, which leaves its offset at its start.
    std::partial_sum(m_postingOffsets.begin(), m_postingOffsets.end(), m_postingOffsets.begin());
    m_postings.resize(m_postingOffsets.back());
    for (std::uint32_t index = 0; index < signatures.size(); ++index) {
        for (const std::uint32_t occurrence : *signatures[index]) {
            m_signatureWeights[index] += weights[occurrence];
            m_postings[--m_postingOffsets[occurrence]] = index;
        }
    }
}

std::vector<Neighbour> SimilarityIndex::findNearest(const Signature& query, std::size_t count) const
{
    const std::span<const float> weights = m_codebook->getOccurrenceWeights();
    std::vector<double> shared(m_signatureWeights.size());
    for (const std::uint32_t occurrence : query) {
        const double weight = weights[occurrence];
        for (std::uint32_t posting = m_postingOffsets[occurrence]; posting < m_postingOffsets[occurrence + 1];
             ++posting) {
            shared[m_postings[posting]] += weight;
        }
    }
    std::vector<Neighbour> neighbours;
    for (std::size_t index = 0; index < m_signatureWeights.size(); ++index) {
        if (shared[index] > 0) {
            neighbours.push_back({index, shared[index] / m_signatureWeights[index]});
        }
    }
    count = std::min(count, neighbours.size());
    std::ranges::partial_sort(
        neighbours, neighbours.begin() + static_cast<std::ptrdiff_t>(count), {},
        [](const Neighbour& neighbour) { return std::pair(-neighbour.intersection, neighbour.index); });
    neighbours.resize(count);
    return neighbours;
}

} // namespace houghlens
