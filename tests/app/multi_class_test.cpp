#include "engine/io/files.h"
#include "engine/io/json_values.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <QDir>

namespace houghlens {

class MultiClassTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    QString m_labelsPath;
    int m_resultsFileCount = 0;

    struct Result {
        const char* imageName;
        const char* className;
        int x;
        double score;
    };

    /// Cars are ranked TP, FP (on a bus), TP; buses TP, FP (on the background); the tram is not detected.
    const std::vector<Result> m_carResults = {
        {"a.png", "car", 0, 0.9}, {"a.png", "car", 600, 0.8}, {"a.png", "car", 300, 0.3}};
    const std::vector<Result> m_busResults = {{"b.png", "BUS", 0, 0.7}, {"b.png", "BUS", 900, 0.6}};

    QString writeResults(std::vector<Result> results, const std::vector<Result>& moreResults = {})
    {
        results.insert(results.end(), moreResults.begin(), moreResults.end());
        QJsonArray json;
        for (const Result& result : results) {
            json.append(QJsonObject{{"file_name", result.imageName},
                                    {"category_name", result.className},
                                    {"bbox", QJsonArray{result.x, 0, 100, 40}},
                                    {"score", result.score}});
        }
        return m_directory.write(QString("results/%1.json").arg(++m_resultsFileCount),
                                 QJsonDocument(json).toJson());
    }

    ProcessResult runEvaluate(const QStringList& arguments) const
    {
        return runProgram(QStringList{"evaluate", m_labelsPath, "--rule", "voc2012"} + arguments);
    }

    static QStringList collectClassNames(const QJsonArray& rows)
    {
        QStringList names;
        for (const auto& row : rows) {
            names.append(row.toObject().value("category_name").toString());
        }
        names.sort();
        names.removeDuplicates();
        return names;
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_directory.writeImage("data/a.png", {1000, 40});
        m_directory.writeImage("data/b.png", {1000, 40});
        m_labelsPath = m_directory.write("data/labels.csv", "filename,class,xmin,ymin,xmax,ymax\n"
                                                            "a.png,car,0,0,100,40\n"
                                                            "a.png,car,300,0,400,40\n"
                                                            "a.png,bus,600,0,700,40\n"
                                                            "b.png,bus,0,0,100,40\n"
                                                            "b.png,tram,300,0,400,40\n");
    }

    void jsonMatchesHandComputedValues()
    {
        const ProcessResult process =
            runEvaluate({writeResults(m_carResults, m_busResults), "--threshold", "0.5", "--json"});
        VERIFY_CONTAINS(process.errors, "without any detection score 0: tram.");
        const QJsonDocument json = process.parseJson();
        QCOMPARE(json["classes"]["car"]["ap"].toDouble(), 5.0 / 6);
        QCOMPARE(json["classes"]["bus"]["ap"], 0.5);
        QCOMPARE(json["classes"]["tram"]["ap"], 0);
        QCOMPARE(json["ap"].toDouble(), 4.0 / 9);
        QVERIFY(json["objects"] == 5 && json["hits"] == 3 && json["false_detections"] == 2 &&
                json["class"].isUndefined());
        QCOMPARE(json["errors"], QJsonObject({{"threshold", 0.5},
                                              {"hit", 2},
                                              {"duplicate", 0},
                                              {"poor_box", 0},
                                              {"other_class", 1},
                                              {"background", 1},
                                              {"miss", 3}}));
        QCOMPARE(json["confusion"]["classes"], QJsonArray({"bus", "car", "tram"}));
        QCOMPARE(QJsonDocument(json["confusion"]["matrix"].toArray()).toJson(QJsonDocument::Compact),
                 "[[1,1,0,0],[0,1,0,1],[0,0,0,1],[1,0,0,0]]");

        // Detections minus objects in the two images: bus -1 and +1, car 0 and 0, tram 0 and -1.
        QVERIFY(json["classes"]["bus"]["count_error"] == 1 && json["classes"]["bus"]["count_bias"] == 0);
        QVERIFY(json["classes"]["tram"]["count_error"] == 0.5 &&
                json["classes"]["tram"]["count_bias"] == -0.5);
        QCOMPARE(json["classes"]["car"]["count_error"], 0);
        QCOMPARE(json["count_error"], 0.5);
    }

    void eachClassHasItsOwnDefaultThreshold()
    {
        const QJsonDocument json =
            runEvaluate({writeResults(m_carResults, m_busResults), "--json"}).parseJson();
        QCOMPARE(json["classes"]["car"]["errors"]["threshold"], 0.8);
        QCOMPARE(json["classes"]["bus"]["errors"]["threshold"], 0.6);
        QVERIFY(json["errors"]["threshold"].isUndefined());
        QCOMPARE(json["errors"]["background"], 1);
    }

    void textAndReportListEveryClass()
    {
        const QDir report(m_directory.getPath("report"));
        const QString text = runEvaluate({writeResults(m_carResults, m_busResults), "--threshold", "0.5",
                                          "--report", report.path()})
                                 .output.simplified();
        VERIFY_CONTAINS(text, "3 classes: mean AP 0.444");
        VERIFY_CONTAINS(
            text, "bus 0.500 2 0.500 1.00 0.00 car 0.833 2 0.500 0.00 0.00 tram 0.000 1 0.500 0.50 -0.50");
        VERIFY_CONTAINS(readText(report.filePath("class-confusion.csv")), "bus,1,1,0,0");
        VERIFY_CONTAINS(readText(report.filePath("precision-recall.svg")), "car: AP 0.833");
    }

    void classesAreSelectedByOptionOrByDetections()
    {
        const QString allPath = writeResults(m_carResults, m_busResults);
        const ProcessResult carsOnly = runEvaluate({writeResults(m_carResults), "--json"});
        QCOMPARE(carsOnly.parseJson()["class"], "car");
        QCOMPARE(carsOnly.parseJson()["ap"].toDouble(), 5.0 / 6);
        QCOMPARE(runEvaluate({"--class", "Car", allPath, "--json"}).output, carsOnly.output);
        QCOMPARE(
            runEvaluate({"--class", "car", "--class", "bus", allPath, "--json"}).parseJson()["ap"].toDouble(),
            2.0 / 3);
        VERIFY_CONTAINS(runEvaluate({allPath, "--class", "tram"}).errors,
                        "no detections of \"tram\", only of: bus, car");
        QCOMPARE(runEvaluate({writeResults({}), "--json"}).parseJson()["classes"].toObject().size(), 3);
    }

    void unknownClassesAreReportedOrRenamed()
    {
        const std::vector<Result> vanResults = {{"b.png", "van", 300, 0.9}};
        const ProcessResult mixed = runEvaluate({writeResults(m_carResults, vanResults), "--json"});
        VERIFY_CONTAINS(mixed.errors, "are not scored: van.");
        QCOMPARE(mixed.parseJson()["ap"].toDouble(), 5.0 / 18);
        VERIFY_CONTAINS(runEvaluate({writeResults(vanResults)}).errors, "Unknown class \"van\"");
        QCOMPARE(runEvaluate({writeResults(vanResults), "--class", "tram", "--json"}).parseJson()["ap"], 1);
    }

    void resultsOfDifferentClassesMayShareImages()
    {
        const std::vector<Result> busResults = {{"a.png", "bus", 600, 0.7}};
        const ProcessResult separate =
            runEvaluate({writeResults(m_carResults), writeResults(busResults), "--json"});
        QCOMPARE(separate.status, 0);
        QCOMPARE(separate.output, runEvaluate({writeResults(m_carResults, busResults), "--json"}).output);
    }

    void classWithoutObjectsIsExcludedFromMean()
    {
        m_directory.writeImage("splits/a.png", {1000, 40});
        m_directory.writeImage("splits/b.png", {1000, 40});
        m_directory.write("splits/train.csv", "filename,class,xmin,ymin,xmax,ymax\nb.png,bus,0,0,100,40\n");
        m_directory.write("splits/test.csv", "filename,class,xmin,ymin,xmax,ymax\na.png,car,0,0,100,40\n");
        const QStringList arguments = {"evaluate", m_directory.getPath("splits"),
                                       writeResults(m_carResults, {{"a.png", "bus", 300, 0.95}}), "--json"};
        const ProcessResult process = runProgram(arguments);
        VERIFY_CONTAINS(process.errors, "left out of the mean: bus.");
        QCOMPARE(process.parseJson()["ap"], 1);
        QCOMPARE(process.parseJson()["classes"].toObject().keys(), QStringList("car"));
        QCOMPARE(process.parseJson()["confusion"]["matrix"][2][0], 1);
        VERIFY_CONTAINS(runProgram(arguments + QStringList{"--class", "bus"}).errors,
                        "nothing to score. Choose another --split");
    }

    void everySubcommandHandlesSeveralClasses()
    {
        const QString dataPath =
            writeEditedDemo(m_directory.getPath("demo"), [](std::size_t, ImageEntry& entry) {
                for (Object& object : entry.objects) {
                    object.className = object.view == "left" || object.view == "right"   ? "side"
                                       : object.view == "front" || object.view == "rear" ? "end"
                                                                                         : "oblique";
                }
            });
        const QString modelPath = m_directory.getPath("model.hlm");
        const QString detectionsPath = m_directory.getPath("detections.json");
        const auto trainAndDetect = [&](const QStringList& classOptions) {
            runProgram(QStringList("train") + classOptions +
                       QStringList{dataPath, "--preset", "paper", "--trees", "2", "--background-patches",
                                   "1000", "-o", modelPath});
            runProgram({"detect", modelPath, dataPath, "-o", detectionsPath});
            return collectClassNames(readJson(detectionsPath).array());
        };
        const QStringList allClasses = {"end", "oblique", "side"};
        QCOMPARE(trainAndDetect({"--class", "SIDE", "--class", "end"}), QStringList({"end", "side"}));
        QCOMPARE(trainAndDetect({}), allClasses);
        QCOMPARE(runProgram({"evaluate", dataPath, detectionsPath, "--json"})
                     .parseJson()["classes"]
                     .toObject()
                     .keys(),
                 allClasses);

        const QJsonDocument audit =
            runProgram({"audit", modelPath, dataPath, "--split", "test", "--json"}).parseJson();
        QCOMPARE(collectClassNames(audit["labels"].toArray()), allClasses);
        QCOMPARE(collectClassNames(audit["examples"].toArray()), allClasses);

        const QJsonValue best = readJson(detectionsPath).array().first();
        runProgram({"explain", modelPath, getSmallDemoDirectory() + "/images/synthetic-test-001.jpg", "-o",
                    m_directory.getPath("why")});
        const QJsonDocument explanation = readJson(m_directory.getPath("why/explanation.json"));
        QCOMPARE(explanation["class"], best["category_name"]);
        QCOMPARE(collectClassNames(explanation["nearest"].toArray()),
                 QStringList(best["category_name"].toString()));

        QCOMPARE(
            runProgram({"sharing", modelPath, dataPath, "--class", "Side", "--json"}).parseJson()["views"],
            QJsonArray({"left", "right"}));
        VERIFY_CONTAINS(runProgram({"sharing", modelPath, dataPath, "--class", "cat"}).errors,
                        "Valid classes: end, oblique, side");
        const QStringList experiment = {"experiment", "sharing", dataPath,
                                        "--trees",    "1",       "--background-patches",
                                        "1000",       "-o",      m_directory.getPath("sharing")};
        VERIFY_CONTAINS(runProgram(experiment).errors, "Choose one with --class");
        VERIFY_CONTAINS(runProgram(experiment + QStringList{"--class", "end"}).output.simplified(),
                        "voting view front rear");
    }
};

HOUGHLENS_TEST(MultiClassTest)

} // namespace houghlens

#include "multi_class_test.moc"
