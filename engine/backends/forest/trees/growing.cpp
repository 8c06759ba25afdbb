#include "engine/backends/forest/trees/growing.h"

#include "engine/backends/forest/trees/split_kernel.h"
#include "engine/core/parallel.h"
#include "engine/core/random.h"

#include <numeric>

namespace houghlens {
namespace {

/// Under this share of background, a node only sharpens its offsets (Gall and Lempitsky, CVPR 2009).
constexpr double pureBackgroundShare = 0.05;

struct Sample {
    const Patch* patch = nullptr;
    Origin origin;
};

std::vector<Sample> flattenBatches(const std::vector<Patches>& batches, ExampleId firstExample)
{
    std::vector<Sample> samples;
    for (std::uint32_t batch = 0; batch < batches.size(); ++batch) {
        for (const Patch& patch : batches[batch]) {
            samples.push_back({&patch, Origin(firstExample + batch, patch.flipped)});
        }
    }
    return samples;
}

/// Moves the samples that go left to the front, in their order, and returns how many they are.
std::size_t partitionSamples(std::span<Sample> samples, const Split& split, std::vector<Sample>& scratch)
{
    // Without branches, the reads of many patches are in flight together.
    scratch.resize(std::max(scratch.size(), samples.size()));
    std::vector<std::uint8_t> goesRight(samples.size());
    std::ranges::transform(samples, goesRight.begin(),
                           [&](Sample sample) { return split.isRightBranch(*sample.patch); });
    std::size_t left = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        scratch[i - left] = samples[left] = samples[i];
        left += 1 - goesRight[i];
    }
    std::copy_n(scratch.begin(), samples.size() - left, samples.subspan(left).begin());
    return left;
}

/// Grows a forest of one tree.
class TreeGrower {
public:
    TreeGrower(const TrainingPatches& patches, const GrowOptions& options, std::uint64_t seed,
               std::size_t tree, const Context& context)
        : m_options(options), m_context(context), m_seed(seed), m_tree(tree),
          m_positives(flattenBatches(patches.positives, patches.firstExample)),
          m_negatives(flattenBatches(patches.background, 0)),
          m_balance(static_cast<double>(m_positives.size()) / static_cast<double>(m_negatives.size()))
    {
    }

    Forest grow()
    {
        m_result.trees = {{Node()}};
        growNode(0, 0, m_positives, m_negatives);
        return std::move(m_result);
    }

private:
    void growNode(std::size_t node, int depth, std::span<Sample> positives, std::span<Sample> negatives)
    {
        m_context.throwIfStopped();
        std::vector<Node>& nodes = m_result.trees.front();
        const bool canSplit =
            depth < m_options.maxDepth && !positives.empty() &&
            std::cmp_greater_equal(positives.size() + negatives.size(), m_options.leafPatches);
        const std::optional<Split> split =
            canSplit ? chooseSplit(node, depth, positives, negatives) : std::nullopt;
        if (!split) {
            nodes[node].next = addLeaf(positives, negatives.size());
            return;
        }
        const std::size_t left = nodes.size();
        nodes[node] = {*split, static_cast<std::uint32_t>(left)};
        nodes.resize(left + 2);
        const std::size_t leftPositives = partitionSamples(positives, *split, m_scratch);
        const std::size_t leftNegatives = partitionSamples(negatives, *split, m_scratch);
        growNode(left, depth + 1, positives.first(leftPositives), negatives.first(leftNegatives));
        growNode(left + 1, depth + 1, positives.subspan(leftPositives), negatives.subspan(leftNegatives));
    }

    std::optional<Split> chooseSplit(std::size_t node, int depth, std::span<Sample> positives,
                                     std::span<Sample> negatives)
    {
        Random random{m_seed, m_tree, node};
        const auto positiveCount = static_cast<double>(positives.size());
        const auto negativeCount = static_cast<double>(negatives.size());
        const bool sharpenOffsets = negativeCount < pureBackgroundShare * (positiveCount + negativeCount) ||
                                    depth + 2 >= m_options.maxDepth || random.drawBernoulli(0.5);
        const bool byOffsets = negatives.empty() || (sharpenOffsets && positives.size() > 1);

        std::vector<const Patch*> patches;
        const auto draw = [&](std::span<Sample> from) {
            const std::span<Sample> chosen = random.sampleInPlace(from, maxSplitSample);
            std::ranges::transform(chosen, std::back_inserter(patches), &Sample::patch);
            return chosen.size();
        };
        const std::size_t drawnPositives = draw(positives);
        const std::size_t drawnNegatives = byOffsets ? 0 : draw(negatives);
        SplitSample sample{std::span(patches).first(drawnPositives),
                           std::span(patches).subspan(drawnPositives)};
        if (!byOffsets) {
            sample.negativeWeight =
                static_cast<float>(m_balance * negativeCount / static_cast<double>(drawnNegatives) *
                                   static_cast<double>(drawnPositives) / positiveCount);
        }

        std::vector<Proposal> proposals((m_options.tests + channelCount - 1) / channelCount);
        for (Proposal& proposal : proposals) {
            const std::size_t first = random.drawIndex(patchCells);
            const std::size_t second = (first + 1 + random.drawIndex(patchCells - 1)) % patchCells;
            proposal = {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(second),
                        patches[random.drawIndex(patches.size())]};
        }
        return findBestSplit(sample, proposals,
                             byOffsets               ? Criterion::OffsetSpread
                             : m_options.usesEntropy ? Criterion::Entropy
                                                     : Criterion::Gini);
    }

    std::uint32_t addLeaf(std::span<const Sample> positives, std::size_t negativeCount)
    {
        const auto count = static_cast<double>(positives.size());
        const double foreground =
            positives.empty() ? 0 : count / (count + m_balance * static_cast<double>(negativeCount));
        m_result.leaves.push_back({static_cast<float>(foreground),
                                   static_cast<std::uint32_t>(m_result.offsets.size()),
                                   static_cast<std::uint32_t>(positives.size())});
        for (const Sample& sample : positives) {
            m_result.offsets.push_back(sample.patch->offset);
            m_result.origins.push_back(sample.origin);
        }
        return static_cast<std::uint32_t>(m_result.leaves.size() - 1);
    }

    const GrowOptions& m_options;
    const Context& m_context;
    std::uint64_t m_seed;
    std::size_t m_tree;
    std::vector<Sample> m_positives;
    std::vector<Sample> m_negatives;
    double m_balance; ///< The weight of a negative that makes both kinds weigh the same overall.
    std::vector<Sample> m_scratch;
    Forest m_result;
};

void appendTree(Forest& forest, Forest single)
{
    for (Node& node : single.trees.front()) {
        node.next += node.isLeaf() ? forest.leaves.size() : 0;
    }
    forest.trees.push_back(std::move(single.trees.front()));
    for (Leaf leaf : single.leaves) {
        leaf.firstOccurrence += forest.offsets.size();
        forest.leaves.push_back(leaf);
    }
    forest.offsets.insert(forest.offsets.end(), single.offsets.begin(), single.offsets.end());
    forest.origins.insert(forest.origins.end(), single.origins.begin(), single.origins.end());
}

} // namespace

Forest growForest(const TrainingPatches& patches, const GrowOptions& options, std::uint64_t seed,
                  const Context& context)
{
    std::vector<Forest> singles(options.trees);
    parallelFor(singles.size(), [&](std::size_t tree) {
        singles[tree] = TreeGrower(patches, options, seed, tree, context).grow();
        context.reportStep(singles.size());
    });
    Forest forest;
    for (Forest& single : singles) {
        appendTree(forest, std::move(single));
    }
    return forest;
}

} // namespace houghlens
