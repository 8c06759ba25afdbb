#include "engine/io/files.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace houghlens {

/// The window, on label files that other programs edit too.
class SourceSyncTest : public QObject {
    Q_OBJECT

    static constexpr int timeoutMilliseconds = 60'000;

    std::unique_ptr<TemporaryDirectory> m_directory;
    std::unique_ptr<WindowDriver> m_driver;

    void writeTrainingLabels(const QByteArray& rows) const
    {
        m_directory->write("data/train.csv", "filename,class,xmin,ymin,xmax,ymax\n" + rows);
    }

    const Dataset& getLabels() const { return m_driver->getSession().getEditor().getLabels(); }

    void drawBox() const
    {
        m_driver->press(Qt::Key_W);
        m_driver->drag({60, 20}, {100, 60});
        m_driver->press(Qt::Key_Escape);
    }

    void clickOfferedAction(const QString& name) const
    {
        for (QToolButton* button : m_driver->getWindow().findChildren<QToolButton*>()) {
            if (button->isVisible() && button->defaultAction() == &m_driver->find<QAction>(name)) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        QFAIL(qPrintable(name + " is not offered"));
    }

private Q_SLOTS:
    void init()
    {
        m_directory = std::make_unique<TemporaryDirectory>();
        for (const QString stem : {"a", "b", "c"}) {
            m_directory->writeImage("data/" + stem + ".jpg");
        }
        writeTrainingLabels("a.jpg,car,1,1,10,10\nb.jpg,car,1,1,20,10\n");
        m_driver = std::make_unique<WindowDriver>();
        m_driver->drop(m_directory->getPath("data"));
        m_driver->clickTab(0);
    }

    void cleanup() { m_driver.reset(); }

    void outsideChangesAreMergedWhileOpen()
    {
        drawBox();
        m_directory->writeImage("data/d.jpg");
        writeTrainingLabels("a.jpg,car,1,1,15,10\nb.jpg,car,1,1,25,10\nd.jpg,car,1,1,40,10\n");
        QTRY_COMPARE_WITH_TIMEOUT(getLabels().images[1].objects.at(0).box.x1, 25.0, timeoutMilliseconds);
        QCOMPARE(m_driver->getDatasetState().getData().size(), 4U);
        QCOMPARE(getLabels().images[0].objects.size(), 2U);

        clickOfferedAction("resolveConflicts");
        QTest::mouseClick(&m_driver->find<QPushButton>("takeSource"), Qt::LeftButton);
        QCOMPARE(readDataset({m_directory->getPath("data")}).images[0].objects.at(0).box.x1, 15.0);
        QCOMPARE(m_driver->getMessage(), "");
    }

    void writtenEditsCanStillBeUndone()
    {
        drawBox();
        m_driver->find<QAction>("writeBack").trigger();
        m_driver->waitUntilIdle();
        VERIFY_CONTAINS(m_driver->getMessage(), ".houghlens-backup");
        QCOMPARE(readFile(m_directory->getPath("data/train.csv")).count("a.jpg"), 2);
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(readDataset({m_directory->getPath("data")}).images[0].objects.size(), 1U);
    }

    void newlyLabelledImageJoinsTheTrainingSplit()
    {
        m_driver->getSession().showImage(2);
        m_driver->waitUntilIdle();
        drawBox();
        QCOMPARE(readDataset({m_directory->getPath("data")}).splits.at("train"), ImageIndices({0, 1, 2}));
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(getLabels().splits.at("train"), ImageIndices({0, 1}));
    }

    void imagesAreUnreviewedForANewClass()
    {
        m_driver->press(Qt::Key_E, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "bus");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        drawBox();
        const auto stored = std::make_shared<Dataset>(readDataset({m_directory->getPath("data")}));
        const TrainRequest request{.data = selectPart(stored, {}, Purpose::Training)};
        const std::vector<TrainingClass> plan = planTraining(request, {});
        QCOMPARE(plan.at(0).modelClass.name, "bus");
        QCOMPARE(plan.at(0).images.size(), 1U);
        QCOMPARE(plan.at(1).images.size(), 2U);

        writeTrainingLabels("a.jpg,car,1,1,10,10\nb.jpg,car,1,1,25,10\n");
        QTRY_COMPARE_WITH_TIMEOUT(getLabels().images[1].objects.at(0).box.x1, 25.0, timeoutMilliseconds);
        QVERIFY(!getLabels().images[1].isReviewedFor("bus"));

        clickOfferedAction("completeClassReview");
        QVERIFY(readDataset({m_directory->getPath("data")}).images[1].isReviewedFor("bus"));
    }

    void lockOfAnotherHostIsTakenOver()
    {
        m_directory->write("data/labels.hlproject.lock", "4242\nhoughlens\nother-host\n");
        drawBox();
        VERIFY_CONTAINS(m_driver->getMessage(), "other-host");
        clickOfferedAction("takeOver");
        drawBox();
        QCOMPARE(readDataset({m_directory->getPath("data")}).images[0].objects.size(), 2U);
        QCOMPARE(m_driver->getMessage(), "");
    }
};

HOUGHLENS_TEST(SourceSyncTest)

} // namespace houghlens

#include "source_sync_test.moc"
