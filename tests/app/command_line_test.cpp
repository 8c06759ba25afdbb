#include "engine/io/csv_table.h"
#include "engine/io/files.h"
#include "engine/io/json_values.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QRegularExpression>

#include <csignal>

namespace houghlens {

class CommandLineTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    QString m_demoPath;
    QString m_modelPath;
    QString m_detectionsPath = m_directory.getPath("found.json");

    static double sumNpyValues(const QString& path)
    {
        const QByteArray bytes = readFile(path).mid(128);
        return cv::sum(cv::Mat(1, static_cast<int>(bytes.size() / 4), CV_32F, QByteArray(bytes).data()))[0];
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_demoPath = getSmallDemoDirectory();
        m_modelPath = getSmallModelFile(true);
        const ProcessResult process = runProgram({"detect", m_modelPath, m_demoPath, "-o", m_detectionsPath});
        QCOMPARE(process.status, 0);
        VERIFY_CONTAINS(process.errors, "Using split test");
    }

    void demoTrainsDetectsAndEvaluates()
    {
        const QString demo = m_directory.getPath("a demo");
        const QString model = m_directory.getPath("new/m.hlm");
        QCOMPARE(runProgram({"demo", "-o", demo, "--train", "12", "--test", "2"}).status, 0);
        const QJsonDocument info = runProgram({"info", demo, "--json"}).parseJson();
        QVERIFY(info["images"] == 14 && info["objects"].toInt() > 14 &&
                info["problems"].toArray().isEmpty() && info["splits"]["test"] == 2);
        const ProcessResult training =
            runProgram({"train", demo, "--preset", "paper", "--trees", "4", "--threads", "1", "-o", model});
        VERIFY_CONTAINS(training.errors, "Using split train");
        VERIFY_CONTAINS(training.output, "Trained \"vehicle\" on ");
        QVERIFY(!training.output.contains("(s)"));

        const QString detectionsPath = m_directory.getPath("own.json");
        VERIFY_CONTAINS(runProgram({"detect", model, demo, "--split", "train", "-o", detectionsPath}).errors,
                        "trained on 12 of these images");
        const ProcessResult evaluation = runProgram(
            {"evaluate", demo, detectionsPath, "--split", "train", "--include-training-images", "--json"});
        VERIFY_CONTAINS(evaluation.errors, "this score is optimistic");
        QCOMPARE(evaluation.parseJson()["rule"], "voc2007");
        VERIFY_AT_LEAST(evaluation.parseJson()["ap"].toDouble(), 0.6);
        VERIFY_CONTAINS(runProgram({"evaluate", demo, detectionsPath}).errors, "for other images");
    }

    void detectionsAreCocoResultsWithViews()
    {
        const QJsonArray detections = readJson(m_detectionsPath).array();
        const QJsonValue best = detections.first();
        QVERIFY(best["image_id"].isDouble() && best["category_id"] == 1 &&
                best["bbox"].toArray().size() == 4);
        QCOMPARE(best["file_name"], "images/synthetic-test-001.jpg");
        QVERIFY(best["view"].isString() && best["attributes"]["azimuth"].isDouble() &&
                best["view_confidence"].toObject().size() == 8);

        const QString thresholdedPath = m_directory.getPath("strong.json");
        runProgram({"detect", m_modelPath, m_demoPath, "--threshold", "0.5", "-o", thresholdedPath});
        QCOMPARE(readJson(thresholdedPath).array().size(),
                 std::count_if(detections.begin(), detections.end(), [](const QJsonValue& detection) {
                     return detection["score"].toDouble() >= 0.5;
                 }));
    }

    void shardsScoreLikeOneRun()
    {
        QStringList parts;
        for (const char* shard : {"1/3", "2/3", "3/3"}) {
            parts.append(m_directory.getPath(QString("part%1.json").arg(parts.size())));
            runProgram({"detect", m_modelPath, m_demoPath, "--shard", shard, "-o", parts.last()});
        }
        const ProcessResult unsharded =
            runProgram({"evaluate", m_demoPath, m_detectionsPath, "--json", "--rule", "coco"});
        QCOMPARE(unsharded.status, 0);
        QCOMPARE(runProgram(QStringList{"evaluate", m_demoPath, "--json", "--rule", "coco"} + parts).output,
                 unsharded.output);
        VERIFY_CONTAINS(runProgram(QStringList{"evaluate", m_demoPath, m_detectionsPath} + parts).errors,
                        "must be parts of one run");
    }

    void explanationPartsSumToScore()
    {
        const QDir output(m_directory.getPath("why"));
        const QStringList arguments = {"explain", m_modelPath, m_demoPath + "/images/synthetic-test-001.jpg",
                                       "-o", output.path()};
        QCOMPARE(runProgram(arguments).status, 0);
        for (const char* name :
             {"votes.png", "support.png", "backprojection.png", "nearest.png", "verification.png"}) {
            QVERIFY(QImage(output.filePath(name)).width() >= 900);
        }
        QVERIFY(readFile(output.filePath("votes.npy")).startsWith("\x93NUMPY") &&
                sumNpyValues(output.filePath("mask.npy")) > 0);
        const QJsonDocument json = readJson(output.filePath("explanation.json"));
        const QJsonArray detections = readJson(m_detectionsPath).array();
        QCOMPARE(json["score"], detections[0]["score"]);
        VERIFY_NEAR(json["score_parts"]["votes"].toDouble() + json["score_parts"]["verification"].toDouble(),
                    json["raw_score"].toDouble(), 1e-12);
        VERIFY_NEAR(sumNpyValues(output.filePath("verification.npy")),
                    json["score_parts"]["verification"].toDouble(), 1e-3);
        QCOMPARE(json["nearest"][0]["category_name"], "vehicle");
        double shareSum = 0;
        for (const auto& near : json["nearest"].toArray()) {
            shareSum += near.toObject()["share"].toDouble();
        }
        VERIFY_NEAR(shareSum, 1, 1e-9);

        const Point second = fromCocoBox(detections[1]["bbox"]).value_or(Box()).getCentre();
        runProgram(arguments +
                   QStringList{"--at", QString("%1,%2").arg(second.x).arg(second.y), "--region", "left"});
        QCOMPARE(readJson(output.filePath("explanation.json"))["score"], detections[1]["score"]);
        VERIFY_CONTAINS(runProgram(arguments + QStringList{"--detection", "500"}).errors,
                        "There is no detection 500");
    }

    void explanationReplacesOnlyAnEarlierExplanation()
    {
        const QDir output(m_directory.getPath("replaced"));
        const QStringList arguments = {m_demoPath + "/images/synthetic-test-001.jpg", "-o", output.path()};
        QCOMPARE(runProgram(QStringList{"explain", m_modelPath} + arguments).status, 0);
        m_directory.write("replaced/photo.png", "user data");
        QCOMPARE(runProgram(QStringList{"explain", getSmallModelFile(false)} + arguments).status, 0);
        QCOMPARE(output.entryList(QDir::Files),
                 QStringList({"backprojection.png", "explanation.json", "mask.npy", "nearest.png",
                              "photo.png", "support.png", "votes.npy", "votes.png"}));

        QVERIFY(QFile::remove(output.filePath("explanation.json")));
        VERIFY_CONTAINS(runProgram(QStringList{"explain", m_modelPath} + arguments).errors, "votes.png");
        QVERIFY(!output.exists("explanation.json"));
    }

    void choicesIgnoreCaseAndIntegersAreDecimal()
    {
        QCOMPARE(runProgram({"evaluate", m_demoPath, m_detectionsPath, "--rule", "COCO", "--json"})
                     .parseJson()["rule"],
                 "coco");
        QCOMPARE(runProgram({"evaluate", m_demoPath, m_detectionsPath, "--threshold", "-1e-1", "--json"})
                     .parseJson()["errors"]["threshold"],
                 -0.1);
        VERIFY_CONTAINS(
            runProgram({"demo", "--train", "010", "--test", "1", "-o", m_directory.getPath("decimal")})
                .output,
            "Wrote 10 training");
    }

    void manualPageHasEveryOptionOfTheHelp()
    {
        const QString page = runProgram({"manual", "man"}).output.replace("\\-", "-");
        const QStringList sections = page.split("\n.SS ").mid(1);
        QCOMPARE(
            sections.size(),
            runProgram({"--help"}).output.section("Subcommands:", 1).count(QRegularExpression(R"(\n  \w)")));
        for (const QString& section : sections) {
            const QString help = runProgram({section.section(u'\n', 0, 0), "--help"}).output;
            VERIFY_CONTAINS(help, "\n  --threads N");
            for (const QRegularExpressionMatch& match :
                 QRegularExpression(R"(\n  ((-o,)?--[\w-]+))").globalMatch(help)) {
                VERIFY_CONTAINS(section, ".B \\&" + match.captured(1));
            }
        }
    }

    void convertPreservesScoreAndCountsLosses()
    {
        const QString coco = m_directory.getPath("coco.json");
        QCOMPARE(runProgram({"convert", m_demoPath, "--to", "coco", "-o", coco}).status, 0);
        QCOMPARE(runProgram({"evaluate", coco, m_detectionsPath, "--images", m_demoPath, "--json"}).output,
                 runProgram({"evaluate", m_demoPath, m_detectionsPath, "--json"}).output);
        const int objects = runProgram({"info", m_demoPath, "--json"}).parseJson()["objects"].toInt();
        VERIFY_CONTAINS(
            runProgram({"convert", m_demoPath, "--to", "yolo", "-o", m_directory.getPath("yolo")}).errors,
            QString("views: %1").arg(objects));
    }

    void sharingAndEvaluationWriteTheirOutputs()
    {
        const QJsonDocument sharing = runProgram({"sharing", m_modelPath, m_demoPath, "--json"}).parseJson();
        QVERIFY(sharing["views"].toArray().size() == 8 && sharing["matrix"][7].toArray().size() == 8);
        const QDir output(m_directory.getPath("report"));
        QCOMPARE(runProgram({"evaluate", m_demoPath, m_detectionsPath, "--report", output.path()}).status, 0);
        QVERIFY(readFile(output.filePath("view-confusion.pdf")).startsWith("%PDF") &&
                readFile(output.filePath("occlusion.svg")).contains("<svg"));
        QCOMPARE(readFile(output.filePath("report.html")).count("src=\"data:"), 3);
    }

    void everyExperimentWritesItsTable_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<int>("rowCount");
        for (const auto& [name, rowCount] : QMap<QString, int>{
                 {"voting", 7},
                 {"training-size", 4},
                 {"sharing", 4},
                 {"views", 3},
                 {"occlusion", 6},
                 {"pose", 7},
                 {"cost", 4}}.toStdMap()) {
            QTest::newRow(qPrintable(name))
                << (name == "occlusion" ? "pasted.csv" : "summary.csv") << rowCount;
        }
    }

    void everyExperimentWritesItsTable()
    {
        QFETCH(const QString, table);
        QFETCH(const int, rowCount);
        const QDir output(m_directory.getPath(QTest::currentDataTag()));
        const ProcessResult process =
            runProgram({"experiment", QTest::currentDataTag(), m_demoPath, "--views", "azimuth:4", "--trees",
                        "2", "--background-patches", "1000", "--test-images", "3", "-o", output.path()});
        QVERIFY2(process.status == 0, qPrintable(process.errors));
        QCOMPARE(parseCsv(readText(output.filePath(table)), ',').size(), rowCount + 1U);
        QVERIFY(readFile(output.filePath("report.html")).contains("<img"));
    }

    void missingViewsErrorNamesRemedy()
    {
        const QString labelsPath = m_directory.write(
            "plain.csv",
            "filename,class,xmin,ymin,xmax,ymax\nsynthetic-train-001.jpg,<b>x,200,150,400,260\n");
        const QString model = m_directory.getPath("plain.hlm");
        const QStringList data = {labelsPath, "--images", m_demoPath + "/images"};
        QCOMPARE(
            runProgram(QStringList{"train", "--preset", "paper", "--trees", "1", "-o", model} + data).status,
            0);
        VERIFY_CONTAINS(runProgram(QStringList{"sharing", model} + data).errors, "Label their views");
        VERIFY_CONTAINS(runProgram(QStringList{"detect", model, "--voting", "separate", "-o",
                                               m_directory.getPath("no.json")} +
                                   data)
                            .errors,
                        "Label their views");
        VERIFY_CONTAINS(
            runProgram(QStringList{"experiment", "sharing", "-o", m_directory.getPath("no")} + data).errors,
            "Label their views");
        runProgram(QStringList{"detect", model, "-o", m_directory.getPath("plain.json")} + data);
        runProgram(QStringList{"evaluate"} + data +
                   QStringList{m_directory.getPath("plain.json"), "--include-training-images", "--report",
                               m_directory.getPath("plain")});
        const QByteArray page = readFile(m_directory.getPath("plain/report.html"));
        QVERIFY(page.contains("&lt;b&gt;x") && !page.contains("<b>"));
    }

    void argumentsGiveExitStatusAndMessage_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("expectedText");
        const QString output = m_directory.getPath("never.hlm");
        const QString invalidImagePath = m_directory.write("junk.jpg", "junk");
        QTest::newRow("help") << QStringList{"train", "--help"} << 0 << "--background-split";
        QTest::newRow("version") << QStringList{"--version"} << 0 << "HoughLens 0.";
        QTest::newRow("no display") << QStringList() << 1 << "no display";
        QTest::newRow("misspelt") << QStringList{"trian", m_demoPath} << 2 << "\"trian\" is not a subcommand";
        QTest::newRow("no output") << QStringList{"train", m_demoPath} << 2 << "--output is required";
        QTest::newRow("bad setting") << QStringList{"train",   m_demoPath, "--preset", "forest",
                                                    "--trees", "0",        "-o",       output}
                                     << 2 << "--trees must be";
        QTest::newRow("bad preset") << QStringList{"train", m_demoPath, "--preset", "best", "-o", output} << 2
                                    << "default, forest, fast, paper";
        QTest::newRow("bad integer") << QStringList{"audit", m_modelPath, m_demoPath, "--top", "1.5"} << 2
                                     << "--top: must be an integer from 1 to";
        QTest::newRow("bad number") << QStringList{"detect", m_modelPath, m_demoPath, "--threshold",
                                                   "nan",    "-o",        output}
                                    << 2 << "--threshold: must be a number";
        QTest::newRow("bad shard") << QStringList{"detect", m_modelPath, m_demoPath, "--shard",
                                                  "5/4",    "-o",        output}
                                   << 2 << "--shard: must be I/N";
        QTest::newRow("bad region") << QStringList{"explain",  m_modelPath, invalidImagePath,
                                                   "--region", "middle",    "-o",
                                                   output}
                                    << 2 << "--region: must be left";
        QTest::newRow("exclusive options")
            << QStringList{"explain", m_modelPath, invalidImagePath, "--detection", "1", "--at", "5,5",
                           "-o",      output}
            << 2 << "--detection excludes --at";
        QTest::newRow("dependent option")
            << QStringList{"train", m_demoPath, "--background-split", "test", "-o", output} << 2
            << "requires --background\nSee houghlens train --help";
        QTest::newRow("training setting at detection")
            << QStringList{"detect", m_modelPath, m_demoPath, "--trees", "2", "-o", output} << 2 << "--trees";
        QTest::newRow("missing path")
            << QStringList{"train", "no/such", "-o", output} << 1 << "no/such: There is no such";
        QTest::newRow("unknown class") << QStringList{"train", m_demoPath, "--class", "cat", "-o", output}
                                       << 1 << "Valid classes: vehicle";
        QTest::newRow("no labels") << QStringList{"train", m_demoPath + "/images", "-o", output} << 1
                                   << "No labelled objects";
        QTest::newRow("no background")
            << QStringList{"train", m_demoPath, "--positives-only", "-o", output} << 1 << "--background";
        QTest::newRow("truncated model")
            << QStringList{"detect", m_directory.write("cut.hlm", readFile(m_modelPath).left(999)),
                           m_demoPath, "-o", output}
            << 1 << "cut.hlm: Invalid model file";
        QTest::newRow("unreadable image")
            << QStringList{"explain", m_modelPath, invalidImagePath, "-o", output} << 1
            << "junk.jpg: It cannot be read";
        QTest::newRow("output is the labels")
            << QStringList{"detect", m_modelPath, m_demoPath, "-o", m_demoPath + "/test.csv"} << 1
            << "would be lost";
        QTest::newRow("demo over other labels")
            << QStringList{"demo", "--train", "1", "--test", "1", "-o", m_demoPath} << 1 << "would replace";
        QTest::newRow("report over other labels")
            << QStringList{"evaluate", m_demoPath, m_detectionsPath, "--report", m_demoPath} << 1
            << "Choose a new directory";
    }

    void argumentsGiveExitStatusAndMessage()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, expectedText);
        const ProcessResult process = runProgram(arguments);
        VERIFY_CONTAINS(status == 0 ? process.output : process.errors, expectedText);
        QCOMPARE(process.status, status);
        QVERIFY(!QFileInfo::exists(m_directory.getPath("never.hlm")));
    }

    void interruptPreservesExistingModel()
    {
        const QString model = m_directory.write("kept.hlm", "old");
        const ProcessResult process = runProgram({"train", m_demoPath, "-o", model}, [](QProcess& child) {
            child.setReadChannel(QProcess::StandardError);
            child.waitForReadyRead();
            kill(static_cast<pid_t>(child.processId()), SIGINT);
        });
        QCOMPARE(process.status, 130);
        QCOMPARE(readFile(model), "old");
    }
};

HOUGHLENS_TEST(CommandLineTest)

} // namespace houghlens

#include "command_line_test.moc"
