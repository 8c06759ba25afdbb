#include "engine/analysis/attribute_transfer.h"
#include "engine/analysis/similarity.h"
#include "engine/analysis/vote_map.h"
#include "engine/backends/forest/detection/feature_removal.h"
#include "engine/backends/forest/detection/forest_vote_space.h"
#include "engine/detection/suppression.h"
#include "engine/voting/maxima.h"
#include "tests/support/forest_fixtures.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

namespace houghlens {

class EquationsTest : public QObject {
    Q_OBJECT

    // The fixed model matches two patches, at cells (24, 10) and (16, 10) of a level at scale 0.5.
    // The first votes for (20, 10), (28, 10) and (20, 9); the second for (12, 10), (20, 10) and (12, 9).
    Model m_model = makeFixedModel();
    ParzenWindow m_window{2.5};
    // The contributions of the two examples to cell (20, 10). Example 0 casts 0.2 there and 0.3 one cell
    // above.
    double m_firstContribution = 0.2 * m_window(0, 0) + 0.3 * m_window(0, 1);
    double m_secondContribution = 0.2 * m_window(0, 0);
    double m_density = m_firstContribution + m_secondContribution;

    ForestVoteSpace makeSpace(const VoteMapAssignment& assignment = {},
                              const std::vector<Cell>& patches = {{24, 10}, {16, 10}},
                              BoxEstimate boxes = BoxEstimate::MeanBox) const
    {
        MatchBand band{0, 20, {}, {0, 1}};
        for (const Cell patch : patches) {
            band.patches.push_back({patch, 0, 2});
        }
        const auto detector = std::make_shared<const ClassDetector>(
            getClassForest(m_model), std::make_shared<const Model>(m_model), 0,
            ForestOptions{.detection = {.boxes = boxes}});
        ForestVoteSpace space(detector, YccPyramid());
        space.imageBounds = {-100, -100, 300, 200};
        space.assignment = assignment;
        space.matches = {std::make_shared<std::vector<MatchBand>>(1, band)};
        space.levels = {{.grid = makeForestGrid(0.5)}};
        setStrongestMap(space.levels[0],
                        detector->getCaster().computeDensities({&band, 1}, {40, 20}, assignment));
        return space;
    }

    static Support computeSupportAt(Cell cell, const VoteSpace& space)
    {
        return space.computeSupport(space.getPeak(0, cell), {});
    }

    Support computeCentralSupport() const { return computeSupportAt({20, 10}, makeSpace()); }

    Box estimateCentralBox(BoxEstimate method) const
    {
        const ForestVoteSpace space = makeSpace({}, {{24, 10}, {16, 10}}, method);
        return space.probe(space.getPeak(0, {20, 10})).value().box;
    }

    static Detection makeHypothesis(const Box& box, double score)
    {
        Detection detection{.box = box};
        detection.voteScore = score;
        return detection;
    }

private Q_SLOTS:
    void densityIsIndependentOfInstructionSetAndStripes()
    {
        // Leaves of 1, 71 and 141 votes, and patches down a level that is cut into three stripes.
        Forest forest{{{Node()}}};
        Random random{5};
        for (std::uint32_t count = 1; count < 150; count += 70) {
            forest.leaves.push_back({0.7F, static_cast<std::uint32_t>(forest.offsets.size()), count});
            for (std::uint32_t i = 0; i < count; ++i) {
                forest.offsets.push_back({static_cast<std::int8_t>(random.drawUniform(-20, 20)),
                                          static_cast<std::int8_t>(random.drawUniform(-20, 20))});
                forest.origins.emplace_back(i % 40, false);
            }
        }
        MatchBand band{0, 700, {}, {0, 1, 2}};
        for (int y = 0; y < 700; y += 3) {
            band.patches.push_back({{y % 30, y}, 0, 3});
        }
        const VoteCaster caster(forest, 2.5);
        VoteMapAssignment assignment;
        assignment.mute(Origin(7, false), 80);
        const ParzenWindow window(2.5);
        cv::Mat1f expected = cv::Mat1f::zeros(700, 30);
        for (const MatchBand::Entry& patch : band.patches) {
            for (const Leaf& leaf : forest.leaves) {
                for (std::uint32_t i = leaf.firstOccurrence; i < leaf.firstOccurrence + leaf.occurrenceCount;
                     ++i) {
                    const cv::Point target(patch.centre.x - forest.offsets[i].x,
                                           patch.centre.y - forest.offsets[i].y);
                    const cv::Rect near =
                        cv::Rect(target.x - 3, target.y - 3, 7, 7) & cv::Rect({}, expected.size());
                    for (int k = 0; forest.origins[i].getExample() != 7 && k < near.area(); ++k) {
                        const cv::Point at = near.tl() + cv::Point(k % near.width, k / near.width);
                        expected(at) += forest.getVoteWeight(leaf) * window(at.x - target.x, at.y - target.y);
                    }
                }
            }
        }
        const cv::Mat1f all = caster.computeDensities({&band, 1}, expected.size()).front();
        forEachInstructionSet([&](bool) {
            VERIFY_NEAR(cv::norm(caster.computeDensities({&band, 1}, expected.size(), assignment).front(),
                                 expected, cv::NORM_INF),
                        0, 1e-6);
            QCOMPARE(cv::norm(caster.computeDensities({&band, 1}, expected.size()).front(), all), 0.0);
            QCOMPARE(cv::norm(caster
                                  .computeDensities({&band, 1}, expected.size(),
                                                    {std::vector<std::uint8_t>(80, 1), 2})
                                  .back(),
                              all),
                     0.0);
        });
    }

    void kernelIsTruncatedGaussian()
    {
        QCOMPARE(m_window.getRadius(), 3.75);
        VERIFY_NEAR(m_window(1, 0) / m_window(0, 0), std::exp(-4 / (2 * 2.5 * 2.5)), 1e-6);
        QVERIFY(m_window(3, 2) > 0 && m_window(3, 3) == 0 && m_window(4, 0) == 0);
        VERIFY_NEAR(cv::sum(makeSpace().levels[0].density)[0], 2 * (0.2 + 0.2 + 0.3), 1e-5);
    }

    void jointVoting() // eqs. 1 to 4
    {
        forEachInstructionSet([&](bool) {
            const ForestVoteSpace space = makeSpace();
            VERIFY_NEAR(space.levels[0].density(10, 20), 0.4 * m_window(0, 0) + 0.3 * m_window(0, 1), 1e-7);
            VERIFY_NEAR(space.levels[0].density(10, 28), 0.2 * m_window(0, 0), 1e-7);
        });
        // Cell 20 is pixel 40 of the level, and pixel 80 of the image.
        QVERIFY((computeCentralSupport().getCentreInImage() == Point{80, 40}));
        QCOMPARE(computeCentralSupport().getRadiusInImage(), 15.0);
        VERIFY_NEAR(computeVoteMap(makeSpace(), {.level = 0}).sampleValue({81, 39}),
                    computeCentralSupport().computeDensity(), 1e-7);
    }

    void separateVoting() // eqs. 5 to 9
    {
        // In the first leaf each view has half of the foreground 0.8 and one occurrence; there are two trees.
        const ForestVoteSpace space = makeSpace({m_model.computeOriginViews(), 3});
        QCOMPARE(space.getPeak(0, {20, 10}).map, 0U);
        VERIFY_NEAR(space.getPeak(0, {20, 10}).density, 0.4 / 2 * m_window(0, 0) + 0.3 * m_window(0, 1),
                    1e-7);
        QCOMPARE(space.getPeak(0, {28, 10}).map, 1U);
        QCOMPARE(computeSupportAt({20, 10}, space).votes.size(), 2U);
    }

    void mutingRemovesVotes()
    {
        const Support support = computeSupportAt({20, 10}, makeSpace({{1, 1, 0, 0}, 1}));
        QCOMPARE(support.votes.size(), 1U);
        VERIFY_NEAR(support.peak.density, 0.2 * m_window(0, 0), 1e-7);
    }

    void maximaAreOverPositionAndScale()
    {
        ForestVoteSpace space = makeSpace();
        std::vector<Peak> peaks = findMaxima(space, 20);
        QCOMPARE(peaks.size(), 3U);
        QVERIFY(
            (peaks[0].cell == Cell{20, 10} && peaks[1].cell == Cell{12, 9} && peaks[2].cell == Cell{28, 10}));
        QCOMPARE(findMaxima(space, 2).size(), 2U);

        space.levels.push_back({.grid = makeForestGrid(0.25), .density = cv::Mat1f::zeros(10, 20)});
        space.levels[1].density(5, 10) = 1;
        peaks = findMaxima(space, 20);
        QCOMPARE(peaks.size(), 3U);
        QCOMPARE(peaks[0].level, 1U);
        QCOMPARE(computeVoteMap(space, {}).sampleValue({80, 40}), 1.0F);
    }

    void supportSumsToDensity() // eq. 10
    {
        QCOMPARE(computeCentralSupport().votes.size(), 3U);
        QVERIFY(rc::check([&] {
            const auto cell = rc::gen::construct<Cell>(rc::gen::inRange(0, 40), rc::gen::inRange(0, 20));
            const Support support =
                computeSupportAt(*cell, makeSpace({}, *rc::gen::container<std::vector<Cell>>(cell)));
            RC_ASSERT(std::abs(support.computeDensity() - support.peak.density) < 1e-5);
            RC_ASSERT(
                std::ranges::all_of(support.votes, [](const Vote& vote) { return vote.contribution > 0; }));
        }));
    }

    void backprojection() // eq. 11
    {
        // Patches are 32 pixels wide in the image. The right one voted for example 0, and the left one for
        // example 1.
        const Heatmap heatmap = backproject(computeCentralSupport());
        VERIFY_NEAR(cv::sum(heatmap.values)[0], m_density, 1e-6);
        VERIFY_NEAR(heatmap.sampleValue({96, 40}), m_firstContribution / 64, 1e-8);
        VERIFY_NEAR(heatmap.sampleValue({64, 40}), m_secondContribution / 64, 1e-8);
        QVERIFY((heatmap.area == Box{48, 24, 112, 56}));
        QVERIFY((heatmap.computeThresholdedBox() == Box{80, 24, 112, 56}));
    }

    void threeBoxEstimates()
    {
        QVERIFY((estimateCentralBox(BoxEstimate::MeanBox) == Box{20, 0, 140, 80}));
        // The weaker of the two patches counts as much as the stronger.
        QVERIFY((estimateCentralBox(BoxEstimate::Backprojection) == Box{48, 24, 112, 56}));
        const double wide = std::pow(0.2 * m_window(0, 0) + 0.3 * m_window(0, 1), 3);
        const double square = std::pow(0.2 * m_window(0, 0), 3);
        const Box box = estimateCentralBox(BoxEstimate::ExampleSizes);
        VERIFY_NEAR(box.getHeight(), 80, 1e-9);
        VERIFY_NEAR(box.getWidth(), 80 * (2 * wide + square) / (wide + square), 1e-4);
    }

    void nearestExamplesUseContributions() // eq. 12
    {
        const Support support = computeCentralSupport();
        const std::vector<NearExample> nearest = nearestExamples(support);
        QCOMPARE(nearest.size(), 2U);
        QCOMPARE(nearest[0].example, 0U);
        VERIFY_NEAR(nearest[0].share, m_firstContribution / m_density, 1e-6);
        VERIFY_NEAR(cv::sum(backproject(support, makeExampleFilter(1)).values)[0], m_secondContribution,
                    1e-6);
        // Example 1 is centred on (30, 30), and its patch lies 4 cells to the left.
        QVERIFY((backprojectOntoExample(support, m_model, 1).area == Box{14, 22, 30, 38}));
        const std::vector<NearExample> ofLeftHalf =
            nearestExamples(support, makeRegionFilter(support, {0, 0, 80, 80}));
        QVERIFY(ofLeftHalf.size() == 1 && ofLeftHalf[0].example == 1 && ofLeftHalf[0].share == 1);
        VERIFY_NEAR(computeViewShares(support, m_model.computeOriginViews(), 2)[1],
                    m_secondContribution / m_density, 1e-6);
    }

    void supportIntersectionIsAsymmetric() // eq. 13
    {
        const Support all = computeCentralSupport();                 // occurrences 0, 1 and 2
        const Support one = computeSupportAt({28, 10}, makeSpace()); // occurrence 1
        VERIFY_NEAR(computeSupportIntersection(all, one, *m_model.codebook), 0.2 / 0.7, 1e-6);
        QCOMPARE(computeSupportIntersection(one, all, *m_model.codebook), 1.0);
        const std::vector<Correspondence> pairs = findCorrespondences(all, one);
        QCOMPARE(pairs.size(), 1U);
        QVERIFY((pairs[0].inFirst == Point{64, 40} && pairs[0].inSecond == Point{96, 40}));
    }

    void indexMatchesSupportIntersection()
    {
        const std::array supports = {computeCentralSupport(), computeSupportAt({28, 10}, makeSpace()),
                                     computeSupportAt({12, 9}, makeSpace())};
        const std::array signatures = {computeSignature(supports[0]), computeSignature(supports[1]),
                                       computeSignature(supports[2])};
        const SimilarityIndex index(m_model.codebook,
                                    std::array{signatures.data(), &signatures[1], &signatures[2]});
        const std::vector<Neighbour> found = index.findNearest(signatures[2], 5);
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].index, 2U);
        VERIFY_NEAR(found[1].intersection,
                    computeSupportIntersection(supports[0], supports[2], *m_model.codebook), 1e-9);
    }

    void attributesScaleAndFlip()
    {
        Model model = m_model;
        model.classes[0].attributes = {
            {"stride", {AttributeKind::Length}}, {"azimuth", {AttributeKind::Angle}}, {"price", {}}};
        model.examples[0].object.attributes = {{"stride", 10}, {"azimuth", 350}};
        model.examples[0].object.keypoints = {{"nose", {0, 20}}};
        model.examples[1].object.attributes = {{"stride", 20}, {"azimuth", 150}, {"price", 7}};
        const std::array nearest = {NearExample{0, 2, 0}, NearExample{1, 1, 1}}; // the second voted flipped
        const Box box{100, 100, 260, 180};
        QVERIFY((transferAttributes(nearest, model, {.box = box}, 1) ==
                 std::map<std::string, double>{{"stride", 20}, {"azimuth", 350}, {"price", 7}}));
        QVERIFY((transferAttributes(nearest, model, {.box = box}, 2) ==
                 std::map<std::string, double>{{"stride", 30}, {"azimuth", 10}, {"price", 7}}));
        QVERIFY((transferKeypoints(nearest, model, box, 2).at("nose") == Point{100, 140}));
    }

    void suppressionByCentre()
    {
        // The inner 90 % of the best box ends at x = 95.
        const auto detections =
            suppressByCentre({makeHypothesis({84, 0, 104, 100}, 2), makeHypothesis({0, 0, 100, 100}, 3),
                              makeHypothesis({86, 0, 106, 100}, 1)});
        QCOMPARE(detections.size(), 2U);
        QCOMPARE(detections[1].getRawScore(), 1.0);
    }

    void suppressionByFeatures()
    {
        const ForestVoteSpace space = makeSpace({}, {{24, 10}, {16, 10}, {32, 10}});
        std::vector<Detection> hypotheses;
        for (const Cell cell : {Cell{20, 10}, Cell{28, 10}, Cell{12, 9}}) {
            Detection& detection = hypotheses.emplace_back();
            detection.support = computeSupportAt(cell, space);
            detection.voteScore = detection.density = detection.support.computeDensity();
        }
        // The first takes the patches at 24 and 16. That leaves the second its votes from 32, and the third
        // nothing.
        const auto detections = suppressByFeatureRemoval(
            hypotheses, 0, [](const Support& support) { return backproject(support); },
            [](Detection& changed) { changed.voteScore = changed.density; });
        QCOMPARE(detections.size(), 2U);
        VERIFY_NEAR(detections[1].getRawScore(), 0.2 * m_window(0, 0) + 0.3 * m_window(0, 1), 1e-7);
    }

    void iouSuppressionMergesBoxes()
    {
        const auto detections =
            suppressByIou({makeHypothesis({0, 0, 100, 100}, 1), makeHypothesis({10, 0, 110, 100}, 1),
                           makeHypothesis({40, 40, 60, 60}, 0)});
        QCOMPARE(detections.size(), 2U);
        QVERIFY((detections[0].box == Box{5, 0, 105, 100}));
    }
};

HOUGHLENS_TEST(EquationsTest)

} // namespace houghlens

#include "equations_test.moc"
