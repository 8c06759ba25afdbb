#include "engine/dataset/object_ids.h"
#include "engine/io/csv_table.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/messages.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace houghlens {

class CsvTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    Dataset read(const QByteArray& text) const
    {
        return readDataset({m_directory.write("labels.csv", text)});
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_directory.writeImage("img/Straße 1.v2.jpg");
        m_directory.writeImage("img/b.jpg");
    }

    void filesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray clean = "filename,class,xmin,ymin,xmax,ymax,view,occlusion,azimuth\n"
                                 "img/Straße 1.v2.jpg,car,1.5,2,30,40,front-left,20,45.5\n"
                                 "img/b.jpg,,,,,,,,\n";
        const auto changed = [&](const char* from, const char* to) {
            return QByteArray(clean).replace(from, to);
        };
        QTest::newRow("clean") << clean;
        QTest::newRow("Windows") << "\xef\xbb\xbf" + changed("\n", "\r\n").replace('/', '\\');
        QTest::newRow("old Mac") << changed("\n", "\r");
        QTest::newRow("decimal commas") << changed(",", ";").replace(".5", ",5");
        QTest::newRow("separator line") << "sep=;\n" + changed(",", ";");
        QTest::newRow("UTF-16 with tabs") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(changed(",", "\t"))));
        QTest::newRow("title and empty rows")
            << "Cars, as labelled in May\n,,,\n\n" + changed("\n", "\n\n,,,,\n");
        QTest::newRow("spaces") << changed(",", " , ");
        QTest::newRow("letter case") << changed("filename,class,xmin", "File Name,CLASS,X_Min")
                                            .replace("front-left", "Front Left")
                                            .replace("b.jpg", "B.JPG");
        QTest::newRow("percent") << changed(",20,", ",20 %,");
        QTest::newRow("fraction") << changed(",20,", ",0.2,");
        QTest::newRow("corners swapped") << changed("1.5,2,30,40", "30,40,1.5,2");
        QTest::newRow("another computer's paths") << changed("img/", "C:\\Users\\me\\img\\");
        QTest::newRow("names only") << changed("img/", "");
        QTest::newRow("other order") << QByteArray(
            "ymax,xmax,ymin,xmin,azimuth,occlusion,view,label,image\n40,30,2,1.5,45.5,20,front-left,\"car\","
            "img/Straße 1.v2.jpg\n,,,,,,,,img/b.jpg");
    }

    void filesAsPeopleSaveThem()
    {
        QFETCH(const QByteArray, text);
        const Dataset dataset = read(text);
        Object expected{"car", {1.5, 2, 30, 40}, "front-left", Occlusion::Percent20};
        expected.id = computeInitialObjectId(expected.className, expected.box);
        expected.attributes["azimuth"] = 45.5;
        QCOMPARE(dataset.diagnostics.size(), 0U);
        QCOMPARE(dataset.images.size(), 2U);
        QCOMPARE(dataset.images[0].name, "img/Straße 1.v2.jpg");
        QVERIFY(dataset.images[0].objects == std::vector{expected});
        QVERIFY(dataset.images[1].review == Review::Reviewed && dataset.images[1].objects.empty());
    }

    void classesDifferingInCaseAreOne()
    {
        const Dataset dataset =
            read("filename,class,xmin,ymin,xmax,ymax\nimg/b.jpg,Car,0,0,9,9\nimg/b.jpg,CAR ,0,0,9,9\n");
        QVERIFY(dataset.classes == std::vector<std::string>{"Car"});
        QCOMPARE(dataset.images[0].getClassObjects("Car").size(), 2U);
    }

    void aLostBoxIsNamedAndKeepsItsImageOutOfTheBackground_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        QTest::newRow("word") << QByteArray("car,ten,0,9,9") << "\"ten\", which is not a number";
        QTest::newRow("infinite") << QByteArray("car,0,0,inf,9") << "not a number";
        QTest::newRow("ambiguous") << QByteArray("car,0,0,\"1,234\",9") << "decimals or thousands";
        QTest::newRow("empty box") << QByteArray("car,5,0,5,9") << "no area";
        QTest::newRow("no class") << QByteArray(",0,0,9,9") << "no class";
        QTest::newRow("too many") << QByteArray("car,0,5,0,9,9") << "more values";
    }

    void aLostBoxIsNamedAndKeepsItsImageOutOfTheBackground()
    {
        QFETCH(const QByteArray, row);
        QFETCH(const QString, cause);
        const Dataset dataset =
            read("filename,class,xmin,ymin,xmax,ymax\r\n\r\nimg/b.jpg,car,0,0,9,9\r\nimg/b.jpg," + row);
        QCOMPARE(dataset.diagnostics.size(), 1U);
        VERIFY_CONTAINS(formatDiagnostic(dataset.diagnostics[0]), "labels.csv:4: ");
        VERIFY_CONTAINS(formatDiagnostic(dataset.diagnostics[0]), cause);
        QCOMPARE(dataset.images[0].objects.size(), 1U);
        QCOMPARE(dataset.images[0].review, Review::Incomplete);
    }

    void anUnclearFileIsRefused()
    {
        VERIFY_CONTAINS(captureError([&] { read("filename,class,xmin,ymin,a,b\n"); }),
                        "No column is headed xmax, ymax");
        VERIFY_CONTAINS(captureError([&] { read("filename,class,label,xmin,ymin,xmax,ymax\n"); }),
                        "More than one column could be class");
        VERIFY_CONTAINS(
            captureError([&] { read("filename,class,xmin,ymin,xmax,ymax\nimg/b.jpg,F\xfc\xdf,0,0,9,9"); }),
            "labels.csv:2: The text is not UTF-8");
        VERIFY_CONTAINS(captureError([&] { read("filename,class,xmin,ymin,xmax,ymax\n,car,0,0,9,9"); }),
                        "no file name");
    }

    void hardNegativesAreNotObjects()
    {
        const Dataset dataset = read("filename,class,xmin,ymin,xmax,ymax,negative\nimg/"
                                     "b.jpg,car,0,0,9,9,\nimg/b.jpg,car,20,0,29,9,yes\n");
        QCOMPARE(dataset.images[0].objects.size(), 1U);
        QCOMPARE(dataset.images[0].hardNegatives.at(0).box.x0, 20.0);
    }

    void writtenTextStaysText()
    {
        const QStringList row = {"=1+1", "-2.5", "a \"b\", c", "two\nlines"};
        QCOMPARE(parseCsv(encodeCsv({row}), ',').at(0).fields, QStringList("'=1+1") + row.mid(1));
    }
};

HOUGHLENS_TEST(CsvTest)

} // namespace houghlens

#include "csv_test.moc"
