#include "engine/backends/forest/detection/matching.h"

#include "engine/core/parallel.h"

#include <array>
#include <cstring>

namespace houghlens {
namespace {

// Channels are copied into tiles of a fixed width, so that a node's cells are constant byte
// offsets, whatever the size of the image.
constexpr int tileWidth = Channels::rowSlack;
constexpr int tileColumns = tileWidth - patchSize + 1;
constexpr int tileRowBytes = tileWidth * channelCount;
constexpr int bandRows = 64;
constexpr unsigned childShift = 9;

std::uint16_t getTileOffset(int cell, int channel)
{
    return static_cast<std::uint16_t>(cell / patchSize * tileRowBytes + channel * tileWidth +
                                      cell % patchSize);
}

} // namespace

Matcher::Matcher(const Forest& forest, const DetectOptions& options) : m_options(options)
{
    for (const std::vector<Node>& nodes : forest.trees) {
        Tree& tree = m_trees.emplace_back();
        for (std::uint32_t index = 0; index < nodes.size(); ++index) {
            const Node& node = nodes[index];
            const Split& split = node.split;
            if (node.isLeaf()) {
                const Leaf& leaf = forest.leaves[node.next];
                tree.steps.push_back({0, 0, index << childShift});
                tree.leafOfNode.push_back(leaf.occurrenceCount > 0 && leaf.foreground >= options.minForeground
                                              ? node.next
                                              : noLeaf);
            } else {
                tree.steps.push_back({getTileOffset(split.first, split.channel),
                                      getTileOffset(split.second, split.channel),
                                      ((node.next + 1) << childShift) - split.threshold - 1});
                tree.leafOfNode.push_back(noLeaf);
            }
        }
    }
}

std::vector<MatchBand> Matcher::match(const Level& level, const Context& context) const
{
    const int bandCount = (level.cells.height + bandRows - 1) / bandRows;
    std::vector<MatchBand> bands(bandCount);
    parallelFor(bands.size(), [&](std::size_t index) {
        context.throwIfStopped();
        const auto rowOfBand = [&](std::size_t i) {
            return static_cast<int>(i * level.cells.height / bands.size());
        };
        MatchBand& band = bands[index];
        band.firstRow = rowOfBand(index);
        band.rowCount = rowOfBand(index + 1) - band.firstRow;
        const Channels channels(level, band.firstRow, band.rowCount);
        cv::Mat1b tile(band.rowCount + patchSize - 1, tileRowBytes);
        for (int x = 0; x < level.cells.width; x += tileColumns) {
            matchTile(channels, x, tile, band);
        }
        band.patches.shrink_to_fit();
        band.leaves.shrink_to_fit();
    });
    return bands;
}

void Matcher::matchTile(const Channels& channels, int fromX, cv::Mat1b& tile, MatchBand& band) const
{
    for (int row = 0; row < tile.rows; ++row) {
        for (int channel = 0; channel < channelCount; ++channel) {
            std::memcpy(tile.ptr(row, channel * tileWidth),
                        channels.getPatchRow({fromX, band.firstRow}, channel, row), tileWidth);
        }
    }
    std::vector<Cell> centres =
        channels.listCentres(fromX, fromX + tileColumns, m_options.edgesOnly, m_options.halfOfPatches);
    std::vector<std::uint32_t> starts(centres.size());
    std::ranges::transform(centres, starts.begin(), [&](Cell centre) {
        return (centre.y - band.firstRow) * tileRowBytes + centre.x - fromX;
    });

    // A row for each tree, a column for each patch.
    const std::size_t stride = centres.size();
    std::vector<std::uint32_t> reached(m_trees.size() * stride);
    for (std::size_t tree = 0; tree < m_trees.size(); ++tree) {
        if (tree > 0 && std::cmp_equal(tree, m_options.gateTrees)) {
            std::size_t kept = 0;
            for (std::size_t patch = 0; patch < stride; ++patch) {
                std::uint32_t all = noLeaf;
                for (std::size_t row = 0; row < tree * stride; row += stride) {
                    all &= reached[row + kept] = reached[row + patch];
                }
                centres[kept] = centres[patch];
                starts[kept] = starts[patch];
                kept += all == noLeaf ? 0 : 1;
            }
            starts.resize(kept);
        }
        descend(m_trees[tree], tile.data, starts, reached.data() + tree * stride);
    }

    auto count = static_cast<std::uint32_t>(band.leaves.size());
    band.leaves.resize(count + reached.size());
    for (std::size_t patch = 0; patch < starts.size(); ++patch) {
        const std::uint32_t first = count;
        for (std::size_t at = patch; at < reached.size(); at += stride) {
            band.leaves[count] = reached[at];
            count += reached[at] == noLeaf ? 0 : 1;
        }
        if (count > first) {
            band.patches.push_back({centres[patch], first, count - first});
        }
    }
    band.leaves.resize(count);
}

// One descent is a chain of dependent loads. Advancing many patches in step, with no branch on the
// data, lets the processor overlap their chains. Vector gathers are no faster.
void Matcher::descend(const Tree& tree, const std::uint8_t* tile, std::span<const std::uint32_t> starts,
                      std::uint32_t* leaves)
{
    // Few patches arrive early, and one that has stays on its leaf, so they are sorted out only now and then.
    constexpr int firstSteps = 12;
    constexpr int laterSteps = 4;
    struct DescentState {
        const std::uint8_t* values;
        std::uint32_t node;
        std::uint32_t patch;
    };
    std::array<DescentState, 384> states; // NOLINT(cppcoreguidelines-pro-type-member-init)
    const Step* steps = tree.steps.data();
    for (std::size_t from = 0; from < starts.size(); from += states.size()) {
        std::size_t count = std::min(states.size(), starts.size() - from);
        for (std::size_t i = 0; i < count; ++i) {
            states[i] = {tile + starts[from + i], 0, static_cast<std::uint32_t>(from + i)};
        }
        for (int stepCount = firstSteps; count > 0; stepCount = laterSteps) {
            for (int step = 0; step < stepCount; ++step) {
#pragma GCC unroll 4
                for (DescentState& state : std::span(states).first(count)) {
                    const Step& at = steps[state.node];
                    state.node = (at.packed + state.values[at.first] - state.values[at.second]) >> childShift;
                }
            }
            std::size_t kept = 0;
            for (const DescentState state : std::span(states).first(count)) {
                leaves[state.patch] = tree.leafOfNode[state.node];
                states[kept] = state;
                kept += steps[state.node].first == steps[state.node].second ? 0 : 1;
            }
            count = kept;
        }
    }
}

} // namespace houghlens
