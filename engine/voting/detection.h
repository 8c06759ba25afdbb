#pragma once

#include "engine/voting/support.h"

#include <any>

namespace houghlens {

/// A hypothesis that non-maximum suppression removed.
struct SuppressedCandidate {
    Peak peak;
    Box box;
    double voteScore = 0;
    double secondStageScore = 0;
};

struct Detection {
    std::size_t classIndex = 0; ///< Into ExampleSet::classes.
    Box box;
    double score = 0; ///< The raw score, calibrated to a probability.

    /// The sum of its votes' contributions, without those that suppression or muting removed.
    double density = 0;
    /// The two terms of the raw score: a monotonic function of `density`, and what a second stage added.
    double voteScore = 0;
    double secondStageScore = 0;

    Support support;
    /// Those that it suppressed, and transitively those that they had suppressed.
    std::vector<SuppressedCandidate> suppressedCandidates;
    std::any backendData; ///< Private to the back end that created the detection.

    double getRawScore() const { return voteScore + secondStageScore; }
    SuppressedCandidate toCandidate() const { return {support.peak, box, voteScore, secondStageScore}; }

    void suppress(const Detection& other)
    {
        suppressedCandidates.push_back(other.toCandidate());
        suppressedCandidates.insert(suppressedCandidates.end(), other.suppressedCandidates.begin(),
                                    other.suppressedCandidates.end());
    }
};

} // namespace houghlens
