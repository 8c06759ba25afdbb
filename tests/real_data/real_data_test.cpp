#include "engine/io/csv_table.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"
#include "tests/support/corrupted_labels.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

#include <QJsonArray>

namespace houghlens {

class RealDataTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    QString m_model = m_directory.getPath("model.hlm");

    static QStringList getVocBackgroundOptions() { return {"--background", findRealData("voc2007")}; }

    bool train(const QString& data, const QStringList& options) const
    {
        return runProgram(QStringList{"train", findRealData(data), "-o", m_model} + options).status == 0;
    }

    QJsonDocument detectAndEvaluate(const QString& data, const QStringList& split = {},
                                    const QString& protocol = "voc2007") const
    {
        const QString detectionsPath = m_directory.getPath("found.json");
        QFile::remove(detectionsPath);
        runProgram(QStringList{"detect", m_model, findRealData(data), "-o", detectionsPath} + split);
        return runProgram(
                   QStringList{"evaluate", findRealData(data), detectionsPath, "--json", "--rule", protocol} +
                   split)
            .parseJson();
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (findRealData().isEmpty()) {
            QSKIP("HOUGHLENS_DATA does not name the directory of real data");
        }
    }

    void datasetsOpen_data()
    {
        QTest::addColumn<int>("images");
        QTest::addColumn<int>("objects");
        QTest::newRow("uiuc-cars") << 1328 << 889;
        QTest::newRow("cars-8-views") << 960 << 960;
        QTest::newRow("tud-pedestrians/train-400.idl") << 400 << 400;
        QTest::newRow("tud-pedestrians/pose-test.al") << 190 << 190;
        QTest::newRow("tud-campus") << 71 << 359;
        QTest::newRow("kitti") << 101 << 439;
    }

    void datasetsOpen()
    {
        QFETCH(const int, images);
        QFETCH(const int, objects);
        const QJsonDocument info =
            runProgram({"info", findRealData(QTest::currentDataTag()), "--json"}).parseJson();
        QCOMPARE(info["images"].toInt(), images);
        QCOMPARE(info["objects"].toInt(), objects);
        QCOMPARE(info["problems"].toArray().size(), 0);
    }

    void formatSamplesOpen()
    {
        for (const char* name : {"dlib-imglab/training_with_face_landmarks.xml", "labelme", "voc-roboflow",
                                 "voc2006", "voc2012", "yolo-roboflow"}) {
            QVERIFY2(runProgram({"info", findRealData("format-samples/") + name, "--json"})
                             .parseJson()["objects"]
                             .toInt() > 2,
                     name);
        }
    }

    void fiveFormatsGiveTheSameBoxes()
    {
        const auto readBoxes = [](const char* labels) {
            std::vector<std::tuple<QString, std::string, double, double, double, double>> boxes;
            const Dataset dataset = readDataset({findRealData("format-samples/same-images/") + labels});
            for (const ImageEntry& entry : dataset.images) {
                for (const Object& o : entry.path.empty() ? std::vector<Object>() : entry.objects) {
                    boxes.emplace_back(QFileInfo(toQString(entry.path)).fileName(), o.className, o.box.x0,
                                       o.box.y0, o.box.x1, o.box.y1);
                }
            }
            std::ranges::sort(boxes);
            return boxes;
        };
        const auto voc = readBoxes("voc");
        QCOMPARE(voc.size(), 8U);
        for (const char* labels :
             {"coco/instances_default.json", "coco/instances_v2.json", "cvat", "labelme", "yolo"}) {
            QVERIFY2(std::ranges::equal(
                         readBoxes(labels), voc,
                         [](const auto& a, const auto& b) {
                             const auto& [image, name, x0, y0, x1, y1] = a;
                             return image == get<0>(b) && name == get<1>(b) &&
                                    std::max({std::abs(x0 - get<2>(b)), std::abs(y0 - get<3>(b)),
                                              std::abs(x1 - get<4>(b)), std::abs(y1 - get<5>(b))}) < 1.01;
                         }),
                     labels);
        }
    }

    void paperOnUiuc()
    {
        QVERIFY(train("uiuc-cars", {"--preset", "paper"}));
        VERIFY_AT_LEAST(detectAndEvaluate("uiuc-cars", {}, "uiuc")["ap"].toDouble(), 0.97);
        VERIFY_AT_LEAST(detectAndEvaluate("uiuc-cars", {"--split", "test-scale"}, "uiuc")["ap"].toDouble(),
                        0.86);
    }

    void paperOnVocCars()
    {
        QVERIFY(train("voc2007", {"--preset", "paper", "--class", "car"}));
        const QJsonDocument result = detectAndEvaluate("voc2007");
        QCOMPARE(result["objects"].toInt(), 625);
        VERIFY_AT_LEAST(result["ap"].toDouble(), 0.27);
    }

    void paperOnViews()
    {
        QVERIFY(train("cars-8-views", QStringList{"--preset", "paper"} + getVocBackgroundOptions()));
        const QJsonDocument result = detectAndEvaluate("cars-8-views");
        VERIFY_AT_LEAST(result["hits"].toDouble() / 320, 0.9);
        VERIFY_AT_LEAST(result["view_mean_diagonal"].toDouble(), 0.62);
        // Were KITTI's alpha mapped wrongly, its views would be at chance.
        VERIFY_AT_LEAST(detectAndEvaluate("kitti")["view_mean_diagonal"].toDouble(), 0.25);
    }

    void paperOnPose()
    {
        const ProcessResult run = runProgram(
            QStringList{"experiment", "pose", findRealData("tud-pedestrians/pose-train.al"), "--test",
                        findRealData("tud-pedestrians/pose-test.al"), "--measure", "ankles=3,7", "--class",
                        "person", "--positives-only", "-o", m_directory.getPath("pose")} +
            getVocBackgroundOptions());
        VERIFY_AT_LEAST(QRegularExpression(R"((\d+) of 190)").match(run.output).captured(1).toInt(), 171);
        const std::vector<CsvRow> rows = parseCsv(readText(m_directory.getPath("pose/summary.csv")), ',');
        VERIFY_AT_LEAST(1 - rows.at(4).fields[1].toDouble() / rows.back().fields[1].toDouble(), 0.35);
    }

    void forestOnVocCars()
    {
        QVERIFY(train("voc2007", {"--preset", "forest", "--class", "car"}));
        VERIFY_AT_LEAST(detectAndEvaluate("voc2007")["ap"].toDouble(), 0.62);
    }

    void auditRanksCorruptedLabelsFirst()
    {
        VERIFY_AT_LEAST(measureWrongViewRecall("fast", 2), 0.7);
        VERIFY_AT_LEAST(measureMovedBoxRecall("fast", 2), 0.7);
    }

    void forestOnCampus()
    {
        QVERIFY(train("tud-pedestrians/train-400.idl",
                      QStringList{"--preset", "forest", "--class", "person", "--positives-only"} +
                          getVocBackgroundOptions()));
        VERIFY_AT_LEAST(detectAndEvaluate("tud-campus")["ap"].toDouble(), 0.78);
    }
};

HOUGHLENS_TEST(RealDataTest)

} // namespace houghlens

#include "real_data_test.moc"
