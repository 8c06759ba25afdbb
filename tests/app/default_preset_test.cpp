#include "engine/io/files.h"
#include "engine/storage/model_file.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/shape_scenes.h"
#include "tests/support/testing.h"
#include "tests/support/tiny_backbone.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace houghlens {

class DefaultPresetTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    QString m_labelsPath = writeShapeScenes(m_directory.getPath("data"), {.imageCount = 3, .seed = 2});
    QString m_imagePath = m_directory.getPath("data/scene-2-00.png");
    QString m_outputPath = m_directory.getPath("output.hlm");

    QJsonDocument explainBest(const QString& modelPath) const
    {
        runProgram({"explain", modelPath, m_imagePath, "-o", m_directory.getPath("why")});
        return QJsonDocument::fromJson(readFile(m_directory.getPath("why/explanation.json")));
    }

    QJsonArray detect(const QString& modelPath, const QStringList& options = {}) const
    {
        const QString path = m_directory.getPath("detections.json");
        QFile::remove(path);
        runProgram(QStringList{"detect", modelPath, m_labelsPath, "-o", path} + options);
        return QJsonDocument::fromJson(readFile(path)).array();
    }

private Q_SLOTS:
    void trainPrintsCrossValidatedApPerClass()
    {
        const ProcessResult process =
            runProgram({"train", m_labelsPath, "--steps", "9", "--max-patches", "200", "-o", m_outputPath});
        QCOMPARE(process.status, 0);
        VERIFY_CONTAINS(process.output, QRegularExpression(R"(disc +6 +[01]\.\d\d +0\.\d\d)"));
        VERIFY_CONTAINS(process.output, QRegularExpression(R"(square +6 +[01]\.\d\d +0\.\d\d)"));
    }

    void explanationHasOnlyVotes()
    {
        const QJsonDocument json = explainBest(getShapeModelFile());
        QCOMPARE(json["score_parts"].toObject().keys(), QStringList("votes"));
        double shareSum = 0;
        for (const auto& example : json["nearest"].toArray()) {
            shareSum += example.toObject().value("share").toDouble();
        }
        VERIFY_NEAR(shareSum, 1, 1e-4);
        QVERIFY(json["against"][0]["share"].toDouble() > 0);
        QVERIFY(json["against"][0]["category_name"] != json["class"]);
    }

    void muteRemovesAnExampleAndUnmuteRestoresIt()
    {
        const int example = explainBest(getShapeModelFile())["nearest"][0]["example"].toInt();
        const QString number = QString::number(example);
        VERIFY_CONTAINS(
            runProgram({"update", getShapeModelFile(), "--mute", number, "-o", m_outputPath}).output,
            "36 examples, 1 of them muted");
        for (const auto& near : explainBest(m_outputPath)["nearest"].toArray()) {
            QVERIFY(near.toObject().value("example") != example);
        }
        QCOMPARE(runProgram({"update", m_outputPath, "--unmute", number, "-o", m_outputPath}).status, 0);
        QVERIFY(encodeModel(loadModel(m_outputPath.toStdString())) == encodeModel(*getShapeModel()));
    }

    void addAppendsExamples()
    {
        const QStringList update = {"update", getShapeModelFile(), "--add", m_labelsPath, "-o", m_outputPath};
        VERIFY_CONTAINS(runProgram(update).output, "Added 12 examples");
        VERIFY_CONTAINS(runProgram(update + QStringList{"--class", "DISC"}).output, "Added 6 examples");
    }

    void classThresholdsFilterDetections()
    {
        Model model = *getShapeModel();
        model.calibrations[0].threshold = 0;
        model.calibrations[1].threshold = 1;
        saveModel(model, m_outputPath.toStdString());
        QJsonArray expected;
        for (const auto& entry : detect(m_outputPath)) {
            if (entry.toObject().value("category_name") == "disc") {
                expected.append(entry);
            }
        }
        QVERIFY(!expected.isEmpty());
        QCOMPARE(detect(m_outputPath, {"--class-thresholds"}), expected);
    }

    void invalidRequestIsRefused_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const QString model = getShapeModelFile();
        const QString otherBackbone = m_directory.getPath("other");
        writeTinyBackbone(otherBackbone, {.seed = 2});
        QTest::newRow("nothing to do") << QStringList{"update", model} << 2 << "at least one of --add";
        QTest::newRow("not a number") << QStringList{"update", model, "--mute", "3,x"} << 2 << "such as 3,17";
        QTest::newRow("negative") << QStringList{"update", model, "--mute=-1"} << 2 << "such as 3,17";
        QTest::newRow("contradiction") << QStringList{"update", model, "--mute", "1,3", "--unmute", "3"} << 2
                                       << "Example 3 is given to both";
        QTest::newRow("unknown example")
            << QStringList{"update", model, "--mute", "36"} << 1 << "from 0 to 35";
        QTest::newRow("add to a forest")
            << QStringList{"update", getSmallModelFile(false), "--add", m_labelsPath} << 1
            << "Run train again";
        QTest::newRow("forest setting")
            << QStringList{"train", m_labelsPath, "--trees", "3"} << 2 << "Pass --preset forest";
        QTest::newRow("missing backbone")
            << QStringList{"train", m_labelsPath, "--backbone", "no/such"} << 1 << "--preset forest";
        QTest::newRow("other backbone")
            << QStringList{"detect", model, m_labelsPath, "--backbone", otherBackbone} << 1 << "SHA-256";
    }

    void invalidRequestIsRefused()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const QString outputPath = m_directory.getPath("refused");
        const ProcessResult process = runProgram(arguments + QStringList{"-o", outputPath});
        QCOMPARE(process.status, status);
        VERIFY_CONTAINS(process.errors, message);
        QVERIFY(!QFile::exists(outputPath));
    }

    void offlineErrorOffersBothRemedies()
    {
        const ProcessResult process = runShell(R"(HOUGHLENS_BACKBONE= houghlens train "$1" -o "$2")",
                                               {m_labelsPath, m_directory.getPath("offline.hlm")});
        QCOMPARE(process.status, 1);
        VERIFY_CONTAINS(process.errors,
                        QRegularExpression("network access is disabled.*--backbone.*--preset forest"));
    }
};

HOUGHLENS_TEST(DefaultPresetTest)

} // namespace houghlens

#include "default_preset_test.moc"
