#pragma once

#include "engine/backends/forest/detection/matching.h"
#include "engine/backends/forest/detection/parzen_window.h"

namespace houghlens {

/// Routes the votes of each origin to a vote map.
struct VoteMapAssignment {
    /// The map for each Origin::code, or `mapCount` if it is muted. If empty, all votes go to map 0.
    std::vector<std::uint8_t> mapOfOrigin;
    std::size_t mapCount = 1;

    std::size_t getMap(Origin origin) const { return mapOfOrigin.empty() ? 0 : mapOfOrigin[origin.code]; }
    bool isMuted(Origin origin) const { return getMap(origin) == mapCount; }

    void mute(Origin origin, std::size_t originCount)
    {
        mapOfOrigin.resize(originCount);
        mapOfOrigin.at(origin.code) = mapCount;
    }
};

/// Casts the votes of matched patches, and reconstructs them for a hypothesis or a patch.
class VoteCaster {
public:
    /// `forest` must outlive the caster. Its occurrences are numbered from `firstOccurrence` in the votes.
    VoteCaster(const Forest& forest, double sigmaInPixels, std::uint32_t firstOccurrence = 0);

    const ParzenWindow& getWindow() const { return m_window; }

    /// Voting (eqs. 1 to 9) and the Parzen estimate, for each map of the assignment. The pyramid has already
    /// applied the ratio s_i / s_d, so a patch at x votes for x - d on its own level. A view's proportion in
    /// a leaf is its part of the foreground, which makes the weight of eq. 9 equal to that of eq. 4.
    std::vector<cv::Mat1f> computeDensities(std::span<const MatchBand> matches, cv::Size cells,
                                            const VoteMapAssignment& assignment = {}) const;

    /// Eq. 10: the votes on the peak's map with K(v - v_h) > 0.
    std::vector<Vote> findSupportVotes(std::span<const MatchBand> matches,
                                       const VoteMapAssignment& assignment, const Peak& peak,
                                       const ParzenWindow& window) const;

    /// The unmuted votes of one patch.
    std::vector<Vote> listPatchVotes(Cell centre, std::span<const std::uint32_t> leaves,
                                     const VoteMapAssignment& assignment) const;

private:
    /// The vote maps of some rows of a level, with a margin for the votes that leave them.
    struct Stripe {
        int firstRow;
        int rowCount;
        int stride;
        std::ptrdiff_t mapSize;
        float* origin; ///< The first map's first row and column.
    };

    Vote makeVote(Cell patch, std::uint32_t occurrence, float contribution) const;
    std::vector<bool> findRoutedLeaves(const VoteMapAssignment& assignment) const;
    void castStripe(std::span<const MatchBand> matches, const VoteMapAssignment& assignment,
                    const std::vector<bool>& isRouted, const Stripe& stripe) const;

    const Forest& m_forest;
    std::uint32_t m_firstOccurrence;
    ParzenWindow m_window;
    Cell m_maxOffset;
    std::vector<std::vector<std::uint32_t>> m_leavesOfOrigin;
};

} // namespace houghlens
