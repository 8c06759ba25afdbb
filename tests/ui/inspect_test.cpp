#include "engine/io/files.h"
#include "engine/storage/model_file.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/models/detection_table_model.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/job_status.h"

#include <QtWidgets>

namespace houghlens {

class InspectTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_driver;

    WindowDriver& openWithModel(bool hasSecondStage = true)
    {
        m_driver->drop(getSmallDemoDirectory());
        m_driver->drop(getSmallModelFile(hasSecondStage));
        return *m_driver;
    }

    /// Whether `action` changes what the canvas shows.
    bool changesCanvas(const std::function<void()>& action)
    {
        const QImage before = m_driver->grabImage();
        action();
        m_driver->waitUntilIdle();
        return m_driver->grabImage() != before;
    }

private Q_SLOTS:
    void init() { m_driver = std::make_unique<WindowDriver>(); }
    void cleanup()
    {
        m_driver.reset();
        QSettings().clear();
    }

    void trainWhileBrowsingThenSaveAndOpen()
    {
        WindowDriver& d = *m_driver;
        d.drop(getSmallDemoDirectory());
        QCOMPARE(d.getRowCount("images"), 10);
        d.selectItem("preset", d.find<QComboBox>("preset").findText("paper"));
        d.click("train");
        d.press(Qt::Key_D);
        QTRY_COMPARE(d.getInspection().getEntry()->name, "images/synthetic-test-002.jpg");
        d.waitUntilIdle();
        QCOMPARE(d.getModelState().getModel()->settings.values.at("trees"), "15");
        QVERIFY(d.getInspection().getResult() && d.getModelState().getRunNumber() > 0 &&
                !d.getModelState().hasUnsavedModel());

        const TemporaryDirectory temporaryDirectory;
        d.answerFileDialog(temporaryDirectory.getPath("mine"));
        d.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(encodeModel(loadModel(temporaryDirectory.getPath("mine.hlm").toStdString())) ==
                encodeModel(*d.getModelState().getModel()));
        d.answerFileDialog(getSmallModelFile(false));
        d.press(Qt::Key_M, Qt::ControlModifier);
        d.waitUntilIdle();
        VERIFY_CONTAINS(d.find<QLabel>("model").text(), "paper.hlm");
    }

    void trainingShowsProgressAndCanBeCancelled()
    {
        WindowDriver& d = *m_driver;
        const TemporaryDirectory temporaryDirectory;
        d.drop(writeEditedDemo(temporaryDirectory.getPath(), [](std::size_t, ImageEntry&) {}));
        d.click("train");
        const QList<JobStatus*> statuses = d.getWindow().findChildren<JobStatus*>();
        const JobStatus* status = *std::ranges::find(statuses, "Training", &QWidget::accessibleName);
        QTRY_VERIFY_WITH_TIMEOUT(
            status->isVisible() && status->findChild<QLabel*>()->text().contains("s left"), 60000);
        QTest::mouseClick(status->findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(!status->isVisible() && !d.getModelState().getDetector() && d.getMessage().isEmpty());
        QVERIFY(d.find<QAction>("train").isEnabled());
    }

    void clickingDetectionUpdatesAllPanels()
    {
        WindowDriver& d = openWithModel();
        QVERIFY(d.getInspection().getSelection() == 0U && d.getRowCount("detections") >= 2 &&
                d.getRowCount("nearest") > 10);
        const QVariant nearestBefore =
            d.find<QListView>("nearest").model()->index(0, 0).data(Qt::DecorationRole);
        // The smallest box of the others, because a click takes the smallest under the pointer.
        const std::span<const Detection> detections = d.getInspection().getDetections();
        const Detection& second = *std::ranges::min_element(
            detections.subspan(1), {}, [](const Detection& detection) { return detection.box.getArea(); });
        QVERIFY(changesCanvas([&] { d.clickImage(second.box.getCentre()); }));
        QVERIFY(d.getInspection().getSelected() == &second);
        QCOMPARE(d.find<QTreeView>("detections").currentIndex().row(), &second - detections.data());
        QCOMPARE(d.find<QSlider>("scale").value(), static_cast<int>(second.support.peak.level));
        QVERIFY(d.find<QListView>("nearest").model()->index(0, 0).data(Qt::DecorationRole) != nearestBefore);

        d.clickImage({2, 2});
        QVERIFY(!d.getInspection().getSelected() && d.getRowCount("nearest") == 0 &&
                d.getRowCount("explanation") == 0);
        d.clickRow("detections", 0);
        QVERIFY(d.getInspection().getSelection() == 0U);
        d.press(Qt::Key_Tab);
        QVERIFY(d.getInspection().getSelection() == 1U);
    }

    void everyControlChangesTheCanvas()
    {
        WindowDriver& d = openWithModel();
        for (const char* name : {"votes", "support", "backprojection", "boxes", "groundTruth", "thresholded",
                                 "overScales", "secondStage"}) {
            QVERIFY2(changesCanvas([&] { d.click(name); }), name);
            QVERIFY2(changesCanvas([&] { d.click(name); }), name);
        }
        d.click("votes");
        QVERIFY(changesCanvas([&] { QTest::keyClick(&d.find<QSlider>("scale"), Qt::Key_Right); }));
        QVERIFY(changesCanvas([&] { QTest::keyClick(&d.find<QSlider>("opacity"), Qt::Key_PageUp); }));
        QVERIFY(changesCanvas([&] { d.selectItem("voteView", 2); }));
        QVERIFY(changesCanvas([&] { d.selectItem("region", 1); }));
        QVERIFY(changesCanvas([&] { d.clickRow("nearest", 1); }));
        QVERIFY(changesCanvas([&] { d.press(Qt::Key_H); }));
    }

    void thresholdChangeReusesResult()
    {
        WindowDriver& d = openWithModel();
        const auto result = d.getInspection().getResult();
        const int shown = d.getRowCount("detections");
        QTest::keyClick(&d.find<QSlider>("threshold"), Qt::Key_Home);
        QVERIFY(d.getRowCount("detections") > shown);
        QTest::keyClick(&d.find<QSlider>("threshold"), Qt::Key_End);
        QVERIFY(d.getRowCount("detections") == 0 && !d.getInspection().getSelected() &&
                d.getInspection().isFalseNegative(0));
        QVERIFY(d.getInspection().getResult() == result && !d.getSession().isDetecting());
    }

    void wheelZoomsAtPointerAndDragPans()
    {
        WindowDriver& d = openWithModel(false);
        const QTransform fitted = d.getCanvas().getView();
        const QPointF anchor(300, 200);
        QWheelEvent wheel(anchor, d.getCanvas().mapToGlobal(anchor), {}, {0, 480}, {}, Qt::NoModifier,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&d.getCanvas(), &wheel);
        const QTransform zoomed = d.getCanvas().getView();
        QVERIFY(zoomed.m11() > 2 * fitted.m11());
        QCOMPARE(zoomed.inverted().map(anchor), fitted.inverted().map(anchor));

        QTest::mousePress(&d.getCanvas(), Qt::LeftButton, {}, {300, 200});
        QTest::mouseMove(&d.getCanvas(), {340, 200});
        QTest::mouseRelease(&d.getCanvas(), Qt::LeftButton, {}, {340, 200});
        VERIFY_NEAR(d.getCanvas().getView().dx() - zoomed.dx(), 40, 1e-6);
        QVERIFY(d.getInspection().getSelection() == 0U);
        VERIFY_CONTAINS(d.find<QLabel>("readout").text(), "vote density");
        d.press(Qt::Key_0, Qt::ControlModifier);
        VERIFY_NEAR(d.getCanvas().getView().m11(), 1, 1e-9);
        d.press(Qt::Key_F, Qt::ControlModifier);
        QCOMPARE(d.getCanvas().getView(), fitted);
    }

    void manualDetectionAndDetectAllUpdateResults()
    {
        WindowDriver& d = openWithModel(false);
        d.click("automatic");
        d.clickRow("images", 2);
        d.waitUntilIdle();
        QVERIFY(!d.getInspection().getResult());
        d.click("detect");
        d.waitUntilIdle();
        QVERIFY(d.getInspection().getResult());
        d.click("detectAll");
        d.waitUntilIdle();
        QCOMPARE(d.getModelState().getImageDetections().size(), 10U);
        QTest::keyClicks(&d.find<QLineEdit>("filter"), "TEST-01");
        QCOMPARE(d.getRowCount("images"), 1);
        d.selectItem("split", 2);
        QCOMPARE(d.getRowCount("images"), 36);
        QVERIFY(!d.find<QLabel>("trainingNote").isVisible());
        d.click("automatic");
        d.waitUntilIdle();
        QVERIFY(d.find<QLabel>("trainingNote").isVisible());
    }

    void separateVotingNeedsNoRetraining()
    {
        WindowDriver& d = openWithModel(false);
        const auto model = d.getModelState().getDetector()->getSharedModel();
        d.selectItem("voting", 1);
        QVERIFY(d.getModelState().getDetector()->getSharedModel() == model);
        QCOMPARE(getVoting(d.getModelState().getDetector()->getSettings()), Voting::Separate);
        const Explanation& explanation = *d.getInspection().getExplanation();
        VERIFY_NEAR(explanation.viewShares.at(explanation.detection.support.peak.map), 1, 1e-6);
    }

    void comparisonShowsTwoDetections()
    {
        WindowDriver& d = openWithModel();
        d.clickRow("similar", 0);
        d.waitUntilIdle();
        const std::vector<QStringList> withGallery =
            d.find<ChartView>("comparison").getChart()->getTable().rows;
        QVERIFY(withGallery.size() > 3);
        d.click("pin");
        d.clickRow("detections", 1);
        d.click("compare");
        d.waitUntilIdle();
        QVERIFY(d.find<ChartView>("comparison").getChart()->getTable().rows != withGallery);
        d.drop(getSmallModelFile(false));
        QVERIFY(!d.find<QToolButton>("compare").isEnabled());
    }

    void invalidInputReportsPlainTextError()
    {
        WindowDriver& d = *m_driver;
        const TemporaryDirectory temporaryDirectory;
        d.drop(temporaryDirectory.write("<b>x.hlm", "junk"));
        VERIFY_CONTAINS(d.getMessage(), "<b>x.hlm: This is not a HoughLens model");
        temporaryDirectory.write("a.jpg", "junk");
        d.drop(temporaryDirectory.getPath());
        QCOMPARE(d.getMessage(), "");
        VERIFY_CONTAINS(d.getInspection().getImage().errorMessage, "a.jpg: It cannot be read");
        d.click("train");
        d.waitUntilIdle();
        VERIFY_CONTAINS(d.getMessage(), "No labelled objects");
        for (const QLabel* label : d.getWindow().findChildren<QLabel*>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }

    void optionsFormSetsTrainingSettings()
    {
        WindowDriver& d = *m_driver;
        d.drop(getSmallDemoDirectory());
        d.click("options");
        d.click("moreOptions");
        QTest::keyClicks(&d.find<QLineEdit>("views"), "azimuth:4");
        auto& trees = d.find<QDoubleSpinBox>("trees");
        trees.selectAll();
        QTest::keyClicks(&trees, "9");
        QTest::keyClick(&trees, Qt::Key_Return);
        QCOMPARE(d.getSession().getTraining().settings.values.at("trees"), "9");
        QCOMPARE(d.find<QComboBox>("preset").currentIndex(), -1);
        QVERIFY(std::ranges::none_of(d.getDatasetState().getData()[0].objects, [](const Object& object) {
            return object.view.find('-') != std::string::npos;
        }));
    }

    void modelClosesOnRequestAndForUnrelatedData()
    {
        WindowDriver& d = openWithModel(false);
        d.click("pin");
        d.find<QAction>("closeModel").trigger();
        QVERIFY(!d.getModelState().getModel() && d.getRowCount("detections") == 0 &&
                !d.find<QAction>("saveModel").isEnabled());

        d.drop(getSmallModelFile(false));
        d.clickTab(4);
        const TemporaryDirectory directory;
        directory.writeImage("a.png");
        d.drop(directory.write("labels.csv", "filename,class,xmin,ymin,xmax,ymax\na.png,cell,0,0,50,50\n"));
        QVERIFY(!d.getModelState().getModel() && d.getCanvas().isVisible());
        QCOMPARE(d.getInspection().getGroundTruth().size(), 1U);
    }

    void wrongViewOfTruePositiveIsMarked()
    {
        WindowDriver& d = *m_driver;
        const TemporaryDirectory directory;
        d.drop(writeEditedDemo(directory.getPath(), [](std::size_t index, ImageEntry& entry) {
            for (Object& object : entry.objects) {
                object.view = index >= 36 ? "top" : object.view;
            }
        }));
        d.drop(getSmallModelFile(true));
        QCOMPARE(d.getInspection().getMatch(0).value().status, MatchStatus::TruePositive);
        VERIFY_CONTAINS(d.find<QTreeView>("detections")
                            .model()
                            ->index(0, DetectionTableModel::ViewColumn)
                            .data()
                            .toString(),
                        "(labelled top)");
    }

    void secondStageControlsFollowTheModel()
    {
        WindowDriver& d = *m_driver;
        QVERIFY(!d.find<QMenu>("channels").menuAction()->isVisible());
        d.drop(getSmallDemoDirectory());
        d.drop(getSmallModelFile(true));
        QVERIFY(d.find<QMenu>("channels").menuAction()->isVisible());
        QCOMPARE(d.find<QAction>("secondStage").text(), "Verifier");
        QVERIFY(d.find<QLabel>("secondStageNote").isVisible());
        VERIFY_CONTAINS(d.find<QLabel>("secondStageNote").text(), "only the proposal");
        d.click("secondStage");
        d.drop(getSmallModelFile(false));
        QVERIFY(!d.find<QAction>("secondStage").isVisible() &&
                !d.find<QLabel>("secondStageNote").isVisible());
        QVERIFY(d.find<QAction>("votes").isChecked());
    }
};

HOUGHLENS_TEST(InspectTest)

} // namespace houghlens

#include "inspect_test.moc"
