#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/workflows/evaluate.h"
#include "engine/workflows/export_labels.h"
#include "tests/support/testing.h"

#include <QtEndian>

namespace houghlens {

/// Label files as other tools write them. Every image has 120 x 80 pixels.
class ThirdPartyFilesTest : public QObject {
    Q_OBJECT

    /// Contents by relative path. A name that ends in .jpg or .pgm becomes an image.
    using Files = QMap<QString, QByteArray>;

    static DataPart openFiles(const TemporaryDirectory& directory, const Files& files,
                              const QString& name = {})
    {
        for (const auto& [path, bytes] : files.asKeyValueRange()) {
            if (path.endsWith(".jpg") || path.endsWith(".pgm")) {
                directory.writeImage("data/" + path);
            } else {
                directory.write("data/" + path, bytes);
            }
        }
        return selectPart(std::make_shared<const Dataset>(readDataset({directory.getPath("data/" + name)})),
                          {}, Purpose::Everything);
    }

    /// Such as "a.jpg: car 1 2 3 4; b.jpg (unreviewed):".
    static QString formatLabels(const DataPart& data)
    {
        const QStringList reviewNames = {" (unreviewed)", " (incomplete)", ""};
        QStringList images;
        for (const ImageEntry& entry : data.dataset->images) {
            QString text = toQString(entry.name) + reviewNames[static_cast<int>(entry.review)] + u':';
            for (const Object& object : entry.objects) {
                text += u' ' + toQString(object.className);
                for (const double value : {object.box.x0, object.box.y0, object.box.x1, object.box.y1}) {
                    text += u' ' + QString::number(value, 'g', 4);
                }
            }
            images.append(text);
        }
        return images.join("; ");
    }

    static QByteArray makeCoco(const QByteArray& annotation,
                               const QByteArray& image = R"({"id": 1, "file_name": "a.jpg"})")
    {
        return R"({"images": [)" + image +
               R"(], "categories": [{"id": 0, "name": "ant"}, {"id": 4, "name": "ant", "keypoints": ["p"]}],)"
               R"("annotations": [{"image_id": 1, "category_id": 4, )" +
               annotation + "}]}";
    }

    static QByteArray makeCvat(const QByteArray& shape)
    {
        return "<annotations><image name='a.jpg'>" + shape + "</image></annotations>";
    }

    static void addCase(const char* name, const Files& files, const QString& expected,
                        const QString& diagnostic = {})
    {
        QTest::newRow(name) << files << expected << diagnostic;
    }

    static void addSingleFileCase(const char* name, const QString& file, const QByteArray& text,
                                  const QString& expected, const QString& diagnostic = {})
    {
        addCase(name, {{"a.jpg", {}}, {file, text}}, expected, diagnostic);
    }

    static void addShapeCases()
    {
        const QString expected = "a.jpg: ant 10 20 40 60";
        addSingleFileCase("coco polygon", "l.json",
                          makeCoco(R"("segmentation": [[10, 20, 40, 25], [12, 60]])"), expected);
        addSingleFileCase("coco run lengths", "l.json",
                          makeCoco(R"("segmentation": {"size": [80, 120], "counts": [83, 4, 77, 5]})"),
                          "a.jpg: ant 1 3 3 9");
        addSingleFileCase("coco compressed mask", "l.json",
                          makeCoco(QByteArray(R"("segmentation": {"size": [80, 120], "counts": "RUNS"})")
                                       .replace("RUNS", "c24]21")),
                          "a.jpg: ant 1 3 3 9");
        addSingleFileCase("cvat ellipse", "l.xml",
                          makeCvat("<ellipse label='ant' cx='25' cy='40' rx='20' ry='15' rotation='90'/>"),
                          expected);
        addSingleFileCase("cvat mask", "l.xml",
                          makeCvat("<mask label='ant' left='10' top='20' width='30' height='40'/>"),
                          expected);
        addSingleFileCase("cvat rotation", "l.xml",
                          makeCvat("<box label='ant' xtl='5' ytl='25' xbr='45' ybr='55' rotation='270'/>"),
                          expected);
        addSingleFileCase("cvat polyline", "l.xml", makeCvat("<polyline label='ant' points='1,1;5,5'/>"),
                          "a.jpg (incomplete):", "polyline");
        addSingleFileCase("voc rotation", "a.xml",
                          "<annotation><object><name>ant</name><robndbox><cx>25</cx><cy>40</cy><w>40</"
                          "w><h>30</h><angle>1.5707963</angle></robndbox></object></annotation>",
                          expected);
        addSingleFileCase("xml entity", "a.xml", "<!DOCTYPE a [<!ENTITY e 'ant'>]>\n<annotation/>",
                          "a.jpg (incomplete):", "entity");
        addSingleFileCase("csv size", "l.csv", "image_id,species,x,y,w,h\na,ant,10,20,30,40\n", expected);
        addSingleFileCase("csv centre", "l.csv",
                          "file,label,x_center,y_center,width,height\na.jpg,ant,25,40,30,40\n", expected);
        addSingleFileCase("fractions", "l.json", makeCoco(R"("bbox": [0.25, 0.25, 0.5, 0.5])"),
                          "a.jpg: ant 30 20 90 60");
        addSingleFileCase("resized", "l.json",
                          makeCoco(R"("bbox": [20, 40, 60, 80])",
                                   R"({"id": 1, "file_name": "a.jpg", "width": 240, "height": 160})"),
                          expected, "scaled");
        addSingleFileCase("rotated", "l.json",
                          makeCoco(R"("bbox": [20, 40, 60, 80])",
                                   R"({"id": 1, "file_name": "a.jpg", "width": 80, "height": 120})"),
                          "a.jpg (incomplete):", "80 x 120");
        addSingleFileCase(
            "url", "l.json",
            makeCoco(R"("bbox": [10, 20, 30, 40])", R"({"id": 1, "file_name": "/files/?d=x/%61.jpg"})"),
            expected);
        addSingleFileCase("unknown labels", "via.json", "[]", "a.jpg (unreviewed):", "via.json");
        addSingleFileCase("unknown image", "b.avif", "x", "a.jpg (unreviewed):", "b.avif");
    }

private Q_SLOTS:
    void labelsAreRead_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("diagnostic");
        addShapeCases();
        const QByteArray row = "0 0.5 0.5 0.5 0.5\n";
        addCase("duplicate id",
                {{"a.jpg", {}},
                 {"b.jpg", {}},
                 {"l.json", makeCoco(R"("bbox": [1, 2, 3, 4])",
                                     R"({"id": 1, "file_name": "a.jpg"}, {"id": 1, "file_name": "b.jpg"})")}},
                "a.jpg (incomplete):; b.jpg (incomplete):", "id 1");
        addCase("cvat frames",
                {{"frame_000005.jpg", {}},
                 {"frame_000010.jpg", {}},
                 {"l.xml", "<annotations><track label='ant'><box frame='10' xtl='1' ytl='2' xbr='3' "
                           "ybr='4'/></track></annotations>"}},
                "frame_000005.jpg:; frame_000010.jpg: ant 1 2 3 4");
        addCase("mot names",
                {{"img1/1.jpg", {}}, {"gt/labels.txt", "ant\nbee\n"}, {"gt/gt.txt", "1,1,2,3,4,5,1,2,1\n"}},
                "img1/1.jpg: bee 1 2 5 7");
        addCase("yolo lists",
                {{"p/a.jpg", {}},
                 {"p/a.txt", row},
                 {"p/classes.txt", "X\nx"},
                 {"q/a.jpg", {}},
                 {"q/a.txt", row},
                 {"q/_darknet.labels", "x\nX"}},
                "p/a.jpg: X 30 20 90 60; q/a.jpg: x 30 20 90 60");
        addCase("yolo pose",
                {{"images/a.jpg", {}},
                 {"images/b.jpg", {}},
                 {"labels/a.txt", "0 0.5 0.5 0.5 0.5 0.1 0.1\n"},
                 {"data.yaml", "train: images\nkpt_shape: [1, 2]\nnames: [ant]"}},
                "images/a.jpg: ant 30 20 90 60; images/b.jpg:");
        addCase("yolo empty", {{"images/a.jpg", {}}, {"labels/a.txt", {}}, {"data.yaml", "names: [ant]"}},
                "images/a.jpg:");
        addCase("yolo orphan", {{"images/p/b.jpg", {}}, {"images/q/a.jpg", {}}, {"labels/p/a.txt", row}},
                "a (incomplete):; images/p/b.jpg (unreviewed):; images/q/a.jpg (unreviewed):", "p/a.txt");
        addCase("yolo predictions",
                {{"images/a.jpg", {}},
                 {"labels/a.txt", row},
                 {"runs/b.jpg", {}},
                 {"runs/labels/b.txt", row},
                 {"data.yaml", "val: images\rnames: [ant]"}},
                "images/a.jpg: ant 30 20 90 60; runs/b.jpg (unreviewed):", "b.txt");
    }

    void labelsAreRead()
    {
        QFETCH(const Files, files);
        QFETCH(const QString, expected);
        QFETCH(const QString, diagnostic);
        const TemporaryDirectory directory;
        const DataPart data = openFiles(directory, files);
        QCOMPARE(formatLabels(data), expected);
        QCOMPARE(data.dataset->diagnostics.empty(), diagnostic.isEmpty());
        if (!diagnostic.isEmpty()) {
            VERIFY_CONTAINS(formatDiagnostic(data.dataset->diagnostics.front()), diagnostic);
        }
    }

    void namedYamlAloneDefinesClassesAndSplits()
    {
        const TemporaryDirectory directory;
        const DataPart data = openFiles(directory,
                                        {{"images/train/a.jpg", {}},
                                         {"labels/train/a.txt", "3 0.5 0.5 1.5 0.5"},
                                         {"list.txt", "./images/train/a.jpg"},
                                         {"a.yaml", "names: {3: bee}"},
                                         {"b.yaml", "validation: list.txt\nnames: {3: 'no'}"}},
                                        "b.yaml");
        QVERIFY((data.dataset->splits == std::map<std::string, ImageIndices>{{"val", {0}}}));
        exportLabels(data, "yolo", directory.getPath("out"));
        QCOMPARE(readFile(directory.getPath("out/labels/val/a.txt")),
                 "3 0.5000000 0.5000000 1.0000000 0.5000000\n");
        const QString yaml = readText(directory.getPath("out/data.yaml"));
        VERIFY_CONTAINS(yaml, "train: images/val\nval: images/val\nnc: 4");
        VERIFY_CONTAINS(yaml, "\"no\"");
    }

    void nonUtf8FileNameIsReported()
    {
        const TemporaryDirectory directory;
        const std::string bytes = readBytes(directory.writeImage("a.jpg").toStdString());
        writeBytesAtomically(directory.getPath().toStdString() + "/gr\xfcn.jpg", bytes);
        VERIFY_CONTAINS(formatDiagnostic(readDataset({directory.getPath()}).diagnostics.at(0)),
                        "n.jpg: The file name is not UTF-8");
    }

    void exactClassNameIsPreferred()
    {
        const Dataset dataset{.categories = {{"X", 1}, {"x", 2}}};
        QCOMPARE(findClass(dataset, "x"), "x");
        QCOMPARE(findClass(dataset, "X"), "X");
    }

    void roundTripKeepsSourceValues()
    {
        const TemporaryDirectory directory;
        exportLabels(
            openFiles(directory,
                      {{"l.json", makeCoco(R"("bbox": [1, 2, 30, 40], "area": 77, "keypoints": [5, 6, 1])")}},
                      "l.json"),
            "coco", directory.getPath("out.json"));
        for (const char* part : {"\"area\":77", "\"category_id\":4", "[5,6,1]"}) {
            VERIFY_CONTAINS(readText(directory.getPath("out.json")), part);
        }
        exportLabels(
            openFiles(directory,
                      {{"l.xml", makeCvat("<ellipse label='ant' cx='25' cy='40' rx='20' ry='15'/>")}},
                      "l.xml"),
            "cvat", directory.getPath("out.xml"));
        VERIFY_CONTAINS(readText(directory.getPath("out.xml")), "<ellipse cx=\"25\"");
    }

    void exportSkipsPartlyLabelledImagesAndConvertsPgm()
    {
        const TemporaryDirectory directory;
        const DataPart data =
            openFiles(directory, {{"a.pgm", {}},
                                  {"b.jpg", {}},
                                  {"c.jpg", {}},
                                  {"l.csv", "file,class,xmin,ymin,xmax,ymax,ignore\na.pgm,ant,1,2,3,4\nb.jpg,"
                                            "ant,1,2,3,4\nb.jpg,ant,?,2,3,4\nc.jpg,ant,1,2,3,4,1\n"}});
        const ExportSummary summary = exportLabels(data, "yolo", directory.getPath("out"));
        QCOMPARE(summary.images, 1U);
        VERIFY_CONTAINS(summary.losses.first(), "ignore regions): 2");
        QVERIFY(readFile(directory.getPath("out/images/unassigned/a.png")).startsWith("\x89PNG"));
        QCOMPARE(exportLabels(data, "yolo", directory.getPath("all"), {}, PartialImages::Include).images, 3U);
    }

    void resultsUseSourceIds()
    {
        const TemporaryDirectory directory;
        const auto evaluate = [&](const DataPart& data, const QByteArray& results) {
            return evaluateFiles(data, {directory.write("r.json", results)}, {}, Protocol::Voc2012)
                .computeMeanMetric();
        };
        const QByteArray coco = makeCoco(R"("bbox": [1, 2, 30, 40])");
        const DataPart both =
            openFiles(directory,
                      {{"train/a.jpg", {}}, {"train/l.json", coco}, {"val/a.jpg", {}}, {"val/l.json", coco}});
        QCOMPARE(
            evaluate(
                selectPart(both.dataset, "val", Purpose::Testing),
                R"([{"image_id": 1, "category_id": 4, "bbox": [1, 2, 30, 40], "score": 1}, {"image_id": 1, "category_id": 9, "bbox": [60, 2, 30, 40], "score": 2}])"),
            1.0);
        Model model;
        model.classes.emplace_back().name = "ant";
        const ImageDetections validation{.image = 1, .boxes = {{{0, 0, 9, 9}, 1, "ant"}}, .estimates = {{}}};
        QCOMPARE(RecordFactory(*both.dataset, {1}, model, 0).makeRecords(validation).at(0).imageId, "1");
        const TemporaryDirectory other;
        QCOMPARE(evaluate(openFiles(other, {{"0070.jpg", {}}, {"0070.txt", "0 0.5 0.5 0.5 0.5"}}),
                          R"([{"image_id": 70, "category_id": 1, "bbox": [30, 20, 60, 40], "score": 1}])"),
                 1.0);
    }

    void pngOrientationIsAppliedAndTruncatedBmpIsRefused()
    {
        const TemporaryDirectory directory;
        QImage image(6, 4, QImage::Format_RGB32);
        image.fill(Qt::black);
        image.setPixel(0, 0, 0xffffffff);
        // Where the stored first pixel is shown, by EXIF orientation.
        const std::array<QPoint, 8> corners = {
            {{0, 0}, {5, 0}, {5, 3}, {0, 3}, {0, 0}, {3, 0}, {3, 5}, {0, 5}}};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray chunk = "eXIf" + QByteArray::fromHex("4d4d002a000000080001011200030000000100") +
                                     static_cast<char>(orientation) + QByteArray(6, 0);
            QByteArray crc(4, 0);
            qToBigEndian(computeCrc32(toStringView(chunk)), crc.data());
            const QString path = directory.write(
                "a.png", encodePng(image).insert(33, QByteArray::fromHex("0000001a") + chunk + crc));
            QCOMPARE(readUprightSize(path), orientation <= 4 ? QSize(6, 4) : QSize(4, 6));
            QCOMPARE(loadImage(path).pixels.pixel(corners.at(orientation - 1)), 0xffffffff);
        }
        const QByteArray bmp = encodeImage(image, "bmp", -1);
        QCOMPARE(loadImage(directory.write("a.bmp", bmp)).pixels.size(), image.size());
        VERIFY_CONTAINS(captureError([&] { loadImage(directory.write("a.bmp", bmp.chopped(9))); }),
                        "truncated");
        const QByteArray gif =
            QByteArray::fromHex("47494638396101000100800000000000ffffff2c00000000010001000002024401003b");
        QCOMPARE(loadImage(directory.write("a.gif", gif)).pixels.size(), QSize(1, 1));
        VERIFY_CONTAINS(captureError([&] { loadImage(directory.write("a.gif", gif.chopped(3))); }),
                        "truncated");
    }
};

HOUGHLENS_TEST(ThirdPartyFilesTest)

} // namespace houghlens

#include "third_party_files_test.moc"
