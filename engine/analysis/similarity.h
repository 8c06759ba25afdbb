#pragma once

#include "engine/detection/model.h"

// Support intersection (eq. 13). Occurrences belong to one codebook, so only detections of the same model can
// be compared.
namespace houghlens {

Signature computeSignature(const Support& support);

/// Eq. 13: the weighted share of the first support's occurrences that the second has too. It is not
/// symmetric.
double computeSupportIntersection(const Support& first, const Support& second, const Codebook& codebook);

/// Two patches that voted through the same occurrences.
struct Correspondence {
    Point inFirst; ///< In each detection's own image.
    Point inSecond;
    double weight = 0;
};

/// For each patch of the first support, the patch of the second with which it shares the largest
/// contribution. The strongest come first.
std::vector<Correspondence> findCorrespondences(const Support& first, const Support& second);

struct Neighbour {
    std::size_t index = 0;
    double intersection = 0;
};

/// An inverted index from occurrences to signatures.
class SimilarityIndex {
public:
    SimilarityIndex(std::shared_ptr<const Codebook> codebook, std::span<const Signature* const> signatures);

    /// The `count` highest non-zero values of eq. 13 with `query` as the second support. With it as the
    /// first, the largest supports would be the neighbours of every query.
    std::vector<Neighbour> findNearest(const Signature& query, std::size_t count) const;

private:
    std::shared_ptr<const Codebook> m_codebook;
    std::vector<double> m_signatureWeights;
    std::vector<std::uint32_t> m_postingOffsets; ///< For each occurrence, and one more.
    std::vector<std::uint32_t> m_postings;
};

} // namespace houghlens
