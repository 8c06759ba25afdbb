#include "engine/backends/forest/detection/vote_caster.h"

#include "engine/backends/forest/detection/density_kernel.h"
#include "engine/core/parallel.h"

namespace houghlens {

VoteCaster::VoteCaster(const Forest& forest, double sigmaInPixels, std::uint32_t firstOccurrence)
    : m_forest(forest), m_firstOccurrence(firstOccurrence), m_window(sigmaInPixels)
{
    for (const Offset offset : forest.offsets) {
        m_maxOffset.x = std::max(m_maxOffset.x, std::abs(offset.x));
        m_maxOffset.y = std::max(m_maxOffset.y, std::abs(offset.y));
    }
    for (std::uint32_t index = 0; index < forest.leaves.size(); ++index) {
        const Leaf& leaf = forest.leaves[index];
        for (const Origin origin :
             std::span(forest.origins).subspan(leaf.firstOccurrence, leaf.occurrenceCount)) {
            m_leavesOfOrigin.resize(std::max<std::size_t>(m_leavesOfOrigin.size(), origin.code + 1));
            m_leavesOfOrigin[origin.code].push_back(index);
        }
    }
}

/// The leaves that may have a vote for a map other than the first.
std::vector<bool> VoteCaster::findRoutedLeaves(const VoteMapAssignment& assignment) const
{
    const std::vector<std::uint8_t>& maps = assignment.mapOfOrigin;
    const bool routeAll = 16 * (std::ssize(maps) - std::ranges::count(maps, 0)) > std::ssize(maps);
    std::vector<bool> leaves(m_forest.leaves.size(), routeAll);
    for (std::size_t code = 0; !routeAll && code < std::min(maps.size(), m_leavesOfOrigin.size()); ++code) {
        for (std::size_t i = 0; maps[code] != 0 && i < m_leavesOfOrigin[code].size(); ++i) {
            leaves[m_leavesOfOrigin[code][i]] = true;
        }
    }
    return leaves;
}

void VoteCaster::castStripe(std::span<const MatchBand> matches, const VoteMapAssignment& assignment,
                            const std::vector<bool>& isRouted, const Stripe& stripe) const
{
    const int reach = m_maxOffset.y + m_window.getReach();
    std::vector<LeafVotes> batch;
    const auto flushBatch = [&] {
        if (!batch.empty()) {
            castVotes(batch, stripe.stride, stripe.origin);
            batch.clear();
        }
    };
    for (const MatchBand& band : matches) {
        if (!band.hasRowsNear(stripe.firstRow + stripe.rowCount / 2, stripe.rowCount / 2 + reach)) {
            continue;
        }
        for (const MatchBand::Entry& patch : band.patches) {
            const int row = patch.centre.y - stripe.firstRow;
            if (row < -reach || row >= stripe.rowCount + reach) {
                continue;
            }
            const int centre = row * stripe.stride + patch.centre.x;
            for (const std::uint32_t index : band.getLeaves(patch)) {
                const Leaf& leaf = m_forest.leaves[index];
                if (!isRouted[index] &&
                    leaf.firstOccurrence + leaf.occurrenceCount + voteBlock <= m_forest.offsets.size()) {
                    batch.push_back({&m_forest.offsets[leaf.firstOccurrence].x, leaf.occurrenceCount, centre,
                                     m_forest.getVoteWeight(leaf)});
                    continue;
                }
                flushBatch(); // the order of the sums must not depend on the assignment
                m_forest.forEachOccurrence(leaf, [&](std::uint32_t occurrence, Offset offset, float weight) {
                    const std::ptrdiff_t map =
                        isRouted[index] ? assignment.mapOfOrigin[m_forest.origins[occurrence].code] : 0;
                    stripe.origin[map * stripe.mapSize + (centre - offset.y * stripe.stride - offset.x)] +=
                        weight;
                });
            }
            if (batch.size() >= 128) {
                flushBatch();
            }
        }
    }
    flushBatch();
}

std::vector<cv::Mat1f> VoteCaster::computeDensities(std::span<const MatchBand> matches, cv::Size cells,
                                                    const VoteMapAssignment& assignment) const
{
    // A last map takes the muted votes, so that no vote needs a check.
    const int reach = m_window.getReach();
    const Cell margin{std::max(m_maxOffset.x, reach), 2 * m_maxOffset.y + reach};
    const int width = static_cast<int>(cv::alignSize(cells.width, densityBlock));
    const int stride = width + 2 * margin.x;
    std::vector<Tap> taps;
    for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
            if (m_window(dx, dy) > 0) {
                taps.push_back({dy * stride + dx, m_window(dx, dy)});
            }
        }
    }
    std::vector<cv::Mat1f> result;
    std::generate_n(std::back_inserter(result), assignment.mapCount,
                    [&] { return cv::Mat1f(cells.height, width).colRange(0, cells.width); });

    // A tall level is split into stripes. The order of the sums in a cell does not depend on the split.
    constexpr int stripeRows = 320;
    const int stripeCount = (cells.height + stripeRows - 1) / stripeRows;
    const std::vector<bool> isRouted = findRoutedLeaves(assignment);
    parallelFor(stripeCount, [&](std::size_t index) {
        const auto getFirstRow = [&](std::size_t i) {
            return static_cast<int>(i * cells.height / stripeCount);
        };
        Stripe stripe{getFirstRow(index), getFirstRow(index + 1) - getFirstRow(index), stride};
        stripe.mapSize = std::ptrdiff_t{stripe.rowCount + 2 * margin.y} * stride;
        std::vector<float> votes(stripe.mapSize *
                                 (assignment.mapOfOrigin.empty() ? 1 : assignment.mapCount + 1));
        stripe.origin = &votes[margin.y * stride + margin.x];
        castStripe(matches, assignment, isRouted, stripe);
        for (std::ptrdiff_t map = 0; map < std::ssize(result); ++map) {
            for (int y = 0; y < stripe.rowCount; ++y) {
                computeDensityRow(stripe.origin + map * stripe.mapSize + std::ptrdiff_t{y} * stride, taps,
                                  width, result[map][stripe.firstRow + y]);
            }
        }
    });
    return result;
}

Vote VoteCaster::makeVote(Cell patch, std::uint32_t occurrence, float contribution) const
{
    const Offset offset = m_forest.offsets[occurrence];
    return {.patch = patch,
            .target = {static_cast<float>(patch.x - offset.x), static_cast<float>(patch.y - offset.y)},
            .occurrence = m_firstOccurrence + occurrence,
            .origin = m_forest.origins[occurrence],
            .contribution = contribution};
}

std::vector<Vote> VoteCaster::findSupportVotes(std::span<const MatchBand> matches,
                                               const VoteMapAssignment& assignment, const Peak& peak,
                                               const ParzenWindow& window) const
{
    const Cell range{m_maxOffset.x + window.getReach(), m_maxOffset.y + window.getReach()};
    const int radiusSquared = cvFloor(window.getRadius() * window.getRadius());
    std::vector<Vote> votes;
    for (const MatchBand& band : matches) {
        if (!band.hasRowsNear(peak.cell.y, range.y)) {
            continue;
        }
        for (const MatchBand::Entry& patch : band.patches) {
            const Cell fromPeak{patch.centre.x - peak.cell.x, patch.centre.y - peak.cell.y};
            if (std::abs(fromPeak.x) > range.x || std::abs(fromPeak.y) > range.y) {
                continue;
            }
            for (const std::uint32_t leaf : band.getLeaves(patch)) {
                m_forest.forEachOccurrence(
                    m_forest.leaves[leaf], [&](std::uint32_t occurrence, Offset offset, float weight) {
                        const int dx = fromPeak.x - offset.x;
                        const int dy = fromPeak.y - offset.y;
                        if (dx * dx + dy * dy <= radiusSquared &&
                            assignment.getMap(m_forest.origins[occurrence]) == peak.map) {
                            votes.push_back(makeVote(patch.centre, occurrence, weight * window(dx, dy)));
                        }
                    });
            }
        }
    }
    return votes;
}

std::vector<Vote> VoteCaster::listPatchVotes(Cell centre, std::span<const std::uint32_t> leaves,
                                             const VoteMapAssignment& assignment) const
{
    std::vector<Vote> votes;
    for (const std::uint32_t leaf : leaves) {
        m_forest.forEachOccurrence(
            m_forest.leaves[leaf], [&](std::uint32_t occurrence, Offset, float weight) {
                if (!assignment.isMuted(m_forest.origins[occurrence])) {
                    votes.push_back(makeVote(centre, occurrence, weight * m_window(0, 0)));
                }
            });
    }
    return votes;
}

} // namespace houghlens
