#include "engine/backends/forest/detection/matching.h"
#include "engine/backends/forest/trees/growing.h"
#include "engine/backends/forest/trees/sampling.h"
#include "engine/backends/forest/trees/split_kernel.h"
#include "engine/core/parallel.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

namespace houghlens {

class ForestTest : public QObject {
    Q_OBJECT

    static TrainingPatches makeTrainingPatches()
    {
        TrainingPatches patches;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const YccPyramid pyramid(makeRandomTexture({160, 100}, seed));
            const PatchSampler sampler(pyramid, {40, 80, 40}, true);
            patches.positives.push_back(sampler.sampleBox({20, 20, 100, 60}, 100, {seed}));
            patches.background.push_back(sampler.sampleBackground({}, 50, {seed}));
        }
        return patches;
    }

    static const Leaf& findLeaf(const Forest& forest, std::size_t tree, const Patch& patch)
    {
        const Node* node = forest.trees[tree].data();
        while (!node->isLeaf()) {
            node = &forest.trees[tree][node->next + (node->split.isRightBranch(patch) ? 1 : 0)];
        }
        return forest.leaves[node->next];
    }

    /// Only cell 1 of channels 3 and 7 is not zero.
    static Patch makePatch(std::uint8_t third, std::uint8_t seventh, std::int8_t offset)
    {
        Patch patch{};
        patch.values[channelCount + 3] = third;
        patch.values[channelCount + 7] = seventh;
        patch.offset = {offset, 0};
        return patch;
    }

private Q_SLOTS:
    void eachCriterionSelectsItsOwnTest()
    {
        // Channel 3 tells positives from negatives, and channel 7 tells the offsets apart.
        const Patches patches = {makePatch(90, 10, -9), makePatch(90, 10, -8), makePatch(90, 60, 8),
                                 makePatch(90, 60, 9),  makePatch(20, 10, 0),  makePatch(20, 60, 0)};
        std::vector<const Patch*> pointers;
        std::ranges::transform(patches, std::back_inserter(pointers),
                               [](const Patch& patch) { return &patch; });
        const SplitSample sample{std::span(pointers).first(4), std::span(pointers).last(2), 2};
        const std::array proposals = {Proposal{5, 6, pointers[4]}, Proposal{1, 0, pointers[4]}};
        forEachInstructionSet([&](bool) {
            QVERIFY((findBestSplit(sample, proposals, Criterion::Gini) == Split{3, 1, 0, 20}));
            QVERIFY((findBestSplit(sample, proposals, Criterion::OffsetSpread) == Split{7, 1, 0, 10}));
            QVERIFY(!findBestSplit(sample, std::span(proposals).first(1), Criterion::Gini));
        });
    }

    void foregroundIsCorrectedForTheOverallRatio()
    {
        // 30 positives and 10 negatives that no test can part weigh the same.
        const Forest forest =
            growForest({{Patches(30, makePatch(1, 1, 2))}, {Patches(10, makePatch(1, 1, 0))}}, {1}, 1);
        QCOMPARE(forest.leaves.size(), 1U);
        QCOMPARE(forest.leaves[0].foreground, 0.5F);
        QCOMPARE(forest.getVoteWeight(forest.leaves[0]), 0.5F / 30);
    }

    void everyPatchIsStoredInItsLeaf()
    {
        const TrainingPatches patches = makeTrainingPatches();
        const Forest forest = growForest(patches, {2}, 1);
        QCOMPARE(forest.offsets.size(), 2U * 600);
        for (std::uint32_t example = 0; example < patches.positives.size(); ++example) {
            for (const Patch& patch : patches.positives[example]) {
                const Leaf& leaf = findLeaf(forest, 1, patch);
                int stored = 0;
                for (std::uint32_t i = leaf.firstOccurrence; i < leaf.firstOccurrence + leaf.occurrenceCount;
                     ++i) {
                    stored += forest.offsets[i] == patch.offset && forest.origins[i].getExample() == example
                                  ? 1
                                  : 0;
                }
                QCOMPARE(stored, 1);
                QVERIFY(leaf.occurrenceCount < 20);
            }
        }
    }

    void depthIsBounded() { QCOMPARE(growForest(makeTrainingPatches(), {1, 2}, 1).leaves.size(), 4U); }

    void forestIsIndependentOfThreadsAndInstructionSet()
    {
        const TrainingPatches patches = makeTrainingPatches();
        const Forest forest = growForest(patches, {3}, 7);
        QVERIFY(growForest(patches, {3}, 8) != forest);
        forEachInstructionSet(
            [&](bool) { runWithThreads(3, [&] { QVERIFY(growForest(patches, {3}, 7) == forest); }); });
    }

    void matcherEqualsScalarDescent()
    {
        const Forest forest = growForest(makeTrainingPatches(), {3}, 1);
        const YccPyramid pyramid(makeRandomTexture({300, 160}, 9));
        const Patches all =
            PatchSampler(pyramid, {160, 300, 160}, false).sampleBox(pyramid.getBounds(), 100000, {1});
        std::map<std::pair<int, int>, std::vector<std::uint32_t>> matched;
        for (const MatchBand& band :
             Matcher(forest, {.edgesOnly = false}).match(pyramid.resampleLevel(1, pyramid.getBounds()))) {
            for (const MatchBand::Entry& patch : band.patches) {
                matched[{patch.centre.x - 75, patch.centre.y - 40}] = {band.getLeaves(patch).begin(),
                                                                       band.getLeaves(patch).end()};
            }
        }
        QVERIFY(all.size() > 10000);
        for (const Patch& patch : all) {
            std::vector<std::uint32_t> expected;
            for (std::size_t tree = 0; tree < 3; ++tree) {
                if (const Leaf& leaf = findLeaf(forest, tree, patch); leaf.foreground >= 0.5) {
                    expected.push_back(&leaf - forest.leaves.data());
                }
            }
            QVERIFY((matched[{patch.offset.x, patch.offset.y}] == expected));
        }
    }

    void gatingAndSubsamplingOnlyDropPatches()
    {
        const Forest forest = growForest(makeTrainingPatches(), {3}, 1);
        const YccPyramid pyramid(makeRandomTexture({200, 100}, 9));
        const auto computeMatches = [&](const DetectOptions& options) {
            const MatchBand band =
                Matcher(forest, options).match(pyramid.resampleLevel(1, pyramid.getBounds())).at(0);
            std::vector<std::pair<Cell, std::vector<std::uint32_t>>> matches;
            matches.reserve(band.patches.size());
            for (const MatchBand::Entry& patch : band.patches) {
                matches.push_back(
                    {patch.centre, {band.getLeaves(patch).begin(), band.getLeaves(patch).end()}});
            }
            return matches;
        };
        const std::size_t leavesOfFirstTree = std::ranges::count_if(forest.trees[0], &Node::isLeaf);
        auto expected = computeMatches({});
        QVERIFY(std::erase_if(expected, [&](const auto& match) {
                    return match.second.front() >= leavesOfFirstTree;
                }) > 0);
        QVERIFY(computeMatches({.gateTrees = 1}) == expected);
        QVERIFY(std::erase_if(expected, [](const auto& match) {
                    return (match.first.x + match.first.y) % 2 == 1;
                }) > 0);
        QVERIFY(computeMatches({.gateTrees = 1, .halfOfPatches = true}) == expected);
    }

    void backgroundNeverTouchesAnAvoidedBox()
    {
        // Only the box is red, so a patch that touches it has a high value in the red channel.
        cv::Mat4b image = makeRandomTexture({300, 200}, 4);
        image.forEach([](cv::Vec4b& pixel, const int*) { pixel[0] = pixel[2] = pixel[1]; });
        image(cv::Rect(100, 60, 100, 80)) = cv::Vec4b(0, 0, 255, 255);
        const YccPyramid pyramid(image);
        const PatchSampler sampler(pyramid, {40, 80, 40}, true);
        const auto findMaxRed = [](const Patches& patches) {
            int maximum = 0;
            for (const Patch& patch : patches) {
                maximum = std::max(maximum, patch.getValue(3 * patchSize + 3, Red));
            }
            return maximum;
        };
        const Patches clear = sampler.sampleBackground(std::array{Box{100, 60, 200, 140}}, 1000, {1});
        QCOMPARE(clear.size(), 1000U);
        QVERIFY(findMaxRed(clear) < 135);
        QVERIFY(findMaxRed(sampler.sampleBackground({}, 1000, {1})) > 150);
    }

    void sizesComeFromTheBoxes()
    {
        const ObjectSize wide = ObjectSize::fromBoxes(std::array{Box{0, 0, 80, 20}, Box{0, 0, 400, 100}}, 64);
        QVERIFY((wide == ObjectSize{32, 128, 20}));
        QCOMPARE(ObjectSize::fromBoxes(std::array{Box{0, 0, 10, 40}}, 0).height, 104.0);
        QCOMPARE(ObjectSize::fromBoxes(std::array{Box{0, 0, 300, 300}}, 0).height, 80.0);

        const std::vector<double> scales = wide.computeSearchScales({0, 0, 500, 375}, 4);
        QCOMPARE(scales.front(), 1.5);
        QVERIFY(32 / scales.back() > 200);
        QCOMPARE(wide.computeSearchScales({0, 0, 500, 375}, 4, 64).front(), 0.5);
        // Objects of one large size do not narrow the search in a snapshot, but bound it in a huge photo.
        const ObjectSize large{32, 64, 400};
        QCOMPARE(large.computeSearchScales({0, 0, 500, 375}, 4).front(), 1.2);
        QVERIFY(large.computeSearchScales({0, 0, 4000, 3000}, 4).front() < 0.4);
    }
};

HOUGHLENS_TEST(ForestTest)

} // namespace houghlens

#include "forest_test.moc"
