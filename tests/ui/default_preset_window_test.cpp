#include "tests/support/scenes.h"
#include "tests/support/shape_scenes.h"
#include "tests/support/window_driver.h"
#include "ui/widgets/crop_grid.h"

#include <QtWidgets>

namespace houghlens {

class DefaultPresetWindowTest : public QObject {
    Q_OBJECT

    enum Tab : std::uint8_t { Annotate, Inspect, Evaluate, Views, Audit };

    std::unique_ptr<TemporaryDirectory> m_directory;
    std::unique_ptr<WindowDriver> m_driver;

    WindowDriver& openWithModel(const ShapeSceneOptions& options)
    {
        m_driver->drop(writeShapeScenes(m_directory->getPath(), options));
        m_driver->drop(getShapeModelFile());
        m_driver->clickTab(Inspect);
        m_driver->click("detect");
        m_driver->waitUntilIdle();
        return *m_driver;
    }

private Q_SLOTS:
    void init()
    {
        m_directory = std::make_unique<TemporaryDirectory>();
        m_driver = std::make_unique<WindowDriver>();
    }

    void cleanup() { m_driver.reset(); }

    void trainEndsInAnExplainedDetection()
    {
        WindowDriver& d = *m_driver;
        d.drop(writeShapeScenes(m_directory->getPath(), {.imageCount = 3}));
        QCOMPARE(d.find<QComboBox>("preset").currentText(), "default");
        d.getSession().getTraining().settings = makeQuickEmbeddingSettings();
        d.clickTab(Inspect);
        d.click("train");
        d.waitUntilIdle();
        QVERIFY(d.getInspection().getSelection());
        QVERIFY(d.getRowCount("nearest") > 0 && d.getRowCount("against") > 0);
        QVERIFY(d.find<CropGrid>("against").isVisible());
        QVERIFY(!d.find<QLabel>("secondStageNote").isVisible());
    }

    void opposingPanelIsHiddenForAForest()
    {
        WindowDriver& d = openWithModel({.imageCount = 1, .seed = 2});
        d.drop(getSmallModelFile(false));
        QVERIFY(!d.find<CropGrid>("against").isVisible());
    }

    void thresholdFollowsTheModelUntilItIsSet()
    {
        WindowDriver& d = openWithModel({.imageCount = 1, .seed = 2});
        d.selectItem("class", d.find<QComboBox>("class").findText("square"));
        QTRY_COMPARE(d.getModelState().getThreshold(), getShapeModel()->calibrations[1].threshold);
        QTest::keyClick(&d.find<QSlider>("threshold"), Qt::Key_End);
        d.drop(getShapeModelFile());
        QCOMPARE(d.getModelState().getThreshold(), 1.0);
    }

    void mutedExampleStopsVoting()
    {
        WindowDriver& d = openWithModel({.imageCount = 1, .seed = 2});
        const ExampleId example = d.getInspection().getExplanation()->nearest.front().example;
        d.clickRow("nearest", 0);
        d.click("mute");
        d.waitUntilIdle();
        QVERIFY(d.getInspection().isPreview());
        QCOMPARE(
            std::ranges::count(d.getInspection().getExplanation()->nearest, example, &NearExample::example),
            0);
    }

    void occluderRemovesTheDetection()
    {
        WindowDriver& d = openWithModel({.imageCount = 1, .seed = 2});
        const Box box = d.getInspection().getSelected()->box;
        d.click("occlude");
        d.drag({box.x0 - 3, box.y0 - 3}, {box.x1 + 3, box.y1 + 3});
        d.waitUntilIdle();
        QVERIFY(d.getInspection().isPreview());
        QVERIFY(!findMaxIouIndex(d.getInspection().getDetections(), box));
    }

    void auditCorrectsAWrongClass()
    {
        const auto mislabelFirst = [](int index, Object& label) {
            label.className = index == 0 ? "square" : label.className;
        };
        WindowDriver& d = openWithModel({.imageCount = 3, .seed = 2, .editLabel = mislabelFirst});
        d.clickTab(Audit);
        d.waitUntilIdle();
        VERIFY_CONTAINS(d.find<QLabel>("auditText").text(), "vote for disc");
        d.click("acceptSuggestion");
        QCOMPARE(d.getSession().getEditor().getLabels().images[0].objects[0].className, "disc");
    }
};

HOUGHLENS_TEST(DefaultPresetWindowTest)

} // namespace houghlens

#include "default_preset_window_test.moc"
