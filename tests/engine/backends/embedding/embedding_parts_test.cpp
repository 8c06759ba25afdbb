#include "engine/backends/embedding/block_selection.h"
#include "engine/backends/embedding/box_search.h"
#include "engine/backends/embedding/composites.h"
#include "engine/backends/embedding/cross_validation.h"
#include "engine/backends/embedding/image_budget.h"
#include "engine/detection/calibration.h"
#include "tests/support/testing.h"
#include "tests/support/tiny_backbone.h"

namespace houghlens::embedding {

class EmbeddingPartsTest : public QObject {
    Q_OBJECT

    static cv::Mat1f createUnitRows(int rowCount, int columnCount, std::uint64_t seed)
    {
        cv::Mat1f rows = createRandomMatrix(rowCount, columnCount, seed);
        normalizeRows(rows);
        return rows;
    }

    /// A 6 x 6 grid in which the four patches of the box (2, 2, 4, 4) each match an entry that predicts it.
    static VoteField castVotesForBox(const VotingKernel& kernel)
    {
        EntryTable table;
        std::vector<PatchMatches> matches(36);
        for (const cv::Point offset : {cv::Point(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            matches[(2 + offset.y) * 6 + 2 + offset.x][0] = {static_cast<std::uint32_t>(table.entries.size()),
                                                             1};
            table.entries.push_back({.classIndex = 0,
                                     .target = {offset.x == 0 ? 0.25F : 0.75F, offset.y == 0 ? 0.25F : 0.75F,
                                                std::log(2.0F), std::log(2.0F)}});
        }
        return VoteField::castVotes(matches, computeMatchWeights(matches, {6, 6}, table, kernel), {6, 6},
                                    table, 1, kernel)
            .front();
    }

private Q_SLOTS:
    void weightsAreSoftmaxWithNullEntry()
    {
        const VotingKernel kernel{.temperature = 0.1F, .nullSimilarity = 0.5F};
        const EntryTable table{.entries = {{.classIndex = 0}, {}}};
        PatchMatches matches;
        const auto computeWeights = [&] {
            return computeMatchWeights({&matches, 1}, {1, 1}, table, kernel).front();
        };
        matches[0] = {0, 0.7F};
        matches[1] = {1, 0.6F};
        // e^2, e^1 and the null entry's e^0 sum to 11.107.
        VERIFY_NEAR(computeWeights()[0], 0.6652, 1e-3);
        VERIFY_NEAR(computeWeights()[1], 0.2447, 1e-3);
        QCOMPARE(computeWeights()[2], 0.0F);
        // The same differences far from every entry leave the weight with the null entry.
        matches[0].similarity = 0.1F;
        matches[1].similarity = 0;
        VERIFY_NEAR(computeWeights()[0], 0.0179, 1e-3);
    }

    void exampleThatMatchesTheNeighboursTakesItsClassWeight()
    {
        const EntryTable table{.entries = {{.classIndex = 0, .origin = {0, false}},
                                           {.classIndex = 0, .origin = {1, false}},
                                           {.classIndex = 1, .origin = {2, false}}}};
        std::vector<PatchMatches> matches(2);
        matches[0] = {{{0, 1}, {1, 1}, {2, 1}}};
        matches[1] = {{{1, 1}}};
        const VotingKernel kernel{.nullSimilarity = -1, .coherenceExponent = 1};
        // The evidence of examples 0 and 1 is 1/3 and 4/3, then 2/15 and 23/15. They share 2/3.
        const MatchWeights weights = computeMatchWeights(matches, {2, 1}, table, kernel).front();
        VERIFY_NEAR(weights[0], 2.0 / 3 * 2 / 25, 1e-4);
        VERIFY_NEAR(weights[1], 2.0 / 3 * 23 / 25, 1e-4);
        VERIFY_NEAR(weights[2], 1.0 / 3, 1e-4);
    }

    void boxScoreMatchesHandComputedValue()
    {
        // Each vote weighs 1/2 and agrees fully, and the ring is empty: 2 / 4^0.5.
        const VoteField field = castVotesForBox({.nullSimilarity = 1, .areaExponent = 0.5F});
        std::vector<float> contributions;
        const double score = field.scoreBox(
            {2, 2, 4, 4}, [&](int, cv::Point, float contribution) { contributions.push_back(contribution); });
        VERIFY_NEAR(score, 1, 1e-3);
        QCOMPARE(contributions.size(), 4);
        VERIFY_NEAR(contributions[3], 0.25, 1e-3);
        QCOMPARE(field.scoreBox({0, 0, 1, 1}), 0.0);
    }

    void searchFindsTheVotedBox()
    {
        const std::vector<VotedBox> boxes =
            searchBoxes(castVotesForBox({}), {.bounds = {0, 0, 6, 6}, .minSide = 0, .maxSide = 7});
        QCOMPARE(boxes.size(), 1);
        VERIFY_AT_LEAST(computeIou(boxes.front().box, {2, 2, 4, 4}), 0.9);
    }

    void matcherFindsPerturbedEntries()
    {
        const cv::Mat1f keys = createUnitRows(5000, 32, 1);
        cv::Mat halfKeys;
        keys.convertTo(halfKeys, CV_16F);
        const EntryMatcher matcher(halfKeys, computeCentroids(halfKeys));
        cv::Mat1f queries = keys.rowRange(0, 200) + 0.2 * createUnitRows(200, 32, 2);
        normalizeRows(queries);
        std::vector<std::uint8_t> mask(5000);
        mask[7] = 1;
        const std::vector<PatchMatches> matches = matcher.match(queries, mask, {});
        for (int row = 0; row < queries.rows; ++row) {
            QCOMPARE(std::cmp_equal(matches[row][0].entry, row), row != 7);
            QVERIFY(std::ranges::is_sorted(matches[row], std::greater(), &EntryMatch::similarity));
            const EntryMatch last = matches[row].back();
            VERIFY_NEAR(last.similarity, queries.row(row).dot(keys.row(static_cast<int>(last.entry))), 2e-3);
        }
    }

    void steererRecoversLinearInvolutions()
    {
        const cv::Mat1f original = createUnitRows(2000, 32, 1);
        Steerer::GeneratorMatrices transformed = {original.clone(), original.clone(), cv::Mat1f()};
        transformed[0].colRange(0, 8) *= -1;
        transformed[1].colRange(8, 16) *= -1;
        cv::flip(original, transformed[2], 1);
        const Steerer steerer = Steerer::fit(original, transformed);
        // The flips come before the transposition.
        cv::Mat1f expected;
        cv::flip(transformed[0], expected, 1);
        const cv::Mat1f actual = steerer.steerFeatures(original, {.flipsX = true, .swapsAxes = true});
        QVERIFY(computeRelativeError(actual, expected) < 0.02);
    }

    void warpMovesFeaturesWithLabels()
    {
        const LabelledImage image{.objects = {{.object = {.box = {0, 10, 20, 20}}}}, .size = {40, 30}};
        TrainingView source{.image = &image, .view = {.imageSize = image.size, .patchSize = 10}};
        cv::Mat1f(cv::Mat1f::eye(12, 32)).convertTo(source.halfFeatures, CV_16F);
        const cv::Mat1f identity = cv::Mat1f::eye(32, 32);
        const Steerer steerer({identity, identity, identity});
        for (int index = 0; index < Orientation::count; ++index) {
            const WarpedView view(source, {Orientation::fromIndex(index)}, steerer);
            const cv::Mat1f features = view.cropFeatures(view.getPatches()).features;
            const std::vector<PatchLabel> labels = view.cropLabels(view.getPatches());
            for (int row = 0; row < features.rows; ++row) {
                // The object covers the source's patches 4 and 5.
                QCOMPARE(labels[row].isForeground(), features(row, 4) + features(row, 5) > 0.99F);
            }
            QVERIFY(view.mapToImage(view.mapToView({0, 10, 20, 20})) == Box({0, 10, 20, 20}));
        }
    }

    void lastBlockIsKeptOnlyIfItSeparatesTheClasses()
    {
        for (const int informativeBlock : {0, 3}) {
            PatchSample sample{.blocks = {3, 6, 9, 12}, .features = createRandomMatrix(400, 64, 1)};
            for (int row = 0; row < 400; ++row) {
                sample.classIndices.push_back(row < 200 ? 0 : -1);
                sample.imageIndices.push_back(row % 5);
                sample.features(row, 16 * informativeBlock) = row < 200 ? 20 : -20;
            }
            QCOMPARE(selectBlocks(sample).blocks.back(), informativeBlock == 3 ? 12 : 9);
        }
    }

    void scaleFollowsTheSmallestClass()
    {
        const auto getScale = [](double side, double imageSide) {
            const std::vector<std::vector<double>> sides = {{side}, {300}};
            return ScalePlan::fromTrainingData(sides, imageSide * imageSide, 14, 2000).scale;
        };
        QCOMPARE(getScale(49, 500), 1.0);   // 3.5 patches
        QCOMPARE(getScale(49, 1252), 0.5);  // the budget of 2000 patches
        QCOMPARE(getScale(21, 10000), 1.0); // beyond the budget, for 1.5 patches
    }

    void levelsOfLargeImagesAreBounded()
    {
        const std::vector<ImageView> levels = ScalePlan{4}.listLevels({8000, 6000}, 14);
        QVERIFY(levels.front().getGridSize().area() < 1.02 * maxLevelPatchCount);
        QVERIFY(levels.back().getGridSize().area() < 200);
    }

    void foldsAreConsecutiveAndHoldEveryClass()
    {
        std::vector<LabelledImage> images(9);
        for (std::size_t i = 0; i < images.size(); ++i) {
            images[i].objects = {{.classIndex = i < 6 ? 0U : 1U}};
        }
        assignFolds(images);
        std::vector<std::size_t> folds;
        std::ranges::transform(images, std::back_inserter(folds), &LabelledImage::fold);
        QCOMPARE(folds, (std::vector<std::size_t>{0, 0, 1, 1, 2, 2, 0, 1, 2}));
    }

    void compositesShowCropsWhereTheirLabelsAre()
    {
        const ImageEntry cropEntry{.name = "crop"};
        const ImageEntry backgroundEntry{.name = "background"};
        const std::vector<LabelledImage> images = {
            {.entry = &cropEntry, .objects = {{.object = {.box = {0, 0, 50, 20}}}}, .size = {50, 20}},
            {.entry = &backgroundEntry, .size = {70, 30}}};
        const auto loadImage = [&](const ImageEntry& entry) {
            const bool isCrop = &entry == &cropEntry;
            return DecodedImage{
                Pyramid(cv::Mat4b(images[isCrop ? 0 : 1].size, cv::Vec4b::all(isCrop ? 200 : 100)))};
        };
        const std::vector<LabelledImage> composites = planComposites(images, 7, 1);
        QCOMPARE(composites.size(), 1);
        const Box box = composites[0].objects.at(0).object.box;
        cv::Mat4b expected(composites[0].size, cv::Vec4b::all(100));
        expected(cv::Rect2d(box.x0, box.y0, box.getWidth(), box.getHeight())) = cv::Vec4b::all(200);
        QCOMPARE(cv::norm(loadPixels(composites[0], loadImage, {}).value().getImage(), expected), 0.0);
        QVERIFY(composites[0].findPiece(box.getCentre()).entry == &cropEntry);
        // An object with reviewed surroundings needs none.
        const std::vector<LabelledImage> scenes = {{.objects = images[0].objects, .size = {100, 100}},
                                                   images[1]};
        QVERIFY(planComposites(scenes, 7, 1).empty());
    }

    void excessImagesLeaveEveryClassRepresented()
    {
        std::vector<LabelledImage> images(100, {.objects = {{}}, .size = {50, 50}});
        images[99].objects[0].classIndex = 1;
        // Each image has 25 patches, so every tenth stays, with the first five of each class.
        const std::vector<LabelledImage> excess = extractExcessImages(images, {.patchSize = 10}, 250);
        QCOMPARE(images.size(), 15);
        QCOMPARE(excess.size(), 85);
        QCOMPARE(images.back().objects[0].classIndex, 1);
    }

    void classWithoutHeldOutObjectsBorrowsCalibration()
    {
        TrainingOutput output{.heldOutScores = {{}, {}},
                              .crossValidation = {{.objectCount = 50, .maxF1Score = 0.8}, {}}};
        output.exampleSet.classes.resize(2);
        for (int i = 0; i < 100; ++i) {
            output.heldOutScores[0].push_back({i < 50 ? 5.0 : 1.0, i < 50});
        }
        const std::vector<Calibration> calibrations = fitCalibrations(output);
        VERIFY_NEAR(calibrations[0].threshold, 0.4, 1e-9);
        QVERIFY(calibrations[1].computeProbability(1) < 0.1);
        QVERIFY(calibrations[1].computeProbability(5) > 0.9);
    }
};

HOUGHLENS_TEST(EmbeddingPartsTest)

} // namespace houghlens::embedding

#include "embedding_parts_test.moc"
