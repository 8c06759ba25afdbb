#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/workflows/evaluate.h"
#include "engine/workflows/export_labels.h"
#include "tests/support/random_labels.h"
#include "tests/support/testing.h"

#include <QDirIterator>

namespace houghlens {

class ExchangeFormatsTest : public QObject {
    Q_OBJECT

    static DataPart selectAllImages(Dataset dataset)
    {
        return selectPart(std::make_shared<const Dataset>(std::move(dataset)), {}, Purpose::Everything);
    }

    /// Whether the boxes agree to 0.0001 pixels, and all else that the format holds exactly.
    static bool areObjectsPreserved(std::vector<Object> written, const std::vector<Object>& read,
                                    const QString& format)
    {
        for (Object& object :
             written) { // YOLO holds only what is inside the image, and VOC only whole pixels
            Box& box = object.box;
            if (format == "yolo") {
                box = box.intersectWith({0, 0, 120, 80});
            } else if (format == "voc") {
                box = {std::round(box.x0), std::round(box.y0), std::round(box.x1), std::round(box.y1)};
            }
        }
        std::erase_if(written, [](const Object& object) { return object.box.isEmpty(); });

        return std::ranges::equal(written, read, [&](Object expected, Object actual) {
            if (format != "coco") {
                expected.keypoints.clear();
            }
            if (format == "yolo") {
                expected = {expected.className, expected.box};
            }
            const bool sameBox = std::ranges::all_of(
                std::array{&Box::x0, &Box::y0, &Box::x1, &Box::y1},
                [&](double Box::*side) { return std::abs(expected.box.*side - actual.box.*side) < 1e-4; });
            actual.box = expected.box;
            actual.extras.clear();
            actual.id = expected.id; // no label format stores it
            return sameBox && actual == expected;
        });
    }

private Q_SLOTS:
    void everyWriterRoundTrips_data()
    {
        QTest::addColumn<QString>("format");
        for (const QString& format : getExportFormats()) {
            QTest::newRow(qPrintable(format)) << format;
        }
    }

    void everyWriterRoundTrips()
    {
        QFETCH(const QString, format);
        QVERIFY(rc::check([&] {
            const TemporaryDirectory directory;
            const Dataset source = makeRandomLabels(directory);
            const QString target = directory.getPath(format == "coco" ? "out.json" : "out");
            const QString losses =
                exportLabels(selectAllImages(source), format, target, {}, PartialImages::Include)
                    .losses.join(u' ');
            const Dataset reread =
                readDataset({target, format == "coco" ? directory.getPath("source") : QString()});
            RC_ASSERT(toQString(reread.format) == format);
            RC_ASSERT(reread.diagnostics.empty() && reread.images.size() == 3U);
            for (std::size_t i = 0; i < 3; ++i) {
                const ImageEntry& entry = source.images[i];
                const auto match = std::ranges::find_if(reread.images, [&](const ImageEntry& other) {
                    return toQString(other.name).endsWith(toQString(entry.name).section(u'/', -1));
                });
                RC_ASSERT(match != reread.images.end() && match->review == Review::Reviewed);
                RC_ASSERT(areObjectsPreserved(entry.objects, match->objects, format));
                // Whatever does not come back has been named as lost.
                RC_ASSERT(areObjectsPreserved(entry.ignoreRegions, match->ignoreRegions, format) ||
                          losses.contains("ignore regions"));
                RC_ASSERT(areObjectsPreserved(entry.hardNegatives, match->hardNegatives, format) ||
                          losses.contains("hard negatives"));
                for (const auto& [name, members] : source.splits) {
                    const bool isKeptOrNamed =
                        losses.contains("splits") ||
                        std::ranges::count(members, i) ==
                            std::ranges::count(reread.splits.at(name), match - reread.images.begin());
                    RC_ASSERT(isKeptOrNamed);
                }
            }
        }));
    }

    void unreviewedImagesAreNotExportedAsEmptyAndPathsStayInsideTarget()
    {
        const TemporaryDirectory directory;
        Dataset source;
        source.images.append({"../../up.jpg",
                              directory.writeImage("1.jpg").toStdString(),
                              Review::Reviewed,
                              {{"car", {0, 0, 9, 9}, "left"}}});
        source.images.append({"x/up.png", directory.writeImage("2.png").toStdString(), Review::Reviewed});
        source.images.append({"new.jpg", directory.writeImage("3.jpg").toStdString()});
        source.registerAllClasses();
        for (const QString& format : getExportFormats()) {
            const QString target = directory.getPath("a/b/" + format + (format == "coco" ? ".json" : ""));
            const QString losses = exportLabels(selectAllImages(source), format, target).losses.join(u' ');
            const Dataset reread = readDataset({target});
            QCOMPARE(std::ranges::count(reread.images, Review::Reviewed, &ImageEntry::review), 2);
            QCOMPARE(losses.contains("views: 1"), format == "yolo");
            VERIFY_CONTAINS(captureError([&] { exportLabels(selectAllImages(source), format, target); }),
                            "never replaces");
        }
        QCOMPARE(QDir(directory.getPath("a")).entryList(QDir::Files).size(), 0);
        QCOMPARE(QDir(directory.getPath("a/b"))
                     .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
                     .size(),
                 6);
    }

    void unknownFieldsSurviveInTheirOwnFormat_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("coco")
            << "a.json"
            << QByteArray(
                   R"({"licenses": ["KEEP"], "images": [{"id": "x7", "file_name": "a.jpg", "u": "KEEP"}], "categories": [{"id": 9, "name": "car", "u": "KEEP"}],
            "annotations": [{"image_id": "x7", "category_id": 9, "bbox": [1, 2, 3, 4], "u": {"v": "KEEP"}, "attributes": {"colour": "KEEP"}}]})");
        QTest::newRow("voc") << "a.xml"
                             << QByteArray(
                                    "<annotation><Owner><n>KEEP</n></Owner><object><name>car</name><part "
                                    "a='KEEP'/><part>KEEP</part><attributes><attribute><name>c</"
                                    "name><value>KEEP</value></attribute></attributes>"
                                    "<bndbox><xmin>2</xmin><ymin>3</ymin><xmax>4</xmax><ymax>6</ymax></"
                                    "bndbox></object></annotation>");
        QTest::newRow("cvat")
            << "a.xml"
            << QByteArray("<annotations><meta>KEEP</meta><image name='a.jpg' u='KEEP'><tag "
                          "label='KEEP'/><box label='car' source='KEEP' xtl='1' ytl='2' xbr='4' "
                          "ybr='6'><attribute name='c'>KEEP</attribute></box></image></annotations>");
        QTest::newRow("labelme")
            << "a.json"
            << QByteArray(
                   R"({"flags": {"KEEP": true}, "imagePath": "..\\x\\a.jpg", "shapes": [{"label": "car", "description": "KEEP", "shape_type": "polygon", "points": [[1, 2], [4, 3], [2, 6]]}]})");
        QTest::newRow("csv") << "a.csv"
                             << QByteArray(
                                    "filename,class,xmin,ymin,xmax,ymax,Note\na.jpg,car,1,2,4,6,KEEP\n");
    }

    void unknownFieldsSurviveInTheirOwnFormat()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, text);
        const TemporaryDirectory directory;
        directory.writeImage("in/a.jpg");
        const DataPart data =
            selectAllImages(readDataset({directory.write("in/" + file, "\xef\xbb\xbf" + text)}));
        QVERIFY((data[0].objects.at(0).box == Box{1, 2, 4, 6}));
        const QString format = QTest::currentDataTag();
        QCOMPARE(exportLabels(data, format, directory.getPath("out/x" + getExportSuffix(format))).losses,
                 QStringList());
        QDirIterator written(directory.getPath("out"), {"*." + QFileInfo(file).suffix()}, QDir::Files,
                             QDirIterator::Subdirectories);
        const QByteArray bytes = readFile(written.next());
        QCOMPARE(bytes.count("KEEP"), text.count("KEEP"));
        QCOMPARE(bytes.contains("polygon"), text.contains("polygon"));
        VERIFY_CONTAINS(exportLabels(data, "yolo", directory.getPath("other")).losses.join(u' '),
                        "fields of the source format");
    }

    void cocoIdsAreKeptForResults()
    {
        const TemporaryDirectory directory;
        const DataPart data = selectAllImages(readDataset({directory.write(
            "a.json",
            R"({"images": [{"id": 20180000001, "file_name": "a.jpg"}, {"id": 5, "file_name": "b.jpg"}],
            "categories": [{"id": 7, "name": "zebra"}, {"id": 3, "name": "ant", "keypoints": ["head", "tail"]}],
            "annotations": [{"image_id": 20180000001, "category_id": "3", "bbox": [0, 0, "9", 9], "keypoints": [1, "2", "2", 0, 0, 0]},
                            {"image_id": 5, "category_id": 3, "bbox": [0, 0, 50, 50], "iscrowd": 1}, {"id": 44, "image_id": 5, "category_id": 1, "bbox": [0, 0, 9, 9]}]})")}));
        QVERIFY((data[0].objects.at(0).keypoints == std::map<std::string, Point>{{"head", {1, 2}}}));
        QCOMPARE(data[1].ignoreRegions.size(), 1U);
        VERIFY_CONTAINS(formatDiagnostic(data.dataset->diagnostics.back()),
                        "Annotation 44 has an unknown category_id");
        Model model;
        model.classes.emplace_back().name = "ant";
        const DetectionRecord record = RecordFactory(*data.dataset, data.images, model, 0)
                                           .makeRecords({0, {{{0, 0, 9, 9}, 1, "ant"}}, false, {{}}})
                                           .at(0);
        QVERIFY(record.imageId == "20180000001" && record.categoryId == 3);
        const QString results = directory.write(
            "r.json", R"([{"image_id": 20180000001, "category_id": 3, "bbox": [0, 0, 9, 9], "score": 1}])");
        QCOMPARE(evaluateFiles(data, {results}, {}, Protocol::Voc2007).computeMeanMetric(), 1.0);
    }

    void motResults()
    {
        const TemporaryDirectory directory;
        directory.writeImage("img1/000001.jpg");
        directory.writeImage("img1/000002.jpg");
        directory.write("gt/gt.txt", "2,1,11,21,30,40,1,-1,-1,-1\n");
        const PrecisionRecall score =
            evaluateFiles(selectAllImages(readDataset({directory.getPath()})),
                          {directory.write("det/det.txt", "1,-1,11,21,30,40,9\r\n2,-1,11,21,30,40,5\r\n")},
                          {}, Protocol::Voc2012)
                .classes.at(0)
                .score;
        QCOMPARE(score.metric, 0.5);
    }

    void yolo_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("names");
        QTest::newRow("list")
            << "data.yaml"
            << QByteArray("train: ../train/images\r\nnames: ['ant', zebra]\r\ndownload: touch ran\r\n");
        QTest::newRow("map") << "data.yaml"
                             << QByteArray("\xef\xbb\xbfpath: /gone\nnames:\n  1: zebra\n  0: ant\n");
        QTest::newRow("darknet") << "obj.names" << QByteArray("ant\r\nzebra\r\n\r\n");
        QTest::newRow("labelImg") << "train/labels/classes.txt" << QByteArray("ant\nzebra");
    }

    void yolo()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, names);
        const TemporaryDirectory directory;
        for (const char* name : {"a", "b", "c"}) {
            directory.writeImage(QString("train/images/%1.jpg").arg(name));
        }
        directory.write(file, names);
        directory.write("train/labels/a.txt", "1 0.5 0.5 0.5 0.25\r\n0 0.25 0.5 0.5 0.25 0.75 0.75\r\n");
        directory.write("train/labels/b.txt", {});
        const Dataset dataset =
            readDataset({file.endsWith("yaml") ? directory.getPath(file) : directory.getPath()});
        QVERIFY((clearObjectIds(dataset.images[0].objects) ==
                 std::vector{Object{"zebra", {30, 30, 90, 50}},
                             Object{.className = "ant",
                                    .box = {30, 20, 90, 60},
                                    .extras = {{"polygon", "0.25 0.5 0.5 0.25 0.75 0.75"}}}}));
        QVERIFY(dataset.images[1].review == Review::Reviewed &&
                (dataset.images[2].review == Review::Reviewed) == names.contains("train:"));
        QCOMPARE(dataset.getCategoryId("zebra"), 2);
        QVERIFY(dataset.splits.contains("train") && dataset.diagnostics.empty());
    }

    void cvatTracks()
    {
        const TemporaryDirectory directory;
        directory.writeImage("images/frame_000000.png");
        directory.writeImage("images/frame_000001.png");
        directory.write("annotations.xml",
                        "<annotations><track label='car'><box frame='0' outside='0' occluded='1' xtl='1' "
                        "ytl='2' xbr='4' ybr='6'><attribute name='View'>Left</attribute></box>"
                        "<box frame='1' outside='1' xtl='1' ytl='2' xbr='4' ybr='6'/></track></annotations>");
        const Dataset dataset = readDataset({directory.getPath()});
        QVERIFY((clearObjectIds(dataset.images[0].objects) ==
                 std::vector{Object{"car", {1, 2, 4, 6}, "left", Occlusion::Occluded}}));
        QVERIFY(dataset.images[1].objects.empty() && dataset.images[1].review == Review::Reviewed);
    }

    void labelMeWithTheImageInside()
    {
        const TemporaryDirectory directory;
        const TemporaryDirectory otherDirectory;
        const QByteArray image = readFile(otherDirectory.writeImage("gone.png")).toBase64();
        directory.write(
            "a.json",
            QByteArray(
                R"({"shapes": [{"label": "car", "shape_type": "rectangle", "points": [[4, 6], [1, 6], [1, 2], [4, 2]]}], "imagePath": "gone.png", "imageData": "DATA"})")
                .replace("DATA", image));
        const Dataset dataset = readDataset({directory.getPath()});
        QVERIFY((dataset.images[0].objects.at(0).box == Box{1, 2, 4, 6}));
        QCOMPARE(loadImage(dataset.images[0]).pixels.size(), QSize(120, 80));
    }

    void imglab()
    {
        const TemporaryDirectory directory;
        directory.writeImage("a.jpg");
        const Dataset dataset = readDataset({directory.write(
            "x.xml", "<dataset><images><image file='a.jpg'><box top='2' left='1' width='3' height='4' "
                     "pose='2.5'><part name='eye' x='2' y='3'/></box>"
                     "<box top='9' left='9' width='9' height='9' ignore='1'/></image></images></dataset>")});
        const Object& object = dataset.images[0].objects.at(0);
        QVERIFY((object.box == Box{1, 2, 4, 6} && object.keypoints.at("eye") == Point{2, 3} &&
                 object.view.empty()));
        QCOMPARE(object.attributes.at("pose"), 2.5);
        QCOMPARE(dataset.images[0].ignoreRegions.size(), 1U);
    }
};

HOUGHLENS_TEST(ExchangeFormatsTest)

} // namespace houghlens

#include "exchange_formats_test.moc"
