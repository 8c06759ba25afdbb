#include "engine/analysis/nearest_examples.h"
#include "engine/demo/street.h"
#include "engine/io/image_file.h"
#include "engine/workflows/comparison.h"
#include "engine/workflows/dataset_statistics.h"
#include "engine/workflows/evaluate.h"
#include "engine/workflows/ground_truth_support.h"
#include "engine/workflows/sharing.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <numeric>

namespace houghlens {

class DemoSceneTest : public QObject {
    Q_OBJECT

    static Evaluation evaluateModel(bool verified, const std::map<std::string, std::string>& overrides = {})
    {
        Settings settings = getSmallModel(verified)->settings;
        for (const auto& [name, value] : overrides) {
            settings.values.at(name) = value;
        }
        const DataPart data = getSmallDemo("test");
        return evaluateDetections(data,
                                  detectImages(Detector(getSmallModel(verified), settings), data).images,
                                  {"vehicle"}, Protocol::Voc2007);
    }

    static double getViewAccuracy(const Evaluation& evaluation)
    {
        RecallCounts counts;
        for (const Outcome& outcome : evaluation.outcomes) {
            counts.add(outcome, noThreshold);
        }
        return counts.getViewAccuracy();
    }

    static Pyramid loadFirstTestImage()
    {
        return Pyramid(asMatrix(loadImage(getSmallDemo("test")[0]).pixels));
    }

private Q_SLOTS:
    void demoHasEveryViewAndSomeOcclusion()
    {
        const DatasetStatistics statistics = computeDatasetStatistics(getSmallDemo({}));
        QCOMPARE(statistics.diagnostics.size(), 0U);
        QCOMPARE(statistics.views.size(), 8U);
        QVERIFY(statistics.occlusion.size() >= 5);
        QCOMPARE(cv::norm(demo::renderStreet(3).image, demo::renderStreet(3).image), 0.0);
    }

    void everyVotingSchemeReachesMinimumAp()
    {
        VERIFY_AT_LEAST(evaluateModel(false).computeMeanMetric(), 0.8);
        VERIFY_AT_LEAST(evaluateModel(false, {{"voting", "separate"}}).computeMeanMetric(), 0.5);
        VERIFY_AT_LEAST(evaluateModel(false, {{"suppression", "centre"}}).computeMeanMetric(), 0.5);
        VERIFY_AT_LEAST(evaluateModel(false, {{"boxes", "backprojection"}}).computeMeanMetric(), 0.2);
        const double voteOnlyAp = evaluateModel(true, {{"looks", "0"}}).computeMeanMetric();
        VERIFY_AT_LEAST(evaluateModel(true).computeMeanMetric(), std::max(0.88, voteOnlyAp));
    }

    void viewsAreFarAboveChance()
    {
        VERIFY_AT_LEAST(getViewAccuracy(evaluateModel(false, {{"view-neighbours", "1"}})), 0.35);
        VERIFY_AT_LEAST(getViewAccuracy(evaluateModel(false, {{"view-method", "support"}})), 0.35);
        const Evaluation verified = evaluateModel(true);
        VERIFY_AT_LEAST(getViewAccuracy(verified), 0.5);
        VERIFY_NEAR(computeAttributeErrors(verified.outcomes, {}, noThreshold).at("azimuth").median, 0, 25);
    }

    void scoresEqualSumOfTheirTerms()
    {
        for (const bool verified : {false, true}) {
            const Detector detector(getSmallModel(verified));
            const DetectionResult result = detector.detect(loadFirstTestImage());
            QVERIFY(std::ranges::is_sorted(result.detections, std::greater(), &Detection::score));
            for (const Detection& detection : result.detections) {
                VERIFY_NEAR(detection.support.computeDensity() / detection.density, 1, 1e-4);
                const Heatmap map = result.spaces[0]->computeSecondStageMap(detection);
                QCOMPARE(map.values.empty(), !verified);
                QCOMPARE(detection.secondStageScore != 0, verified);
                QCOMPARE(detection.score, detector.getModel().calibrations[0].computeProbability(
                                              detection.voteScore + detection.secondStageScore));
            }
        }
    }

    void viewMapsSumToJointMap()
    {
        const Detector detector(getSmallModel(true));
        const auto space = detector.detect(loadFirstTestImage()).spaces.at(0);
        cv::Mat1f residual = space->levels[2].density.clone();
        for (std::size_t view = 0; view < 8; ++view) {
            residual -= space->computeDensity(2, view);
        }
        VERIFY_NEAR(cv::norm(residual, cv::NORM_INF), 0, 1e-4);
    }

    void trainingObjectIsNearestToItselfUnlessMuted()
    {
        const Detector detector(getSmallModel(true));
        const Pyramid image(asMatrix(loadImage(getSmallDemo("train")[0]).pixels));
        const Box box = detector.getModel().examples[0].object.box;
        const auto findSupport = [&](const MuteSet& muted) {
            const std::array queries = {LabelQuery{.box = box, .muted = muted}};
            return detector.getVoter().examineLabels(image, queries, {}).at(0).support.value_or(Support());
        };
        QCOMPARE(nearestExamples(findSupport({})).at(0).example, 0U);
        MuteSet ownExample;
        ownExample.addExample(0);
        const Support without = findSupport(ownExample);
        QVERIFY(!without.votes.empty() && std::ranges::none_of(without.votes, makeExampleFilter(0)));
    }

    void sharingFavoursTheOwnView()
    {
        const Sharing sharing = measureSharing(getSmallModel(false), getSmallDemo("train"));
        QCOMPARE(sharing.views.size(), 8U);
        double own = 0;
        for (std::size_t view = 0; view < 8; ++view) {
            VERIFY_NEAR(std::accumulate(sharing.matrix[view].begin(), sharing.matrix[view].end(), 0.0), 1,
                        1e-9);
            own += sharing.matrix[view][view] / 8;
        }
        VERIFY_AT_LEAST(own, 1.2 / 8);
    }

    void galleryEntryIsRedetectedButNotComparedAcrossModels()
    {
        const auto model = getSmallModel(false);
        const ComparedDetection inImage = loadGalleryDetection(model, 0, *getSmallDemo({}).dataset);
        QVERIFY(computeSignature(inImage.support) == model->gallery[0].signature);
        VERIFY_NEAR(compareDetections(inImage, loadGalleryDetection(model, 0, {})).intersection[0], 1, 1e-6);
        VERIFY_CONTAINS(captureError([&] {
                            compareDetections(inImage, loadGalleryDetection(getSmallModel(true), 0, {}));
                        }),
                        "different models");
    }

    void imagesOfAnySizeAreSafe()
    {
        const Detector detector(getSmallModel(true));
        QVERIFY(detector.detect(Pyramid(cv::Mat4b(300, 300, cv::Vec4b(9, 9, 9, 255)))).detections.empty());
        QVERIFY(rc::check([&] {
            const auto side = rc::gen::element(1, 2, 3, 4, 5, 9, 17, 76, 153, 700);
            const Pyramid image(makeRandomTexture({*side, *side}, 1));
            for (const Detection& detection : detector.detect(image).detections) {
                RC_ASSERT(!detection.box.isEmpty() &&
                          detection.box.intersectWith(image.getBounds().expandBy(1e-6)) == detection.box);
            }
        }));
    }
};

HOUGHLENS_TEST(DemoSceneTest)

} // namespace houghlens

#include "demo_scene_test.moc"
