#include "engine/io/files.h"
#include "engine/io/json_values.h"
#include "engine/io/messages.h"
#include "engine/storage/model_file.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/shape_scenes.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QPainter>

namespace houghlens {

/// What a score covers, and what a model file reveals.
class ScoredImagesTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    QString detect(const QString& dataPath, const QString& name, const QStringList& options = {}) const
    {
        QString path = m_directory.getPath(name + ".json");
        runProgram(QStringList{"detect", getShapeModelFile(), dataPath, "-o", path} + options);
        return path;
    }

    static QJsonObject evaluate(const QStringList& arguments)
    {
        return runProgram(QStringList{"evaluate", "--json"} + arguments).parseJson().object();
    }

private Q_SLOTS:
    void missingShardsAreAnError()
    {
        const QString data = writeShapeScenes(m_directory.getPath("shards"), {.imageCount = 4, .seed = 2});
        const QString first = detect(data, "first", {"--shard", "1/2"});
        const QString second = detect(data, "second", {"--shard", "2/2"});
        const ProcessResult partial = runProgram({"evaluate", data, first});
        QCOMPARE(partial.status, 1);
        VERIFY_CONTAINS(partial.errors, "shard");
        QCOMPARE(evaluate({data, first, second}), evaluate({data, detect(data, "whole")}));
    }

    void unreadableImagesAreNotMisses()
    {
        const QString data = writeShapeScenes(m_directory.getPath("damaged"), {.imageCount = 3, .seed = 2});
        writeFile(toQString(readShapeScenes(data)[0].path), "not an image");
        const QJsonObject score = evaluate({data, detect(data, "damaged")});
        QCOMPARE(score["objects"].toInt(), 8);
        QCOMPARE(score["images"].toInt(), 2);
    }

    void trainingImagesAreScoredOnlyOnRequest()
    {
        const QString data = writeShapeScenes(m_directory.getPath("training"), {.imageCount = 2});
        const QString results = detect(data, "training");
        const ProcessResult refused = runProgram({"evaluate", data, results});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "cross-validated");
        QCOMPARE(evaluate({data, results, "--include-training-images"})["objects"].toInt(), 8);
    }

    void denseImageKeepsAllDetections()
    {
        const QString data = writeShapeScenes(m_directory.getPath("dense"), {.imageCount = 1});
        const QImage tile(toQString(readShapeScenes(data)[0].path));
        QImage mosaic(tile.size() * 8, QImage::Format_RGB32);
        QPainter(&mosaic).fillRect(mosaic.rect(), QBrush(tile));
        QVERIFY(mosaic.save(m_directory.getPath("mosaic.bmp")));
        const QJsonArray results = QJsonDocument::fromJson(readFile(detect(m_directory.getPath("mosaic.bmp"),
                                                                           "dense", {"--class-thresholds"})))
                                       .array();
        const auto count = std::count_if(results.begin(), results.end(), [&](const QJsonValue& entry) {
            return entry["category_name"] == results[0]["category_name"];
        });
        VERIFY_AT_LEAST(count, 120); // of 128
    }

    void modelHoldsPixelsOnlyOnRequest()
    {
        writeShapeScenes(m_directory.getPath("work/data"), {.imageCount = 3});
        const auto train = [&](const QString& name, const QStringList& options) {
            const QString path = m_directory.getPath("work/" + name);
            runProgram(QStringList{"train", m_directory.getPath("work/data"), "--preset", "paper", "--trees",
                                   "1", "-o", path} +
                       options);
            return readFile(path);
        };
        const QByteArray plain = train("plain.hlm", {});
        QVERIFY(!plain.contains("JFIF") && !plain.contains(m_directory.getPath().toUtf8()));
        QVERIFY(train("crops.hlm", {"--embed-crops"}).contains("JFIF"));

        QVERIFY(QDir(m_directory.getPath()).rename("work", "moved"));
        const QString imagePath = toQString(
            loadModel(m_directory.getPath("moved/plain.hlm").toStdString()).examples.at(0).imagePath);
        QVERIFY(imagePath.startsWith(m_directory.getPath("moved/data/")) && QFileInfo::exists(imagePath));

        QVERIFY(QDir(m_directory.getPath()).rename("moved/data", "elsewhere"));
        const auto explain = [&](const QString& name, const QStringList& options) {
            runProgram(QStringList{"explain", m_directory.getPath("moved/plain.hlm"),
                                   QString(imagePath).replace("moved/data", "elsewhere"), "-o",
                                   m_directory.getPath(name)} +
                       options);
            return readFile(m_directory.getPath(name + "/nearest.png"));
        };
        QVERIFY(explain("with", {"--data", m_directory.getPath("elsewhere")}).size() >
                2 * explain("without", {}).size());
    }
};

HOUGHLENS_TEST(ScoredImagesTest)

} // namespace houghlens

#include "scored_images_test.moc"
