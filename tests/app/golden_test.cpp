#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/workflows/training_runs.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QStandardPaths>

#include <filesystem>

namespace houghlens {

/// Files that the first release wrote give the results that it gave.
class GoldenTest : public QObject {
    Q_OBJECT

    static QString getGoldenPath(const QString& name) { return HOUGHLENS_TEST_FILES "/release-1/" + name; }

    static QJsonDocument readDocument(const QString& path) { return QJsonDocument::fromJson(readFile(path)); }

    /// Returns the directory of a copy of the data set with its project.
    static QString copyProject(const TemporaryDirectory& directory)
    {
        std::filesystem::copy(getGoldenPath("street").toStdString(),
                              directory.getPath("street").toStdString(),
                              std::filesystem::copy_options::recursive);
        directory.write("street/labels.hlproject", readFile(getGoldenPath("labels.hlproject")));
        return directory.getPath("street");
    }

    static void verifyDetections(const QString& modelPath, const QString& expectedName)
    {
        const TemporaryDirectory directory;
        const QString outputPath = directory.getPath("detections.json");
        const ProcessResult process =
            runProgram(QStringList{"detect", modelPath, getGoldenPath("street"), "-o", outputPath});
        QVERIFY2(process.status == 0, qPrintable(process.errors));
        const QJsonArray actual = readDocument(outputPath).array();
        const QJsonArray expected = readDocument(getGoldenPath("expected/" + expectedName + ".json")).array();
        QVERIFY(!expected.isEmpty());
        QCOMPARE(actual.size(), expected.size());
        for (qsizetype i = 0; i < expected.size(); ++i) {
            for (const char* key :
                 {"file_name", "image_id", "category_name", "category_id", "bbox", "view"}) {
                QCOMPARE(actual[i][key], expected[i][key]);
            }
            // exp() and log() may differ in the last bit between C libraries.
            VERIFY_NEAR(actual[i]["score"].toDouble(), expected[i]["score"].toDouble(), 1e-12);
        }
    }

private Q_SLOTS:
    void modelGivesReleasedDetections_data()
    {
        QTest::addColumn<QString>("model");

        QTest::newRow("default") << "default";
        QTest::newRow("fast") << "fast";
        QTest::newRow("paper") << "paper";
    }

    void modelGivesReleasedDetections()
    {
        QFETCH(QString, model);

        verifyDetections(getGoldenPath("models/" + model + ".hlm"), model);
    }

    /// The box from the backprojection has changed, and with it which weaker detections are suppressed.
    void separateVotingGivesReleasedBestDetection()
    {
        const TemporaryDirectory directory;
        const QString outputPath = directory.getPath("detections.json");
        runProgram({"detect", getGoldenPath("models/paper.hlm"), getGoldenPath("street"), "--voting",
                    "separate", "--boxes", "backprojection", "--suppression", "centre", "-o", outputPath});
        const QJsonValue actual = readDocument(outputPath)[0];
        const QJsonValue expected = readDocument(getGoldenPath("expected/paper-separate.json"))[0];
        QCOMPARE(actual["view"], expected["view"]);
        VERIFY_NEAR(actual["score"].toDouble(), expected["score"].toDouble(), 1e-12);
    }

    void projectHasReleasedLabels()
    {
        const TemporaryDirectory directory;
        const QString dataPath = copyProject(directory);
        const QString outputPath = directory.getPath("coco.json");
        QCOMPARE(runProgram({"convert", dataPath, "--to", "coco", "--partial", "-o", outputPath}).status, 0);
        // The first release wrote these keys although the labels have no keypoints.
        const QByteArray expected = readDocument(getGoldenPath("expected/project-coco.json"))
                                        .toJson(QJsonDocument::Compact)
                                        .replace(R"(,"keypoints":[],"num_keypoints":0)", "")
                                        .replace(R"("keypoints":null,)", "");
        QCOMPARE(readDocument(outputPath), QJsonDocument::fromJson(expected));

        // COCO holds neither hard negatives nor review states.
        const Dataset dataset = readDataset({dataPath});
        const auto getImage = [&](const std::string& name) {
            return *std::ranges::find(dataset.images, "images/synthetic-" + name + ".jpg", &ImageEntry::name);
        };
        QVERIFY(getImage("train-002").hardNegatives.at(0).box == Box({500, 10, 600, 70}));
        QVERIFY(getImage("train-008").review == Review::Unreviewed);
        QCOMPARE(dataset.views.size(), 8);
    }

    void runGivesReleasedDetections()
    {
        const TemporaryDirectory directory;
        const QString dataPath = copyProject(directory);
        const QByteArray projectPath = QFileInfo(dataPath + "/labels.hlproject").canonicalFilePath().toUtf8();
        const QDir runDirectory(
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/runs/street-" +
            QCryptographicHash::hash(projectPath, QCryptographicHash::Sha1).toHex().left(12) + "/1");
        QVERIFY(runDirectory.mkpath("."));
        for (const QString name : {"model.hlm", "run.json"}) {
            QVERIFY(QFile::copy(getGoldenPath("run/" + name), runDirectory.filePath(name)));
        }

        const RunStore store(readDataset({dataPath}));
        const std::vector<TrainingRun> runs = store.listRuns();
        QCOMPARE(runs.size(), 1);
        QCOMPARE(runs[0].options, "paper --trees 3");
        verifyDetections(store.getModelPath(runs[0].number), "run");
    }
};

HOUGHLENS_TEST(GoldenTest)

} // namespace houghlens

#include "golden_test.moc"
