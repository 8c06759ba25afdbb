#include "engine/evaluation/changes.h"
#include "tests/support/testing.h"

namespace houghlens {

class ScoringTest : public QObject {
    Q_OBJECT

    static Box makeBox(double x) { return {x, 0, x + 100, 40}; }

    static Object makeCar(double x, bool difficult = false)
    {
        Object object{"car", makeBox(x)};
        object.difficult = difficult;
        return object;
    }

    /// T for a true positive, F for a false positive, I for an ignored detection.
    static QString formatMatches(const std::vector<Box>& boxes, const std::vector<Object>& objects,
                                 Protocol protocol)
    {
        std::vector<ScoredBox> detections;
        std::ranges::transform(boxes, std::back_inserter(detections), [&](const Box& box) {
            return ScoredBox{box, -static_cast<double>(detections.size())};
        });
        QString text;
        for (const DetectionMatch& match : matchDetections(detections, objects, protocol)) {
            text += QString("TFI").at(static_cast<int>(match.status));
        }
        return text;
    }

private Q_SLOTS:
    void vocMatchesMaxIouAndCocoMatchesMaxUnmatchedIou()
    {
        QCOMPARE(formatMatches({makeBox(0), makeBox(5)}, {makeCar(0), makeCar(20)}, Protocol::Voc2007), "TF");
        QCOMPARE(formatMatches({makeBox(0), makeBox(5)}, {makeCar(0), makeCar(20)}, Protocol::Coco), "TT");
        QCOMPARE(
            formatMatches({{0, 0, 50, 40}, {200, 0, 249, 40}}, {makeCar(0), makeCar(200)}, Protocol::Voc2007),
            "TF");
    }

    void difficultObjectsFollowProtocol()
    {
        QCOMPARE(formatMatches({makeBox(0), makeBox(1)}, {makeCar(0, true)}, Protocol::Voc2007), "II");
        QCOMPARE(formatMatches({makeBox(0), makeBox(1)}, {makeCar(0, true)}, Protocol::Voc2006), "IF");
        QCOMPARE(formatMatches({makeBox(0), makeBox(1)}, {makeCar(0, true)}, Protocol::Coco), "TF");
    }

    void crowdIgnoresAnyNumberOfDetections()
    {
        ImageEntry entry;
        entry.objects = {makeCar(0)};
        entry.ignoreRegions = {{{}, {0, 0, 500, 100}}, {"bus", {600, 0, 900, 100}}};
        for (const Protocol protocol : {Protocol::Coco, Protocol::Voc2007}) {
            QCOMPARE(formatMatches({makeBox(0), makeBox(200), makeBox(300), makeBox(460), makeBox(700)},
                                   entry.getClassObjects("car"), protocol),
                     "TIIFF");
        }
    }

    void uiucMatchesWithinEllipse()
    {
        Object nominal = makeCar(0);
        nominal.sizeIsNominal = true;
        QCOMPARE(formatMatches({makeBox(26), makeBox(25), makeBox(0)}, {makeCar(0)}, Protocol::Uiuc), "FTF");
        QCOMPARE(formatMatches({{20, 7, 120, 47}}, {makeCar(0)}, Protocol::Uiuc), "F"); // 0.64 + 0.49
        QCOMPARE(formatMatches({makeBox(0).scaleBy(1.3)}, {makeCar(0)}, Protocol::Uiuc), "F");
        QCOMPARE(formatMatches({makeBox(0).scaleBy(1.3)}, {nominal}, Protocol::Uiuc), "T");
    }

    void metricsMatchHandComputedValues()
    {
        // TP, FP, TP, FP on four cars: precision 1 at recall 0.25, and 2/3 at 0.5.
        const std::array images = {
            ImageToScore{{{makeBox(0), 0.9}, {makeBox(900), 0.8}}, {makeCar(0), makeCar(300)}},
            ImageToScore{{{makeBox(900), 0.6}, {makeBox(20), 0.7}}, {makeCar(0), makeCar(300)}}};
        QCOMPARE(scoreImages(images, Protocol::Voc2007).metric, (3 + 3 * 2.0 / 3) / 11);
        QCOMPARE(scoreImages(images, Protocol::Voc2012).metric, 0.25 + 0.25 * 2 / 3);
        QCOMPARE(scoreImages(images, Protocol::Uiuc).metric, 0.5);
        // The second true positive has an IoU of 2/3, so it counts at four of the ten thresholds.
        QCOMPARE(scoreImages(images, Protocol::Coco).metric, (10 * 26 + 4 * 25 * 2.0 / 3) / 1010);
        const PrecisionRecall score = scoreImages(images, Protocol::Voc2007);
        QCOMPARE(score.findPointAtThreshold(0.75).precision, 0.5);
        QCOMPARE(score.findPointAtRecall(0.43).score, 0.7);
    }

    void recallOfExactlyThreeTenthsCounts()
    {
        ImageToScore image;
        for (int i = 0; i < 10; ++i) {
            image.objects.push_back(makeCar(200 * i));
        }
        image.detections = {{makeBox(0), 1}, {makeBox(200), 1}, {makeBox(400), 1}};
        QCOMPARE(scoreImages({&image, 1}, Protocol::Voc2007).metric, 4.0 / 11);
    }

    void outcomeKindsDependOnIouAndThreshold()
    {
        ImageEntry entry;
        entry.objects = {makeCar(0), makeCar(300), {"bus", makeBox(600)}};
        const std::array detections = {ScoredBox{makeBox(0), 0.5}, ScoredBox{makeBox(5), 0.4},
                                       ScoredBox{makeBox(360), 0.3}, ScoredBox{makeBox(600), 0.2},
                                       ScoredBox{makeBox(900), 0.1}};
        const Outcomes outcomes = computeOutcomes(entry, 0, "car", detections, {}, Protocol::Voc2007);
        QCOMPARE(outcomes.size(), outcomeKindCount);
        for (std::size_t i = 0; i < outcomeKindCount; ++i) {
            QCOMPARE(outcomes[i].kind, static_cast<OutcomeKind>(i));
        }
        QVERIFY(outcomes[0].getKindAt(0.6) == OutcomeKind::FalseNegative);
        QVERIFY(!outcomes[1].getKindAt(0.6));
    }

    void classConfusionPairsEachObjectOnce()
    {
        // Two car detections and a tram detection lie on one bus, and the cars also overlap a car.
        ImageEntry entry;
        entry.objects = {{"bus", makeBox(0)}, makeCar(70)};
        const auto computeClassOutcomes = [&](const std::string& className,
                                              const std::vector<ScoredBox>& boxes) {
            return computeOutcomes(entry, 0, className, boxes, {}, Protocol::Voc2007);
        };
        Outcomes outcomes = computeClassOutcomes("bus", {{makeBox(0), 0.2}});
        std::ranges::move(computeClassOutcomes("tram", {{makeBox(0), 0.6}}), std::back_inserter(outcomes));
        std::ranges::move(computeClassOutcomes("car", {{makeBox(5), 0.9}, {makeBox(0), 0.8}}),
                          std::back_inserter(outcomes));
        const auto formatCounts = [&](const ClassThresholds& thresholds) {
            QStringList rows;
            for (const auto& row : computeClassConfusion(outcomes, thresholds).cells) {
                rows.append(QString());
                for (const auto& cell : row) {
                    rows.last() += QString::number(cell.size());
                }
            }
            return rows.join(u' ');
        };
        // Rows and columns: bus, car, tram, background.
        QCOMPARE(formatCounts({{"bus", 0.5}, {"car", 0.5}, {"tram", 0.5}}), "0100 0001 0000 0110");
        QCOMPARE(formatCounts({{"bus", 0.5}, {"car", 0.95}, {"tram", 0.5}}), "0010 0001 0000 0000");
        QCOMPARE(formatCounts({{"bus", 0.1}, {"car", 0.5}, {"tram", 0.5}}), "1000 0001 0000 0210");
    }

    void comparedErrorsAreIdentifiedByObjectIdAndClass()
    {
        const auto makeFalseNegative = [](ObjectId id, double x) {
            Object object = makeCar(x);
            object.id = id;
            return Outcome{.box = object.box, .groundTruth = object, .className = "car"};
        };
        const auto makeFalsePositive = [](const char* className, double x) {
            return Outcome{
                .kind = OutcomeKind::Background, .box = makeBox(x), .score = 0.9, .className = className};
        };
        const auto countUnchanged = [](const Outcome& before, const Outcome& after) {
            return std::ranges::count(compareErrors({before}, {after}, 0.5), Change::Unchanged,
                                      &ChangedError::change);
        };
        QCOMPARE(countUnchanged(makeFalseNegative(1, 0), makeFalseNegative(1, 500)), 1);
        QCOMPARE(countUnchanged(makeFalseNegative(1, 0), makeFalseNegative(2, 0)), 0);
        QCOMPARE(countUnchanged(makeFalsePositive("car", 0), makeFalsePositive("car", 10)), 1);
        QCOMPARE(countUnchanged(makeFalsePositive("car", 0), makeFalsePositive("bus", 0)), 0);
    }

    void viewOcclusionAndAttributeStatisticsMatchHandComputedValues()
    {
        const auto makeTruePositive = [](const char* labelled, const char* estimated, Occlusion level,
                                         double score, double azimuth) {
            Object groundTruth{"car", {}, labelled, level};
            groundTruth.attributes["azimuth"] = 350;
            return Outcome{OutcomeKind::TruePositive, 0, {}, score, groundTruth, estimated,
                           {{"azimuth", azimuth}}};
        };
        const Outcomes outcomes = {makeTruePositive("left", "left", Occlusion::None, 0.9, 10),
                                   makeTruePositive("left", "rear", Occlusion::None, 0.8, 345),
                                   makeTruePositive("front", "front", Occlusion::Partly, 0.7, 350),
                                   makeTruePositive("front", "left", Occlusion::Partly, 0.1, 0)};
        QCOMPARE(computeViewConfusion(outcomes, 0.5).computeMeanDiagonal(), 0.75); // rear has no row to count
        QCOMPARE(computeViewConfusion(outcomes, noThreshold).computeMeanDiagonal(), 0.5);
        const auto countsByLevel = countByOcclusion(outcomes, 0.5);
        QCOMPARE(countsByLevel.at(Occlusion::None).getViewAccuracy(), 0.5);
        QCOMPARE(countsByLevel.at(Occlusion::Partly).getRecall(), 0.5);
        QCOMPARE(computeAttributeErrors(outcomes, {}, 0.5).at("azimuth").median, 5.0);
    }
};

HOUGHLENS_TEST(ScoringTest)

} // namespace houghlens

#include "scoring_test.moc"
