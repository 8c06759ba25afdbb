#include "engine/io/dataset_reader.h"
#include "engine/io/messages.h"
#include "engine/workflows/dataset_statistics.h"
#include "engine/workflows/derived_labels.h"
#include "tests/support/random_labels.h"
#include "tests/support/testing.h"

namespace houghlens {

class ReadersTest : public QObject {
    Q_OBJECT

    static QByteArray makeVocFile(const QByteArray& objects,
                                  const QByteArray& head = "<filename>stale.jpg</filename>")
    {
        return "<annotation>" + head + objects + "</annotation>";
    }

    static QByteArray makeVocCar()
    {
        return "<object><name>car</name><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>9</xmax><ymax>9</ymax></"
               "bndbox></object>";
    }
    static QByteArray makeCsvFile(const QByteArray& image)
    {
        return "filename,class,xmin,ymin,xmax,ymax\n" + image + ",car,0,0,9,9\n";
    }

private Q_SLOTS:
    void voc()
    {
        const TemporaryDirectory directory;
        for (const char* name :
             {"JPEGImages/1.jpg", "JPEGImages/2.jpg", "JPEGImages/10.jpg", "SegmentationClass/1.png"}) {
            directory.writeImage(name);
        }
        directory.write("Annotations/1.xml",
                        makeVocFile("<object><part><name>hand</name><bndbox><xmin>7</xmin></bndbox></"
                                    "part><difficult>1</difficult>"
                                    "<bndbox><ymax>40</ymax><xmax>30.5</xmax><xmin>11</xmin><ymin>21</ymin></"
                                    "bndbox><pose>Frontal</pose><name>person</name></object>"));
        directory.write("Annotations/2.xml", makeVocFile({}));
        directory.write("ImageSets/Main/train.txt", "1\r\n\r\n2\r\n");
        directory.write("ImageSets/Main/person_val.txt", "2 -1\n");
        const Dataset dataset = readDataset({directory.getPath()});
        QCOMPARE(dataset.diagnostics.size(), 0U);
        QCOMPARE(dataset.images.size(), 3U);
        QCOMPARE(dataset.images[0].name, "JPEGImages/1.jpg");
        std::vector<Object> objects = dataset.images[0].objects;
        QVERIFY(!std::exchange(objects.at(0).extras, {}).empty()); // the part
        QVERIFY((clearObjectIds(objects) ==
                 std::vector{Object{"person", {10, 20, 30.5, 40}, "front", Occlusion::Unset, true}}));
        QCOMPARE(dataset.images[1].review, Review::Reviewed);
        QCOMPARE(dataset.images[2].review, Review::Unreviewed);
        QVERIFY(
            (dataset.splits == std::map<std::string, ImageIndices>{{"train", {0, 1}}, {"person_val", {1}}}));
        QVERIFY(!readDataset({directory.getPath("Annotations")}).images[0].path.empty());
        QCOMPARE(readDataset({directory.getPath("Annotations/1.xml")}).diagnostics.size(), 0U);
    }

    void oneBadFileDoesNotStopTheRest()
    {
        const TemporaryDirectory directory;
        for (const char* name : {"a.jpg", "b.jpg", "c.jpg", "c.png", "e.jpg"}) {
            directory.writeImage(name);
        }
        directory.write("a.xml",
                        makeVocFile(makeVocCar(), "<size><width>80</width><height>120</height></size>"));
        directory.write("b.xml", "<annotation>\n<object>");
        directory.write("c.xml", makeVocFile(makeVocCar()));
        directory.write("d.xml", makeVocFile(makeVocCar()));
        directory.write("e.xml", makeVocFile(QByteArray("<a>").repeated(100000)));
        const auto dataset = std::make_shared<const Dataset>(readDataset({directory.getPath()}));
        const DatasetStatistics statistics =
            computeDatasetStatistics(selectPart(dataset, {}, Purpose::Everything));
        QCOMPARE(statistics.objectCount, 2U);
        QCOMPARE(statistics.diagnostics.size(), 5U);
        VERIFY_CONTAINS(formatDiagnostic(statistics.diagnostics[0]), "b.xml:2: The XML cannot be read");
        VERIFY_CONTAINS(formatDiagnostic(statistics.diagnostics[1]), "could belong to any of");
        VERIFY_CONTAINS(formatDiagnostic(statistics.diagnostics[2]), "was not found");
        VERIFY_CONTAINS(formatDiagnostic(statistics.diagnostics[3]), "limit of 64");
        VERIFY_CONTAINS(formatDiagnostic(statistics.diagnostics[4]), "EXIF");
        QCOMPARE(dataset->images[1].review, Review::Incomplete);
    }

    void splitsAndConflictingFiles()
    {
        const TemporaryDirectory directory;
        directory.writeImage("train/1.jpg");
        directory.writeImage("valid/1.jpg");
        directory.write("train/_annotations.csv", makeCsvFile("1.jpg"));
        directory.write("valid/_annotations.csv", makeCsvFile("1.jpg"));
        directory.write("prices.csv", "item,price\n");
        const auto dataset = std::make_shared<const Dataset>(readDataset({directory.getPath()}));
        QCOMPARE(selectPart(dataset, {}, Purpose::Training)[0].name, "train/1.jpg");
        QCOMPARE(selectPart(dataset, {}, Purpose::Testing)[0].name, "valid/1.jpg");
        VERIFY_CONTAINS(captureError([&] { selectPart(dataset, "dev", Purpose::Testing); }),
                        "Valid splits: train, val");

        directory.write("train/1.xml", makeVocFile(makeVocCar()));
        VERIFY_CONTAINS(captureError([&] { readDataset({directory.getPath()}); }),
                        "train/1.xml (voc), train/_annotations.csv (csv)");
        QCOMPARE(readDataset({directory.getPath(), {}, "voc"}).format, "voc");
        directory.write("train/older.csv", makeCsvFile("1.jpg"));
        VERIFY_CONTAINS(captureError([&] {
                            readDataset({directory.getPath(), {}, "csv"});
                        }),
                        "Conflicting label files");
    }

    void imagesElsewhereOrWithoutLabels()
    {
        const TemporaryDirectory directory;
        directory.writeImage("photos/b10.jpg");
        directory.writeImage("photos/b9.PNG");
        const QString labels = directory.write("notes/labels.csv", makeCsvFile("b10.jpg"));
        QCOMPARE(readDataset({labels}).diagnostics.size(), 1U);
        QCOMPARE(readDataset({labels, directory.getPath("photos")}).diagnostics.size(), 0U);
        const Dataset plain = readDataset({directory.getPath("photos")});
        QVERIFY(plain.images[0].name == "b9.PNG" && plain.images[1].review == Review::Unreviewed);
        QCOMPARE(readDataset({directory.getPath("photos/b10.jpg")}).images.size(), 1U);
        VERIFY_CONTAINS(captureError([&] { readDataset({directory.getPath("nowhere")}); }),
                        "nowhere: There is no such file");
        VERIFY_CONTAINS(captureError([&] { readDataset({directory.write("x/y.doc", "y")}); }),
                        "neither an image nor a label file");
        VERIFY_CONTAINS(captureError([&] { readDataset({directory.getPath("x")}); }), "No images were found");
    }

    void uiuc()
    {
        const TemporaryDirectory directory;
        for (const char* name : {"TrainImages/pos-0.pgm", "TrainImages/neg-0.pgm", "TestImages/test-0.pgm",
                                 "TestImages_Scale/test-0.pgm"}) {
            directory.writeImage(name);
        }
        directory.write("trueLocations.txt", "0: (48,26) (5,-3)\n");
        directory.write("trueLocations_Scale.txt", "0: (67,-1,150)\n");
        const Dataset dataset = readDataset({directory.getPath()});
        const auto first = [&](const char* split) { return dataset.images[dataset.splits.at(split).back()]; };
        QVERIFY((first("train").objects.at(0).box == Box{0, 0, 100, 40}));
        QVERIFY((first("test").objects.at(1).box == Box{-3, 5, 97, 45}));
        QVERIFY(first("test").objects.at(0).sizeIsNominal);
        QVERIFY((first("test-scale").objects.at(0).box == Box{-1, 67, 149, 127}));
        QCOMPARE(first("test-scale").name, "TestImages_Scale/test-0.pgm");
    }

    void pascalText()
    {
        const TemporaryDirectory directory;
        directory.writeImage("PNGImages/7.png");
        directory.write(
            "Annotations/7.txt",
            "# PASCAL Annotation Version 1.00\n"
            "Bounding box for object 1 \"PAScarLeftTruncDifficult\" (Xmin, Ymin) - (Xmax, Ymax) : (11, 21) - "
            "(30, 40)\n"
            "Bounding box for object 2 \"PASpersonWalking\" (Xmin, Ymin) - (Xmax, Ymax) : (1, 1) - (5, 5)\n");
        const std::vector<Object> objects = readDataset({directory.getPath()}).images[0].objects;
        QVERIFY((clearObjectIds(objects) ==
                 std::vector{Object{"car", {10, 20, 30, 40}, "left", Occlusion::Unset, true, true},
                             Object{"person", {0, 0, 5, 5}}}));
    }

    void tudWithMeasures()
    {
        const TemporaryDirectory directory;
        directory.writeImage("a.jpg");
        directory.writeImage("b.jpg");
        const Dataset boxes = readDataset(
            {directory.write("x.idl", "\"a.jpg\": (30, 40, 10, 20):-1, (1, 2, 3, 4);\n\"b.jpg\".\n")});
        QVERIFY((boxes.images[0].objects.at(0).box == Box{10, 20, 30, 40}));
        QVERIFY(boxes.images[0].objects.size() == 2 && boxes.images[1].objects.empty() &&
                !boxes.classesAreNamed);
        const Dataset joints = readDataset({directory.write(
            "x.al",
            "<annotationlist><annotation><image><name>a.jpg</name></image><annorect>"
            "<x1>9</x1><y1>0</y1><x2>0</x2><y2>9</y2><annopoints><point><id>3</id><x>1</x><y>1</y></point>"
            "<point><id>7</id><x>4</x><y>5</y></point></annopoints></annorect></annotation></"
            "annotationlist>")});
        const Dataset measured = deriveLabels(joints, {{"Ankles=3,7"}});
        QCOMPARE(measured.images[0].objects.at(0).attributes.at("ankles"), 5.0);
        QCOMPARE(measured.attributeKinds.at("ankles").type, AttributeKind::Length);
        VERIFY_CONTAINS(captureError([&] { deriveLabels(joints, {{"knees=4,8"}}); }), "Choose from: 3, 7");
        VERIFY_CONTAINS(captureError([&] { deriveLabels(boxes, {{"ankles=3,7"}}); }), "no keypoints");
        VERIFY_CONTAINS(captureError([&] {
                            deriveLabels(boxes, {{}, {}, "azimuth:8"});
                        }),
                        "No object has the attribute");
    }

    void mot()
    {
        const TemporaryDirectory directory;
        directory.writeImage("img1/000001.jpg");
        directory.writeImage("img1/000002.jpg");
        const QString file =
            directory.write("gt/gt.txt", "1,1,11,21,30,40,1,1,0.8\n1,2,1,1,5,5,0,7,1\n1,3,9,9,5,5,0,3,1\n");
        for (const QString& path : {directory.getPath(), file}) {
            const Dataset dataset = readDataset({path});
            QCOMPARE(dataset.images.size(), 2U);
            QVERIFY((clearObjectIds(dataset.images[0].objects) ==
                     std::vector{Object{"pedestrian", {10, 20, 40, 60}, {}, Occlusion::Percent20}}));
            QVERIFY(dataset.images[0].getClassObjects("pedestrian").at(1).isCrowd);
            QCOMPARE(dataset.images[0].getClassObjects("pedestrian").size(), 2U); // without the car
            QCOMPARE(dataset.images[1].review, Review::Reviewed);
        }
        directory.write("gt/gt.txt", "2,1,11,21,30,40,1,4.5,7.1,0\n");
        QCOMPARE(readDataset({directory.getPath()}).images[1].objects.at(0).occlusion, Occlusion::Unset);
    }

    void kitti()
    {
        const TemporaryDirectory directory;
        directory.writeImage("image_2/0.png");
        directory.writeImage("image_2/1.png");
        directory.write("label_2/0.txt",
                        "Car 0.1 1 1.6 10 20 30 40 1 1 1 1 1 1 0\nVan 0 3 0 50 20 70 40 1 1 1 1 1 1 3\n"
                        "DontCare -1 -1 -10 80 20 90 40 -1 -1 -1 -1000 -1000 -1000 -10\n");
        directory.write("label_2/1.txt", {});
        const Dataset dataset = readDataset({directory.getPath()});
        const std::vector<Object>& objects = dataset.images[0].objects;
        QCOMPARE(objects.size(), 2U);
        QVERIFY(objects[0].view == "front" && objects[0].occlusion == Occlusion::Partly &&
                objects[0].truncated);
        QVERIFY(objects[1].view == "right" && objects[1].occlusion == Occlusion::Unset);
        QCOMPARE(std::ranges::count_if(dataset.images[0].getClassObjects("Car"), &Object::isCrowd), 2);
        QCOMPARE(dataset.images[1].review, Review::Reviewed);
        QCOMPARE(deriveLabels(dataset, {{}, {}, "alpha:16"}).images[0].objects[0].view, "90°");
    }
};

HOUGHLENS_TEST(ReadersTest)

} // namespace houghlens

#include "readers_test.moc"
