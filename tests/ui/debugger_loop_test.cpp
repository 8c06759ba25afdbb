#include "engine/analysis/nearest_examples.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/models/nearest_examples_model.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace houghlens {

class DebuggerLoopTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TemporaryDirectory> m_directory;
    std::unique_ptr<WindowDriver> m_driver;

    WindowDriver& openWithModel()
    {
        m_driver->drop(writeEditedDemo(m_directory->getPath(), [](std::size_t, ImageEntry&) {}));
        m_driver->drop(getSmallModelFile(true));
        return *m_driver;
    }

    /// Some images show a shelf, and in the training images it is labelled as a vehicle.
    void openDemoWithShelves(const Box& shelf)
    {
        const auto hasShelf = [](std::size_t position) { return position < 6 || position >= 42; };
        m_driver->drop(writeEditedDemo(m_directory->getPath(), [&](std::size_t position, ImageEntry& entry) {
            if (hasShelf(position)) {
                QImage pixels = loadImage(entry).pixels;
                QPainter(&pixels).drawImage(toQt(shelf), toImage(makeRandomTexture({60, 36}, 1)));
                entry.name.insert(0, "shelves/");
                entry.path = m_directory->write(toQString(entry.name), encodePng(pixels)).toStdString();
            }
            if (position < 6) {
                entry.objects.push_back({"vehicle", shelf, "left"});
            }
        }));
    }

    void train()
    {
        m_driver->getSession().getTraining().settings = makeQuickSettings(false);
        m_driver->click("train");
        m_driver->waitUntilIdle();
    }

    std::uint32_t getNearestExample(int row = 0)
    {
        return m_driver->find<QListView>("nearest")
            .model()
            ->index(row, 0)
            .data(NearestExamplesModel::ExampleRole)
            .toUInt();
    }

    int getCurrentTab() { return m_driver->find<QTabBar>("workspaces").currentIndex(); }

private Q_SLOTS:
    void init()
    {
        m_directory = std::make_unique<TemporaryDirectory>();
        m_driver = std::make_unique<WindowDriver>();
    }

    void cleanup() { m_driver.reset(); }

    void falsePositiveIsTracedToLabelAndFixed()
    {
        WindowDriver& d = *m_driver;
        ModelState& modelState = d.getModelState();
        InspectionState& inspection = d.getInspection();
        const Box shelf{20, 10, 140, 80};
        openDemoWithShelves(shelf);
        train();

        // The most confident false detection, and its nearest example.
        d.clickTab(2);
        d.clickRow("outcomes", 0);
        d.waitUntilIdle();
        QVERIFY(getCurrentTab() == 1 &&
                inspection.getMatch(inspection.getSelection().value())->status == MatchStatus::FalsePositive);
        QVERIFY(modelState.getModel()->examples[getNearestExample()].object.box == shelf);
        const std::size_t image = inspection.getImage().index.value();
        const Detection falsePositive = *inspection.getSelected();

        // Muting it lowers the score, as a preview.
        d.clickRow("nearest", 0);
        QVERIFY(d.getRowCount("supported") > 0);
        d.press(Qt::Key_M);
        d.waitUntilIdle();
        QVERIFY(inspection.isPreview() &&
                inspection.getSelected()->getRawScore() < falsePositive.getRawScore());
        d.press(Qt::Key_X);
        d.waitUntilIdle();
        QVERIFY(!inspection.isPreview() && inspection.getSelected()->score == falsePositive.score);

        // To the example, and back.
        d.clickRow("nearest", 0);
        d.click("edit");
        d.waitUntilIdle();
        QVERIFY(getCurrentTab() == 0 &&
                d.getSession().getEditor().getShape(d.getSession().getEditor().getSelection().at(0)).box ==
                    shelf);
        d.press(Qt::Key_Delete);
        d.click("back");
        d.waitUntilIdle();
        QVERIFY(getCurrentTab() == 1 && inspection.getImage().index == image &&
                inspection.getSelected()->box == falsePositive.box && inspection.getExample());
        VERIFY_CONTAINS(d.find<QLabel>("model").text(), "run 1, out of date");
        d.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(getCurrentTab(), 0);

        // The other planted boxes go too.
        d.selectItem("split", 2);
        for (int row = 0; row < 6; ++row) {
            d.clickTab(0);
            if (inspection.getEntry()->objects.size() > getSmallDemo("train")[row].objects.size()) {
                d.clickImage(shelf.getCentre());
                d.press(Qt::Key_Delete);
            }
            d.press(Qt::Key_D);
            d.waitUntilIdle();
        }
        d.selectItem("split", 1);
        train();
        QVERIFY(std::ranges::none_of(modelState.getModel()->examples,
                                     [&](const Example& e) { return e.object.box == shelf; }));

        d.clickTab(5);
        auto& runs = d.find<QTreeWidget>("runs");
        QCOMPARE(runs.topLevelItemCount(), 2);
        QVERIFY(runs.topLevelItem(0)->text(4) == "up to date" &&
                runs.topLevelItem(1)->text(4) == "out of date");
        VERIFY_CONTAINS(d.find<QLineEdit>("command").text(), "--preset paper");
        const int fixed = d.getRowCount("changes");
        d.clickTab(1, "changeKinds");
        QVERIFY(fixed > d.getRowCount("changes"));
        d.clickTab(0, "changeKinds");
        d.clickRow("changes", 0);
        d.waitUntilIdle();
        auto& before = d.find<Canvas>("beforeCanvas");
        auto& after = d.find<Canvas>("afterCanvas");
        QVERIFY(before.getChosenViewpoint() && before.getChosenViewpoint() == after.getChosenViewpoint());
        QVERIFY(before.grab().toImage() != after.grab().toImage());

        // The runs outlast the window.
        m_driver = nullptr;
        m_driver = std::make_unique<WindowDriver>();
        m_driver->drop(m_directory->getPath("edited.hlproject"));
        QCOMPARE(m_driver->getModelState().getRunNumber(), 2);
        QVERIFY(m_driver->getSession().getTraining().settings == makeQuickSettings(false));
        m_driver->clickTab(5);
        QCOMPARE(m_driver->getRowCount("changes"), fixed);
        m_driver->clickRow("runs", 1);
        m_driver->click("useRun");
        m_driver->waitUntilIdle();
        QCOMPARE(m_driver->getModelState().getRunNumber(), 1);
    }

    void radiusBrushAndProbeUpdateExplanation()
    {
        WindowDriver& d = openWithModel();
        const Detection best = *d.getInspection().getSelected();
        const Point centre = best.support.getCentreInImage();
        d.drag({centre.x + best.support.getRadiusInImage(), centre.y},
               {centre.x + 2 * best.support.getRadiusInImage(), centre.y});
        d.waitUntilIdle();
        VERIFY_NEAR(d.getInspection().getSelected()->support.radiusInCells / best.support.radiusInCells, 2,
                    0.1);
        QVERIFY(d.getInspection().getSelected()->support.votes.size() > best.support.votes.size() &&
                d.getInspection().getSelection() == 0U);

        const int all = d.getRowCount("nearest");
        d.press(Qt::Key_B);
        d.drag(best.box.getPart({0, 0.6, 0.3, 1}).getCentre(),
               best.box.getPart({0.1, 0.6, 0.4, 1}).getCentre());
        d.waitUntilIdle();
        QVERIFY(d.getRowCount("nearest") > 0 && d.getRowCount("nearest") < all);
        d.press(Qt::Key_Escape);
        d.waitUntilIdle();
        QCOMPARE(d.getRowCount("nearest"), all);
        d.press(Qt::Key_Escape);

        d.click("probe");
        d.drag(centre, {centre.x - 30, centre.y});
        d.waitUntilIdle();
        const Support support = d.getInspection().getSelected()->support;
        QVERIFY(!d.getInspection().getSelection() && d.getRowCount("nearest") > 0 &&
                d.getRowCount("explanation") > 0);
        VERIFY_NEAR(support.getCentreInImage().x, centre.x - 30, support.grid.getCellInImage());
        d.press(Qt::Key_Right);
        d.press(Qt::Key_Right);
        d.waitUntilIdle();
        QCOMPARE(d.getInspection().getSelected()->support.peak.cell.x, support.peak.cell.x + 2);
    }

    void falseNegativeTextAndProbabilityAgree()
    {
        WindowDriver& d = openWithModel();
        InspectionState& inspection = d.getInspection();
        QTest::keyClick(&d.find<QSlider>("threshold"), Qt::Key_End);
        int comparedCount = 0;
        for (int image = 0; image < d.getRowCount("images"); ++image) {
            for (int i = d.find<QComboBox>("falseNegatives").count(); i > 0; --i) {
                d.press(Qt::Key_N);
                d.waitUntilIdle();
                if (inspection.getExplanation()) {
                    QCOMPARE(inspection.getExplanation()->detection.score,
                             inspection.getDiagnosis(inspection.getSelectedFalseNegative().value())->score);
                    ++comparedCount;
                }
            }
            d.press(Qt::Key_D);
            d.waitUntilIdle();
        }
        VERIFY_AT_LEAST(comparedCount, 10);
    }

    void noFalseNegativesNoticeExpires()
    {
        WindowDriver& d = openWithModel();
        QTest::keyClick(&d.find<QSlider>("threshold"), Qt::Key_Home);
        for (int row = 1; row < d.getRowCount("images") && d.find<QComboBox>("falseNegatives").count() > 0;
             ++row) {
            d.press(Qt::Key_D);
            d.waitUntilIdle();
        }
        d.press(Qt::Key_N);
        VERIFY_CONTAINS(d.find<QLabel>("status").text(), "no false negatives");
        QTest::keyClick(&d.find<QSlider>("threshold"), Qt::Key_End);
        QCOMPARE(d.find<QLabel>("status").text(), "");
    }

    void probeUpdatesWhileTheButtonIsHeld()
    {
        WindowDriver& d = openWithModel();
        const Point centre = d.getInspection().getSelected()->support.getCentreInImage();
        d.press(Qt::Key_Escape);
        d.click("probe");
        const QSignalSpy explanations(&d.getInspection(), &InspectionState::explanationChanged);
        const QPoint start = d.getCanvas().getView().map(toQt(centre)).toPoint();
        QTest::mousePress(&d.getCanvas(), Qt::LeftButton, {}, start);
        for (int offset = 1; offset <= 20; ++offset) {
            QTest::mouseMove(&d.getCanvas(), start + QPoint(offset, 0));
        }
        QCOMPARE(explanations.size(), 0); // the UI thread computed nothing
        d.waitUntilIdle();
        QCOMPARE(explanations.size(), 2); // the first position and the latest
        QTest::mouseRelease(&d.getCanvas(), Qt::LeftButton, {}, start + QPoint(20, 0));
    }

    void patchPanelAndChannelLayerShowForestData()
    {
        WindowDriver& d = openWithModel();
        const Support support = d.getInspection().getSelected()->support;
        const Point patch = support.grid.mapToImage(support.votes.front().patch);
        d.press(Qt::Key_T);
        QImage before = d.grabImage();
        d.hover(patch);
        QVERIFY(d.grabImage() != before);
        d.clickImage(patch);
        d.waitUntilIdle();
        QCOMPARE(d.getRowCount("leaves"), 3);
        const PatchVotes traced = d.getInspection().getVoteSpace()->tracePatch(support.peak.level, patch);
        QVERIFY(!traced.votes.empty());
        QCOMPARE(d.getRowCount("trainingPatches"), std::ssize(traced.votes));
        auto& leaves = d.find<QTreeWidget>("leaves");
        d.clickRow("leaves", leaves.indexOfTopLevelItem(leaves.findItems("yes", Qt::MatchExactly, 4).at(0)));
        QCOMPARE(d.getRowCount("trainingPatches"),
                 d.find<QTreeWidget>("leaves").currentItem()->text(3).toInt());

        before = d.grabImage();
        d.find<QMenu>("channels").actions().last()->menu()->actions().at(3)->trigger();
        d.waitUntilIdle();
        QVERIFY(d.grabImage() != before);

        d.clickRow("trainingPatches", 0);
        d.waitUntilIdle();
        QCOMPARE(d.getInspection().getEntry()->name,
                 d.getModelState().getModel()->examples[d.getInspection().getExample().value()].imageName);
    }

    void occlusionAndViewMutingArePreviews()
    {
        WindowDriver& d = openWithModel();
        ModelState& modelState = d.getModelState();
        InspectionState& inspection = d.getInspection();
        const Detection best = *inspection.getSelected();
        const std::vector<double> shares = inspection.getExplanation()->viewShares;
        const auto view = std::ranges::max_element(shares) - shares.begin();
        auto& views = d.find<QMenu>("mutedViews");
        views.popup({});
        QTest::mouseClick(&views, Qt::LeftButton, {},
                          views.actionGeometry(views.actions().at(view)).center());
        d.waitUntilIdle();
        QCOMPARE(inspection.getExplanation()->viewShares[view], 0.0);
        d.press(Qt::Key_M, Qt::ShiftModifier);
        QVERIFY(!inspection.isPreview());

        d.press(Qt::Key_C);
        d.drag({best.box.x0, best.box.y0}, {best.box.x1, best.box.y1});
        d.waitUntilIdle();
        QVERIFY(inspection.isPreview() && !findMaxIouIndex(inspection.getDetections(), best.box));
        QVERIFY(modelState.getImageDetections().at(*inspection.getImage().index).boxes.front().box ==
                best.box);
        d.press(Qt::Key_D);
        d.waitUntilIdle();
        QVERIFY(!inspection.isPreview() && !d.getSession().getPreview().isActive());
    }

    void raisingProposalLimitRecoversFalseNegative()
    {
        WindowDriver& d = openWithModel();
        const auto allow = [&](const char* maxima) {
            d.find<QAction>("detectionSettings").trigger();
            auto* box = QApplication::activeModalWidget()->findChild<QDoubleSpinBox*>("maxima");
            box->selectAll();
            QTest::keyClicks(box, maxima);
            QTest::keyClick(box, Qt::Key_Return);
            d.waitUntilIdle();
        };
        allow("1");
        const int found = d.getRowCount("detections");
        QVERIFY(
            d.find<QComboBox>("falseNegatives").findText("beyond the proposal limit", Qt::MatchContains) >=
            0);
        allow("100");
        QVERIFY(d.getRowCount("detections") > found);
    }

    void falseNegativeShowsCause()
    {
        WindowDriver& d = openWithModel();
        QTest::keyClick(&d.find<QSlider>("threshold"), Qt::Key_End);
        d.press(Qt::Key_N);
        d.waitUntilIdle();
        QVERIFY(d.getInspection().getSelectedFalseNegative() &&
                d.find<QLabel>("falseNegativeCause").isVisible());
        const Box first =
            d.getInspection().getGroundTruth()[*d.getInspection().getSelectedFalseNegative()].box;
        QVERIFY(d.find<QComboBox>("falseNegatives").currentIndex() == 0 &&
                !d.find<QLabel>("falseNegativeCause").text().isEmpty());
        d.press(Qt::Key_Escape);
        QVERIFY(!d.find<QLabel>("falseNegativeCause").isVisible());
        d.clickImage(first.getCentre());
        QVERIFY(d.getInspection().getSelectedFalseNegative());
    }

    void labellingTestImageDetectionNeedsConfirmation()
    {
        WindowDriver& d = openWithModel();
        const std::size_t image = *d.getInspection().getImage().index;
        const auto readSavedDataset = [&] { return readDataset({m_directory->getPath("edited.hlproject")}); };
        d.press(Qt::Key_G);
        VERIFY_CONTAINS(d.getMessage(), "has a label already");

        QTest::keyClick(&d.find<QSlider>("threshold"), Qt::Key_Home);
        const auto selectFalse = [&](std::size_t from) {
            while (d.getInspection().getMatch(from)->status != MatchStatus::FalsePositive ||
                   findMaxIouIndex(d.getInspection().getGroundTruth(),
                                   d.getInspection().getDetections()[from].box, 0.1)) {
                ++from;
            }
            d.find<QTreeView>("detections")
                .scrollTo(d.find<QTreeView>("detections").model()->index(static_cast<int>(from), 0));
            d.clickRow("detections", static_cast<int>(from));
            return from;
        };
        const std::size_t first = selectFalse(0);
        d.press(Qt::Key_G);
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
        QVERIFY(readSavedDataset().images[image].hardNegatives.empty());
        QTRY_VERIFY(!d.getWindow().findChild<QMessageBox*>());
        d.press(Qt::Key_G);
        d.click("moveToTraining");
        d.waitUntilIdle();
        QVERIFY(readSavedDataset().images[image].hardNegatives.size() == 1 &&
                std::ranges::count(readSavedDataset().splits["train"], image) == 1);
        QVERIFY(d.getRowCount("images") == 9 && d.getInspection().getImage().index == image);

        selectFalse(first + 1);
        const std::size_t objects = readSavedDataset().images[image].objects.size();
        d.press(Qt::Key_Y);
        QCOMPARE(readSavedDataset().images[image].objects.size(), objects + 1);
        d.press(Qt::Key_Z, Qt::ControlModifier);
        d.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(readSavedDataset().splits == getSmallDemo("test").dataset->splits);
    }

    void auditSuggestionAppliesWithOneClick()
    {
        WindowDriver& d = *m_driver;
        Object removed;
        d.drop(writeEditedDemo(m_directory->getPath(), [&](std::size_t position, ImageEntry& entry) {
            if (position == 2) {
                removed = std::ranges::max(entry.objects, {},
                                           [](const Object& o) { return o.difficult ? 0 : o.box.getArea(); });
                entry.objects.clear();
            }
        }));
        d.drop(getSmallModelFile(true));
        d.clickTab(4);
        const int likelyErrorCount = d.getRowCount("labelIssues");
        d.click("allLabels");
        QVERIFY(d.getRowCount("labelIssues") > 50);
        QVERIFY(likelyErrorCount < d.getRowCount("labelIssues") / 2);
        d.clickTab(1, "auditPages");
        for (int row = d.getRowCount("labelIssues"); row > 0; --row) {
            d.click("acceptSuggestion");
        }
        QVERIFY(findMaxIouIndex(
            d.getSession().getEditor().getLabels().images[getSmallDemo("train").images[2]].objects,
            removed.box));
        VERIFY_CONTAINS(d.find<QLabel>("auditText").text(), "has changed");
        QCOMPARE(d.find<QListView>("labelIssues").model()->index(0, 0).data(), "✓ edited");
        d.clickTab(2, "auditPages");
        QVERIFY(d.getRowCount("auditSupported") > 0);
        d.click("auditAnnotate");
        QCOMPARE(getCurrentTab(), 0);
    }
};

HOUGHLENS_TEST(DebuggerLoopTest)

} // namespace houghlens

#include "debugger_loop_test.moc"
