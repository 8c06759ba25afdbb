#include "engine/analysis/explanation.h"
#include "engine/backends/embedding/embedding_codebook.h"
#include "engine/core/parallel.h"
#include "engine/evaluation/false_negatives.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/audit.h"
#include "engine/workflows/evaluate.h"
#include "engine/workflows/update.h"
#include "tests/support/scenes.h"
#include "tests/support/shape_scenes.h"
#include "tests/support/testing.h"

#include <opencv2/imgproc.hpp>

namespace houghlens {

class EmbeddingDetectorTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    DataPart m_testData;
    Pyramid m_image;

    using BoxesAndScores = std::vector<std::tuple<std::size_t, double, double, double, double, double>>;

    static BoxesAndScores summarize(const DetectionResult& result)
    {
        BoxesAndScores rows;
        for (const Detection& detection : result.detections) {
            const Box& box = detection.box;
            rows.emplace_back(detection.classIndex, box.x0, box.y0, box.x1, box.y1, detection.score);
        }
        return rows;
    }

    double measureAp(const std::shared_ptr<const Model>& model) const
    {
        return evaluateDetections(m_testData, detectImages(Detector(model), m_testData).images,
                                  model->getClassNames(), Protocol::Voc2012)
            .computeMeanMetric();
    }

    /// A model whose codebook physically lacks the entries of `examples`.
    static std::shared_ptr<const Model> eraseEntries(const Model& model, std::span<const ExampleId> examples)
    {
        const auto& source = dynamic_cast<const embedding::EmbeddingCodebook&>(*model.codebook).getModel();
        embedding::EmbeddingModel reduced = source;
        reduced.table.entries.clear();
        reduced.table.halfKeys = cv::Mat();
        for (int row = 0; row < source.table.halfKeys.rows; ++row) {
            const embedding::CodebookEntry& entry = source.table.entries[row];
            if (entry.isBackground() || std::ranges::count(examples, entry.origin.getExample()) == 0) {
                reduced.table.entries.push_back(entry);
                reduced.table.halfKeys.push_back(source.table.halfKeys.row(row));
            }
        }
        const auto result = std::make_shared<Model>(model);
        result->codebook = std::make_shared<const embedding::EmbeddingCodebook>(std::move(reduced));
        return result;
    }

    DataPart writeScenes(const QString& name, const ShapeSceneOptions& options) const
    {
        return readShapeScenes(writeShapeScenes(m_directory.getPath(name), options));
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_testData = writeScenes("test", {.imageCount = 4, .seed = 2});
        m_image = decodeImage(m_testData[0]).pixels;
    }

    void detectsAllClassesInNewImages() { VERIFY_AT_LEAST(measureAp(getShapeModel()), 0.9); }

    void scoreIsTheSumOfItsVotes()
    {
        const DetectionResult result = Detector(getShapeModel()).detect(m_image);
        QVERIFY(result.detections.size() >= 4);
        for (const Detection& detection : result.detections) {
            VERIFY_NEAR(detection.support.computeDensity(), detection.density, 1e-4);
            QCOMPARE(detection.secondStageScore, 0.0);
            for (const Vote& vote : detection.support.votes) {
                QCOMPARE(getShapeModel()->examples[vote.origin.getExample()].classIndex,
                         detection.classIndex);
            }
        }
    }

    void refinerChangesNoScore()
    {
        Settings settings = getShapeModel()->settings;
        settings.values["refinements"] = "0";
        const Detection unrefined = Detector(getShapeModel(), settings).detect(m_image).detections.front();
        const Detection refined = Detector(getShapeModel()).detect(m_image).detections.front();
        QCOMPARE(refined.score, unrefined.score);
        QVERIFY(refined.box != unrefined.box);
    }

    void mutingEqualsACodebookWithoutTheEntries()
    {
        const Detector detector(getShapeModel());
        const DetectionResult unmuted = detector.detect(m_image);
        for (const std::uint64_t seed : {1, 2, 3}) {
            std::vector<ExampleId> examples;
            Random random{seed};
            for (ExampleId example = 0; example < getShapeModel()->examples.size(); ++example) {
                if (random.drawBernoulli(0.3 * static_cast<double>(seed))) {
                    examples.push_back(example);
                }
            }
            const BoxesAndScores expected =
                summarize(Detector(eraseEntries(*getShapeModel(), examples)).detect(m_image));
            QVERIFY(expected != summarize(unmuted));
            QVERIFY(summarize(detector.detect(m_image, {.muted = MuteSet(examples)})) == expected);
            QVERIFY(summarize(detector.mute(unmuted, MuteSet(examples))) == expected);

            const auto stored = std::make_shared<const Model>(
                decodeModel(encodeModel(*updateModel(*getShapeModel(), {.examplesToMute = examples}).model),
                            "muted.hlm"));
            QVERIFY(summarize(Detector(stored).detect(m_image)) == expected);
            const auto restored = updateModel(*stored, {.examplesToUnmute = examples}).model;
            QVERIFY(summarize(Detector(restored).detect(m_image)) == summarize(unmuted));
        }
    }

    void objectUnlikeEveryExampleScoresLow()
    {
        cv::Mat4b pixels = m_image.getImage().clone();
        pixels = cv::Vec4b(120, 130, 120, 255);
        cv::rectangle(pixels, {100, 60, 48, 48}, {20, 240, 20, 255}, cv::FILLED);
        const DetectionResult result = Detector(getShapeModel()).detect(Pyramid(pixels));
        QVERIFY(result.detections.empty() || result.detections.front().score < 0.2);
    }

    void imagesOfAnySizeAreAccepted()
    {
        for (const cv::Size size : {cv::Size(1, 1), {3, 400}, {900, 2}}) {
            const Pyramid image(makeRandomTexture(size, 1));
            for (const Detection& detection : Detector(getShapeModel()).detect(image).detections) {
                QVERIFY(detection.box.intersectWith(image.getBounds()) == detection.box);
            }
        }
    }

    void trainingDependsOnNeitherThreadsNorCache()
    {
        const DataPart data = writeScenes("small", {.imageCount = 2, .seed = 3});
        Settings settings = makeQuickEmbeddingSettings();
        settings.values["steps"] = "3";
        std::vector<std::string> files;
        for (const int threadCount : {1, 3}) {
            runWithThreads(threadCount, [&] {
                files.push_back(encodeModel(*train({.data = data, .settings = settings}).model));
            });
        }
        QVERIFY(files[0] == files[1]);
        QVERIFY(encodeModel(decodeModel(files[0], "model.hlm")) == files[0]);
    }

    void damagedParametersAreRefusedOrHarmless()
    {
        // With the key of its checksum renamed, a mutated file reaches the validation of its values.
        const QByteArray original = QByteArray::fromStdString(encodeModel(*getShapeModel()))
                                        .replace("houghlens.checksum", "houghlens.disabled");
        const qsizetype start = original.indexOf("\"parameters\"");
        const qsizetype length = original.indexOf("warp_count", start) - start;
        int refusedCount = 0;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random{seed};
            QByteArray bytes = original;
            const qsizetype index =
                bytes.indexOf(':', start + static_cast<qsizetype>(random.drawIndex(length)));
            bytes[index + 1] = seed % 2 == 0 ? '9' : '-';
            const QString error = captureError([&] {
                const auto model =
                    std::make_shared<const Model>(decodeModel(bytes.toStdString(), "damaged.hlm"));
                for (const Detection& detection : Detector(model).detect(m_image).detections) {
                    QVERIFY(detection.score >= 0 && detection.score <= 1);
                }
            });
            refusedCount += error.startsWith("damaged.hlm: Invalid model file") ? 1 : 0;
        }
        QVERIFY(refusedCount > 15);
    }

    void singleImageTrainsWithoutCrossValidation()
    {
        const TrainResult result = train(
            {.data = writeScenes("single", {.imageCount = 1}), .settings = makeQuickEmbeddingSettings()});
        QCOMPARE(result.crossValidation.at(0).objectCount, 0);
        VERIFY_AT_LEAST(measureAp(result.model), 0.5);
    }

    void addedExamplesVoteAndKeepTheEarlierNumbers()
    {
        const Model& model = *getShapeModel();
        const UpdateResult result = updateModel(model, {.addedData = m_testData});
        QCOMPARE(result.addedExampleCount, 16);
        QVERIFY(std::ranges::equal(model.examples, std::span(result.model->examples).first(36)));
        const Detection best = Detector(result.model).detect(m_image).detections.front();
        QVERIFY(nearestExamples(best.support).front().example >= 36);
        QCOMPARE(updateModel(*result.model, {.addedData = m_testData}).addedExampleCount, 0);
    }

    void correctedLabelReplacesItsExample()
    {
        const auto renameThird = [](int index, Object& label) {
            label.className = index == 2 ? "ball" : label.className;
        };
        const DataPart edited = writeScenes("edited", {.editLabel = renameThird});
        const UpdateResult result = updateModel(*getShapeModel(), {.addedData = edited});
        QCOMPARE(result.addedExampleCount, 1);
        QCOMPARE(result.addedClassNames, std::vector<std::string>{"ball"});
        QCOMPARE(result.model->mutedExamples.size(), 1);
        QVERIFY(result.model->examples[result.replacedExamples.at(0)].object.box == edited[0].objects[2].box);
    }

    void probeAndPatchAgreeWithTheDetection()
    {
        const Detector detector(getShapeModel());
        const DetectionResult result = detector.detect(m_image);
        const Detection& best = result.detections.front();
        const VoteSpace& space = *result.spaces[best.classIndex];
        const Detection probed =
            detector.probe(space, space.findStrongestPeak(best.box.getCentre())).value_or(Detection());
        VERIFY_AT_LEAST(computeIou(probed.box, best.box), 0.7);
        const PatchVotes patch = space.tracePatch(best.support.peak.level, best.box.getCentre());
        const cv::Point2f target = patch.votes.at(0).target;
        QVERIFY(best.box.contains(patch.grid.mapToImage(target.x, target.y)));
    }

    void falseNegativeOfAnotherClassIsNamed()
    {
        const Detector detector(getShapeModel());
        const DetectionResult result = detector.detect(m_image);
        const Detection& best = result.detections.front();
        const std::array objects = {Object{.box = best.box}};
        const FalseNegativeDiagnosis diagnosis =
            diagnoseFalseNegative(detector, result, 1 - best.classIndex, objects, 0, best.score);
        QVERIFY(diagnosis.cause == FalseNegativeCause::WrongClass && diagnosis.detection == 0U);
    }

    void wrongClassLabelIsAuditedAndOpposes()
    {
        const auto mislabelFirst = [](int index, Object& label) {
            label.className = index == 0 ? "square" : label.className;
        };
        const DataPart data = writeScenes("wrong", {.editLabel = mislabelFirst});
        const TrainResult trained = train({.data = data, .settings = makeQuickEmbeddingSettings()});
        QCOMPARE(trained.crossValidation.at(0).objectCount, 17);
        VERIFY_AT_LEAST(trained.crossValidation.at(0).averagePrecision, 0.6);

        const LabelIssue issue = auditLabels(trained.model, data).labels.front();
        QVERIFY(issue.type == LabelIssueType::WrongClass && issue.box == data[0].objects[0].box);
        QCOMPARE(issue.suggestedClass, "disc");

        const Detector detector(trained.model);
        const DetectionResult result = detector.detect(decodeImage(data[0]).pixels);
        const auto disc = std::ranges::find_if(result.detections, [&](const Detection& detection) {
            return detection.classIndex == 0 && computeIou(detection.box, issue.box) > 0.5;
        });
        QVERIFY(disc != result.detections.end());
        const Explanation explanation = explainDetection(detector, Estimator(detector), result, *disc);
        const OpposingEvidence& strongest = explanation.against.at(0);
        QVERIFY(trained.model->examples[strongest.example.value_or(1)].object.box == issue.box);
        QVERIFY(strongest.region.intersects(issue.box));
    }
};

HOUGHLENS_TEST(EmbeddingDetectorTest)

} // namespace houghlens

#include "embedding_detector_test.moc"
