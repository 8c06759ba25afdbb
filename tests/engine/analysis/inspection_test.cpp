#include "engine/analysis/example_shares.h"
#include "engine/analysis/explanation.h"
#include "engine/analysis/vote_map.h"
#include "engine/backends/forest/inspection.h"
#include "engine/evaluation/changes.h"
#include "engine/evaluation/false_negatives.h"
#include "engine/io/image_file.h"
#include "engine/voting/maxima_kernel.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

namespace houghlens {

class InspectionTest : public QObject {
    Q_OBJECT

    static Pyramid loadTestImage(std::size_t index = 0)
    {
        return Pyramid(asMatrix(loadImage(getSmallDemo("test")[index]).pixels));
    }

    static FalseNegativeDiagnosis diagnoseAt(const Detector& detector, const DetectionResult& result,
                                             const Box& box, double threshold = 0.35)
    {
        return diagnoseFalseNegative(detector, result, 0, std::array{Object{"vehicle", box}}, 0, threshold);
    }

private Q_SLOTS:
    void rowMaximaMatchScalarLoop()
    {
        cv::Mat1f values(3, 70);
        cv::RNG(3).fill(values, cv::RNG::UNIFORM, 0, 1);
        std::vector<int> expected;
        for (int x = 0; x < values.cols; ++x) {
            if (values(1, x) > 0.3F &&
                values(1, x) >= std::max({values(0, x), values(2, x), values(1, std::max(x - 1, 0)),
                                          values(1, std::min(x + 1, 69))})) {
                expected.push_back(x);
            }
        }
        QVERIFY(expected.size() > 5);
        forEachInstructionSet([&](bool) {
            std::vector<int> found(70 + rowMaximaPadding);
            found.resize(findRowMaxima(values[0], values[1], values[2], 70, {0, 70}, 0.3F, found.data()));
            QCOMPARE(found, expected);
        });
    }

    void probeAtPeakEqualsDetection()
    {
        const Detector detector(getSmallModel(false));
        const DetectionResult result = detector.detect(loadTestImage());
        const Detection& best = result.detections.front();
        const Detection probed = detector.probe(*result.spaces[0], best.support.peak).value();
        QVERIFY(probed.box == best.box && probed.score == best.score);
        const Support narrow = result.spaces[0]->computeSupport(best.support.peak, 1);
        QVERIFY(!narrow.votes.empty() && narrow.votes.size() < best.support.votes.size() / 2);
        QCOMPARE(result.spaces[0]->computeSupport(best.support.peak, best.support.radiusInCells).votes.size(),
                 best.support.votes.size());
    }

    void mutingResultEqualsVotingWithoutExample()
    {
        const Detector detector(getSmallModel(true));
        const DetectionResult unmuted = detector.detect(loadTestImage());
        const Peak peak = unmuted.detections.front().support.peak;
        const std::uint32_t nearest = nearestExamples(unmuted.detections.front().support).front().example;
        const MuteSet muted(std::array{nearest});
        const DetectionResult remuted = detector.mute(unmuted, muted);
        const DetectionResult revoted = detector.detect(loadTestImage(), {.muted = muted});
        QCOMPARE(cv::norm(computeVoteMap(*remuted.spaces[0], {peak.level}).values,
                          revoted.spaces[0]->levels[peak.level].density),
                 0.0);
        const Detection& after =
            remuted.detections[findMaxIouIndex(remuted.detections, unmuted.detections.front().box).value()];
        VERIFY_NEAR(after.density, revoted.spaces[0]->getPeak(peak.level, peak.cell).density, 1e-5);
        QVERIFY(after.score < unmuted.detections.front().score &&
                after.secondStageScore == unmuted.detections.front().secondStageScore);
        QVERIFY(nearestExamples(after.support, makeExampleFilter(nearest)).empty());
    }

    void explanationAccountsForDensityAndScore()
    {
        const Detector detector(getSmallModel(true));
        const DetectionResult result = detector.detect(loadTestImage(), {.withSupport = false});
        const Explanation explanation =
            explainDetection(detector, Estimator(detector), result, result.detections.front());
        // The density comes from the smoothed vote map, and these sums from the reconstructed votes.
        const double density = explanation.detection.density;
        VERIFY_NEAR(cv::sum(explanation.backprojection.values)[0] / density, 1, 1e-4);
        VERIFY_NEAR(explanation.nearest.front().share, explanation.nearest.front().contribution / density,
                    1e-4);
        const cv::Mat1f& map = explanation.secondStageMap.values;
        VERIFY_NEAR(cv::sum(map)[0], explanation.detection.secondStageScore,
                    0.002 * cv::norm(map, cv::NORM_L1));
    }

    void brushFilterPassesCoveredPatches()
    {
        // Cells are 4 pixels wide at this scale, so the patches are centred at x = 40 and x = 80.
        const Support support{{},
                              makeForestGrid(0.5),
                              3,
                              {{{10, 5}, {}, 0, {0, false}, 0.25F}, {{20, 5}, {}, 1, {1, false}, 0.75F}}};
        QCOMPARE(nearestExamples(support, makeBrushFilter(support, std::array{BrushStamp{{43, 24}, 5}}))
                     .at(0)
                     .example,
                 0U);
        QVERIFY(nearestExamples(support, makeBrushFilter(support, std::array{BrushStamp{{43, 24}, 4.9}}))
                    .empty());
        const std::array traced = {TracedDetection{.exampleShares = computeExampleShares(support)},
                                   TracedDetection{.exampleShares = {{1, 1}}}};
        QVERIFY(findSupportedDetections(traced, 1) ==
                decltype(findSupportedDetections(traced, 1))({{&traced[1], 1}, {&traced[0], 0.75}}));
        QCOMPARE(findSupportedDetections(traced, 0).size(), 1U);
    }

    void patchTraceGivesLeavesAndVotes()
    {
        const Detector detector(getSmallModel(false));
        const DetectionResult result = detector.detect(loadTestImage());
        const VoteSpace& space = *result.spaces[0];
        const Support& support = result.detections.front().support;
        for (const Vote& vote : {support.votes.front(), support.votes.back()}) {
            const PatchVotes patch =
                space.tracePatch(support.peak.level, support.grid.mapToImage(vote.patch));
            QVERIFY(std::ranges::find(patch.votes, vote.occurrence, &Vote::occurrence)->target ==
                    vote.target);
            const std::vector<PatchLeaf> leaves = findPatchLeaves(space, patch);
            QCOMPARE(leaves.size(), 6U);
            std::size_t voteCount = 0;
            for (const PatchLeaf& leaf : leaves) {
                QCOMPARE(leaf.hasVoted, leaf.foreground >= 0.5);
                voteCount += leaf.hasVoted ? leaf.occurrences.size() : 0;
            }
            QCOMPARE(voteCount, patch.votes.size());
        }
        const Model model = makeFixedModel();
        // Offset (4, 0) in cells, from the centre of an example at the model's own size.
        QVERIFY(model.codebook->locateOccurrence(0, model.examples[0]) == Box::fromCentre({48, 20}, 16, 16));
    }

    void channelMapIsAlignedWithImage()
    {
        cv::Mat4b image(200, 120, cv::Vec4b(0, 0, 0, 255));
        image(cv::Rect(60, 150, 40, 40)) = cv::Vec4b::all(255);
        const auto model = std::make_shared<const Model>(makeFixedModel());
        Settings settings = model->settings;
        settings.values["min-height"] = "40"; // the first level then has scale 1
        const Heatmap map = computeChannelMap(*Detector(model, settings).detect(Pyramid(image)).spaces[0], 0,
                                              baseChannelCount + Luma);
        QVERIFY(map.sampleValue({80, 170}) == 255 && map.sampleValue({20, 170}) == 0);
        VERIFY_NEAR(computeDistance(map.computeThresholdedBox().getCentre(), {80, 170}), 0, 1);
    }

    void everyFalseNegativeCauseIsDiagnosed()
    {
        const Detector detector(getSmallModel(true));
        DetectionResult result = detector.detect(loadTestImage());
        const Detection best = result.detections.front();
        QVERIFY(diagnoseAt(detector, result, {0, 0, 12, 8}).cause == FalseNegativeCause::OutsideScaleRange);
        const FalseNegativeDiagnosis poor = diagnoseAt(detector, result, best.box.getPart({0, 0, 0.4, 1}));
        QVERIFY(poor.cause == FalseNegativeCause::LocalizationError && poor.detection == 0U);
        QVERIFY(diagnoseAt(detector, result, best.box, 2).cause == FalseNegativeCause::TooFewVotes);

        const Detection& worst = result.detections.back();
        QVERIFY(worst.secondStageScore < 0 && diagnoseAt(detector, result, worst.box, 2).cause ==
                                                  FalseNegativeCause::RejectedBySecondStage);

        // With one proposal per image, the second vehicle has none.
        Settings options = detector.getSettings();
        options.values["maxima"] = "1";
        const Detector limited(getSmallModel(true), options);
        const DetectionResult one = limited.detect(loadTestImage());
        const Detection& other = result.detections[findMaxIouIndex(one.detections, best.box) ? 1 : 0];
        const FalseNegativeDiagnosis cut = diagnoseAt(limited, one, other.box);
        QVERIFY(cut.cause == FalseNegativeCause::ProposalLimit &&
                cut.peak->density < one.spaces[0]->minProposalDensity);

        // A second object on a candidate that the best detection suppressed is attributed to that detection.
        const SuppressedCandidate suppressedCandidate =
            std::ranges::max(best.suppressedCandidates, {}, &SuppressedCandidate::secondStageScore);
        const FalseNegativeDiagnosis suppressed = diagnoseAt(detector, result, suppressedCandidate.box);
        QVERIFY(suppressed.cause == FalseNegativeCause::Suppressed && suppressed.detection == 0U);
    }

    void errorsAreFixedNewOrUnchanged()
    {
        const Object car{"car", {0, 0, 10, 10}};
        const Outcomes before = {{OutcomeKind::TruePositive, 0, car.box, 0.2, car},
                                 {OutcomeKind::Background, 0, {50, 0, 60, 10}, 0.9},
                                 {OutcomeKind::Background, 1, {50, 0, 60, 10}, 0.1}};
        const Outcomes after = {{OutcomeKind::TruePositive, 0, car.box, 0.8, car},
                                {OutcomeKind::Background, 0, {51, 0, 61, 10}, 0.7},
                                {OutcomeKind::Background, 1, {50, 0, 60, 10}, 0.6}};
        const std::vector<ChangedError> changes = compareErrors(before, after, 0.5);
        QCOMPARE(changes.size(), 3U);
        QVERIFY(changes[0].change == Change::Unchanged && changes[0].outcome.score == 0.7);
        QVERIFY(changes[1].change == Change::New && changes[1].outcome.image == 1);
        QVERIFY(changes[2].change == Change::Fixed && changes[2].outcome.groundTruth == car);
    }
};

HOUGHLENS_TEST(InspectionTest)

} // namespace houghlens

#include "inspection_test.moc"
