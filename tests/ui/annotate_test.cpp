#include "engine/dataset/object_ids.h"
#include "engine/demo/demo_data.h"
#include "engine/io/files.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/messages.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/workspaces/annotate/proposals_layer.h"
#include "ui/workspaces/annotate/view_picker.h"

#include <QtWidgets>
#include <csignal>
#include <sys/resource.h>

namespace houghlens {

class AnnotateTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TemporaryDirectory> m_directory;
    std::unique_ptr<WindowDriver> m_driver;

    /// Opens copies of the small demo's first training images, without their labels.
    WindowDriver& openPhotos(std::size_t count)
    {
        for (std::size_t i = 0; i < count; ++i) {
            m_directory->write(QString("photos/%1.jpg").arg(i),
                               readFile(toQString(getSmallDemo("train")[i].path)));
        }
        m_driver->drop(m_directory->getPath("photos"));
        return *m_driver;
    }

    /// What is on the disk.
    Dataset readSavedDataset() const { return readDataset({m_directory->getPath("photos")}); }

    void draw(const Box& box, Qt::Key tool = Qt::Key_W) const
    {
        m_driver->press(tool);
        m_driver->drag({box.x0, box.y0}, {box.x1, box.y1});
        m_driver->press(Qt::Key_Escape);
    }

    void typeClass(const QString& name) const
    {
        m_driver->press(Qt::Key_E, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), name);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    }

private Q_SLOTS:
    void init()
    {
        m_directory = std::make_unique<TemporaryDirectory>();
        m_driver = std::make_unique<WindowDriver>();
    }

    void cleanup() { m_driver.reset(); }

    void editsAndUndosPersistImmediately()
    {
        WindowDriver& d = openPhotos(2);
        const QByteArray photo = readFile(m_directory->getPath("photos/0.jpg"));
        QCOMPARE(readSavedDataset().format, "images");
        std::vector<std::vector<Object>> states = {{}};
        const auto expect = [&](const std::vector<Box>& boxes) {
            states.push_back(readSavedDataset().images[0].objects);
            QVERIFY(std::ranges::equal(states.back(), boxes, {}, &Object::box));
        };
        draw({200, 150, 100, 100});
        expect({{100, 100, 200, 150}});
        m_driver->drag({150, 125}, {160, 145});
        expect({{110, 120, 210, 170}});
        m_driver->drag({210, 170}, {300, 200});
        expect({{110, 120, 300, 200}});
        d.press(Qt::Key_Left);
        expect({{109, 120, 299, 200}});
        d.press(Qt::Key_Down, Qt::ShiftModifier);
        expect({{109, 130, 299, 210}});
        d.press(Qt::Key_D, Qt::ControlModifier);
        expect({{109, 130, 299, 210}, {119, 140, 309, 220}});
        const ObjectId id = states[1].at(0).id;
        QVERIFY(id != 0 && states.back()[0].id == id && states.back()[1].id != id &&
                states.back()[1].id != 0);
        d.press(Qt::Key_Delete);
        expect({{109, 130, 299, 210}});

        d.press(Qt::Key_D);
        d.waitUntilIdle();
        for (std::size_t step = states.size() - 1; step-- > 0;) {
            d.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(readSavedDataset().images[0].objects == states[step]);
        }
        d.waitUntilIdle();
        QVERIFY(d.getInspection().getImage().index == 0U);
        d.press(Qt::Key_Y, Qt::ControlModifier);
        d.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(readSavedDataset().images[0].objects == states[2]);
        QCOMPARE(readFile(m_directory->getPath("photos/0.jpg")), photo);
    }

    void allLabelFieldsPersist()
    {
        WindowDriver& d = openPhotos(1);
        d.press(Qt::Key_N);
        d.clickImage({10, 10});
        d.press(Qt::Key_Escape);
        d.press(Qt::Key_R);
        d.clickImage({100, 100});
        d.clickImage({200, 150});
        typeClass("<b>van");
        QTest::mouseClick(d.find<ViewPicker>().findChildren<QToolButton*>().at(2), Qt::LeftButton);
        for (const Qt::KeyboardModifier modifier :
             {Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier}) {
            d.press(Qt::Key_Q, modifier);
        }
        d.click("difficult");
        d.press(Qt::Key_K);
        d.clickImage({120, 120});
        d.press(Qt::Key_Escape);
        m_driver->drag({120, 120}, {130, 140});
        auto& attributes = d.find<QTableWidget>("attributes");
        attributes.item(0, 0)->setText("Mass");
        attributes.item(0, 1)->setText("2,5");
        d.waitUntilIdle();
        draw({300, 10, 400, 60}, Qt::Key_I);
        draw({300, 100, 400, 160}, Qt::Key_G);
        d.press(Qt::Key_Space);

        const Dataset dataset = readSavedDataset();
        const Object expected{.className = "<b>van",
                              .box = {100, 100, 200, 150},
                              .view = "front",
                              .occlusion = Occlusion::Percent10,
                              .difficult = true,
                              .attributes = {{"mass", 2.5}},
                              .keypoints = {{"1", {130, 140}}},
                              .id = computeInitialObjectId(unnamedClass, {100, 100, 200, 150})};
        QVERIFY(dataset.images[0].objects == std::vector{expected});
        QVERIFY(dataset.images[0].ignoreRegions.size() == 1 &&
                dataset.images[0].hardNegatives.at(0).className == "<b>van");
        QCOMPARE(dataset.images[0].review, Review::Reviewed);
        QCOMPARE(dataset.categories.size(), 1U);
    }

    void viewAndOcclusionPassTakesThreeKeysPerObject()
    {
        QByteArray labels = "filename,class,xmin,ymin,xmax,ymax\n";
        for (int i = 0; i < 20; ++i) {
            labels += QString("%1.jpg,car,%2,50,%3,90\n")
                          .arg(i / 4)
                          .arg(100 * (i % 4))
                          .arg(100 * (i % 4) + 60)
                          .toUtf8();
        }
        m_directory->write("photos/labels.csv", labels);
        WindowDriver& d = openPhotos(5);
        d.clickTab(0);
        d.selectItem("pass", 3);
        for (int i = 0; i < 20; ++i) {
            for (const int key : {int{Qt::Key_Tab}, Qt::Key_1 + i % 8, Qt::Key_0 + i % 7}) {
                d.press(static_cast<Qt::Key>(key));
            }
        }
        const Dataset dataset = readSavedDataset();
        for (int i = 0; i < 20; ++i) {
            const Object& object = dataset.images[i / 4].objects.at(i % 4);
            QCOMPARE(object.view, quantizeAzimuth(45 * i, 8));
            QCOMPARE(object.occlusion, quantizeOcclusion(i % 7 / 10.0));
        }
        QCOMPARE(readFile(m_directory->getPath("photos/labels.csv")), labels);
    }

    void labelTrainAcceptProposalAndExport()
    {
        WindowDriver& d = openPhotos(14);
        typeClass("vehicle");
        for (std::size_t i = 0; i < 12; ++i) {
            for (const Object& object : getSmallDemo("train")[i].objects) {
                draw(object.box);
            }
            d.press(Qt::Key_Space);
            d.press(Qt::Key_D);
            d.waitUntilIdle();
        }
        d.selectItem("preset", d.find<QComboBox>("preset").findText("paper"));
        d.click("train");
        d.waitUntilIdle();
        QVERIFY(d.getModelState().getModel()->getClassNames() == std::vector<std::string>{"vehicle"});
        d.getModelState().setThreshold(0.02);
        const std::size_t proposed = d.find<ProposalsLayer>().getProposals().size();
        QVERIFY(proposed >= 2 && readSavedDataset().images[12].objects.empty());
        d.press(Qt::Key_Y);
        d.press(Qt::Key_X);
        QVERIFY(d.find<ProposalsLayer>().getProposals().size() <= proposed - 2);
        const Box accepted = readSavedDataset().images[12].objects.at(0).box;
        QVERIFY(std::ranges::any_of(getSmallDemo("train")[12].objects, [&](const Object& object) {
            return computeIou(object.box, accepted) > 0.4;
        }));
        QCOMPARE(d.getSession().getRunLog().getRuns().size(), 1U);

        d.selectItem("order", 1);
        VERIFY_AT_LEAST(d.find<QListView>("images").model()->index(1, 0).data().toString().chopped(4).toInt(),
                        12);
        d.answerFileDialog(m_directory->getPath("out"));
        d.find<QAction>("export-coco").trigger();
        d.waitUntilIdle();
        const Dataset exported =
            readDataset({m_directory->getPath("out.json"), m_directory->getPath("photos")});
        QCOMPARE(exported.images.size(), 12U); // without the one that has only an accepted proposal
        VERIFY_CONTAINS(d.getMessage(), "partly labelled images");
        QCOMPARE(exported.images[0].objects.size(), getSmallDemo("train")[0].objects.size());
        VERIFY_CONTAINS(d.getMessage(), "unreviewed images without boxes: 1");
    }

    void bulkRelabellingUpdatesModelViews()
    {
        WindowDriver& d = *m_driver;
        writeDemo(m_directory->getPath("photos"), {3, 1});
        d.drop(m_directory->getPath("photos"));
        d.drop(getSmallModelFile(false));
        const auto codebook = d.getModelState().getModel()->codebook;
        d.selectItem("split", 2);
        d.clickTab(0);
        d.find<QTabWidget>("annotatePages").setCurrentIndex(1);
        d.selectItem("grouping", 2);
        auto& grid = d.find<QListView>("groupCrops");
        const int count = d.getRowCount("groupCrops");
        QTest::keyClick(&grid, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&grid, Qt::Key_3);
        d.waitUntilIdle();
        d.selectItem("grouping", 0);
        QCOMPARE(d.getRowCount("counts"), 1);
        QCOMPARE(d.find<QTreeWidget>("counts").topLevelItem(0)->text(1).toInt(), count);
        const Model& model = d.getModelState().getDetector()->getModel();
        QVERIFY(model.codebook == codebook && model.examples != getSmallModel(false)->examples);
        QCOMPARE(model.examples[0].object.view, "front");
    }

    void trainingWithoutReviewedImagesNamesTheCause()
    {
        WindowDriver& d = openPhotos(1);
        draw({100, 100, 200, 150});
        d.click("train");
        d.waitUntilIdle();
        VERIFY_CONTAINS(d.getMessage(), "reviewed");
        QVERIFY(!d.getMessage().contains("--"));
    }

    void drawingStaysOnAndTheNewBoxClassDoesNotRelabel()
    {
        WindowDriver& d = openPhotos(1);
        typeClass("car");
        d.press(Qt::Key_W);
        d.drag({10, 10}, {60, 60});
        auto& newBoxClass = d.find<QComboBox>("newBoxClass");
        newBoxClass.setFocus();
        newBoxClass.lineEdit()->selectAll();
        QTest::keyClicks(&newBoxClass, "van");
        QTest::keyClick(&newBoxClass, Qt::Key_Return);
        d.drag({100, 10}, {160, 60});
        QVERIFY(std::ranges::equal(readSavedDataset().images[0].objects, std::array{"car", "van"}, {},
                                   &Object::className));
    }

    void tabWorksFromTheImageListAndTheDigitTargetIsShown()
    {
        m_directory->write("photos/labels.csv",
                           "filename,class,xmin,ymin,xmax,ymax\n0.jpg,car,0,0,50,50\n1.jpg,car,9,9,60,60\n");
        WindowDriver& d = openPhotos(2);
        d.clickTab(0);
        d.selectItem("pass", 3);
        d.clickRow("images", 1);
        d.waitUntilIdle();
        auto& list = d.find<QListView>("images");
        list.setFocus();
        QTest::keyClick(&list, Qt::Key_Tab);
        QVERIFY(d.getSession().getEditor().getSelection() == std::vector{ShapeRef{.image = 1}});
        VERIFY_CONTAINS(d.find<QLabel>("digitTarget").text(), "view");
        d.press(Qt::Key_1);
        VERIFY_CONTAINS(d.find<QLabel>("digitTarget").text(), "occlusion");
    }

    void copyBoxesAndPlaybackUseTheStride()
    {
        WindowDriver& d = openPhotos(5);
        draw({100, 100, 200, 150});
        d.find<QSpinBox>("stride").setValue(2);
        d.press(Qt::Key_C);
        d.waitUntilIdle();
        QVERIFY(readSavedDataset().images[1].objects.empty() &&
                readSavedDataset().images[2].objects == readSavedDataset().images[0].objects);
        d.press(Qt::Key_P);
        QTRY_VERIFY(!d.find<QAction>("play").isChecked());
        QVERIFY(d.getInspection().getImage().index == 4U);
    }

    void splitsAndViewSetsPersist()
    {
        WindowDriver& d = openPhotos(5);
        for (int i = 0; i < 5; ++i) {
            d.press(Qt::Key_Space);
            d.press(Qt::Key_D);
            d.waitUntilIdle();
        }
        d.find<QAction>("makeSplit").trigger();
        QTest::keyClick(&d.find<QInputDialog>(), Qt::Key_Return);
        QVERIFY(readSavedDataset().splits.at("val") == ImageIndices{4});
        QCOMPARE(d.find<QComboBox>("split").count(), 3);
        d.find<QAction>("editViews").trigger();
        d.click("views16");
        QTest::mouseClick(d.find<QTableWidget>("viewSet").window()->findChild<QDialogButtonBox*>()->button(
                              QDialogButtonBox::Ok),
                          Qt::LeftButton);
        QCOMPARE(readSavedDataset().views.at(1).flippedName, "157.5°");
        QCOMPARE(d.find<ViewPicker>().getViews().size(), 16U);
    }

    void failedWriteReportsErrorAndKeepsLabels()
    {
        WindowDriver& d = openPhotos(1);
        draw({100, 100, 200, 150});
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight{100, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        d.press(Qt::Key_Delete);
        setrlimit(RLIMIT_FSIZE, &before);
        VERIFY_CONTAINS(d.getMessage(), "could not be saved");
        QVERIFY(d.getInspection().getEntry()->objects.size() == 1 &&
                readSavedDataset().images[0].objects.size() == 1);

        WindowDriver second;
        second.drop(m_directory->getPath("photos"));
        second.clickTab(0);
        second.press(Qt::Key_Space);
        VERIFY_CONTAINS(second.getMessage(), "Another HoughLens is editing");
    }

    void importReportShowsLineAndImage()
    {
        m_directory->write("photos/labels.csv",
                           "filename,class,xmin,ymin,xmax,ymax\n0.jpg,car,0,0,9,9\n1.jpg,car,0,0,nine,9\n");
        WindowDriver& d = openPhotos(2);
        VERIFY_CONTAINS(d.getMessage(), "labels.csv:3");
        d.click("importReport");
        d.clickRow("diagnostics", 0);
        d.waitUntilIdle();
        VERIFY_CONTAINS(d.find<QPlainTextEdit>("diagnosticDetail").toPlainText(), "1.jpg,car,0,0,nine,9");
        QVERIFY(d.getInspection().getImage().index == 1U);
    }
};

HOUGHLENS_TEST(AnnotateTest)

} // namespace houghlens

#include "annotate_test.moc"
