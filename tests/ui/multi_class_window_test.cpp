#include "engine/io/csv_table.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"
#include "tests/support/scenes.h"
#include "tests/support/window_driver.h"
#include "ui/models/detection_table_model.h"
#include "ui/models/image_list_model.h"
#include "ui/report/matrix_chart.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/crop_grid.h"
#include "ui/workspaces/annotate/proposals_layer.h"

#include <QtWidgets>

namespace houghlens {

/// Uses the small demo with a second class: every image has one textured "sign".
class MultiClassWindowTest : public QObject {
    Q_OBJECT

    enum Tab : std::uint8_t { Annotate, Inspect, Evaluate, Views, Audit, Runs };
    static constexpr std::size_t firstTestImage = 36;

    TemporaryDirectory m_sharedDirectory;
    std::unique_ptr<TemporaryDirectory> m_directory;
    std::unique_ptr<WindowDriver> m_driver;

    static Box getSignBox(std::size_t index)
    {
        const double x = 20 + 40 * static_cast<double>(index % 7);
        return {x, 10, x + 80, 90};
    }

    QString writeProject(const std::function<void(std::size_t, ImageEntry&)>& change = {})
    {
        return writeEditedDemo(m_directory->getPath(), [&](std::size_t index, ImageEntry& entry) {
            entry.name.insert(0, "signs/");
            const QString path = m_sharedDirectory.getPath(toQString(entry.name));
            if (!QFileInfo::exists(path)) {
                QImage pixels = loadImage(entry).pixels;
                QPainter(&pixels).drawImage(toQt(getSignBox(index)), toImage(makeRandomTexture({40, 40}, 1)));
                m_sharedDirectory.write(toQString(entry.name), encodeImage(pixels, "jpg", 92));
            }
            entry.path = path.toStdString();
            entry.objects.push_back({.className = "sign", .box = getSignBox(index), .id = 1});
            if (change) {
                change(index, entry);
            }
        });
    }

    WindowDriver& openWithModel(const std::function<void(std::size_t, ImageEntry&)>& change = {})
    {
        m_driver->drop(writeProject(change));
        m_driver->drop(m_sharedDirectory.getPath("model.hlm"));
        return *m_driver;
    }

    void train()
    {
        m_driver->getSession().getTraining().settings = makeQuickSettings(false);
        m_driver->getSession().getTraining().settings.values["trees"] = "3";
        m_driver->click("train");
        m_driver->waitUntilIdle();
    }

    void chooseClass(const QString& name)
    {
        m_driver->selectItem("class", m_driver->find<QComboBox>("class").findText(name));
    }

    /// The distinct texts of a column of the detection table.
    QSet<QString> getColumnTexts(int column)
    {
        const QAbstractItemModel* model = m_driver->find<QTreeView>("detections").model();
        QSet<QString> texts;
        for (int row = 0; row < model->rowCount(); ++row) {
            texts.insert(model->index(row, column).data().toString());
        }
        return texts;
    }

    std::size_t findBestRank(const std::string& className)
    {
        const std::vector<ScoredBox>& boxes = m_driver->getInspection().getResult()->summary.boxes;
        return std::ranges::find(boxes, className, &ScoredBox::className) - boxes.begin();
    }

    QString getSummaryValue(const QString& name)
    {
        const QList<QTreeWidgetItem*> items =
            m_driver->find<QTreeWidget>("summary").findItems(name, Qt::MatchExactly);
        return items.isEmpty() ? QString() : items.first()->text(1);
    }

private Q_SLOTS:
    void initTestCase()
    {
        init();
        m_driver->drop(writeProject());
        train();
        QCOMPARE(m_driver->getMessage(), "");
        QVERIFY(m_driver->getModelState().getModel()->getClassNames() ==
                (std::vector<std::string>{"sign", "vehicle"}));
        QVERIFY(m_driver->getSession().saveModel(m_sharedDirectory.getPath("model.hlm")));
        cleanup();
    }

    void init()
    {
        m_directory = std::make_unique<TemporaryDirectory>();
        m_driver = std::make_unique<WindowDriver>();
    }

    void cleanup() { m_driver.reset(); }

    void toolsFollowTheSelectedClass()
    {
        WindowDriver& d = openWithModel();
        const InspectionState& inspection = d.getInspection();
        QCOMPARE(getColumnTexts(DetectionTableModel::ClassColumn), (QSet<QString>{"sign", "vehicle"}));
        auto& voteClass = d.find<QComboBox>("voteClass");
        for (const char* className : {"vehicle", "sign"}) {
            const std::size_t rank = findBestRank(className);
            d.clickRow("detections", static_cast<int>(rank));
            d.waitUntilIdle();
            QCOMPARE(voteClass.currentText(), className);
            QCOMPARE(inspection.getExplanation()->getClass().name, className);
            QCOMPARE(
                inspection.getGroundTruth().at(inspection.getMatch(rank).value().object.value()).className,
                className);
        }

        const Point vehicleCentre =
            inspection.getDetections()[findBestRank("vehicle")].support.getCentreInImage();
        d.selectItem("voteClass", 1);
        QVERIFY(!inspection.getSelected());
        d.press(Qt::Key_O);
        d.clickImage(vehicleCentre);
        d.waitUntilIdle();
        const Explanation& probe = *inspection.getExplanation();
        QCOMPARE(probe.getClass().name, "vehicle");
        QCOMPARE(probe.model->examples[probe.nearest.at(0).example].object.className, "vehicle");
    }

    void labelOfAnotherClassIsNoMatch()
    {
        WindowDriver& d = openWithModel([](std::size_t index, ImageEntry& entry) {
            if (index >= firstTestImage) {
                entry.objects.back().className = index == firstTestImage ? "vehicle" : "sign";
            }
        });
        const InspectionState& inspection = d.getInspection();
        QCOMPARE(inspection.getMatch(findBestRank("sign")).value().status, MatchStatus::FalsePositive);
        QVERIFY(inspection.isFalseNegative(findObjectIndex(inspection.getGroundTruth(), 1).value()));

        // The row is the labelled class, and the column the detected one.
        d.clickTab(Evaluate);
        auto& view = d.find<ChartView>("class-confusion");
        const QRectF cell = dynamic_cast<const MatrixChart&>(*view.getChart())
                                .getCellRect({0, 1}, view.getChartArea(), view.font());
        QTest::mouseClick(&view, Qt::LeftButton, {}, cell.center().toPoint());
        QCOMPARE(d.getRowCount("outcomes"), 1);
        QVERIFY(computeIou(d.find<CropGrid>("outcomes").getCrops().getCrop(0).location->box,
                           getSignBox(firstTestImage)) > 0.5);
    }

    void classChooserFiltersEveryWorkspace()
    {
        WindowDriver& d = openWithModel();
        d.clickTab(Evaluate);
        const QString signAp = getSummaryValue("Average precision, sign");
        const QString vehicleAp = getSummaryValue("Average precision, vehicle");
        VERIFY_AT_LEAST(signAp.toDouble(), 0.9);
        VERIFY_NEAR(getSummaryValue("Average precision, mean").toDouble(),
                    (signAp.toDouble() + vehicleAp.toDouble()) / 2, 0.0011);
        QVERIFY(!getSummaryValue("Count error, vehicle").isEmpty());

        chooseClass("sign");
        QCOMPARE(getSummaryValue("Average precision"), signAp);
        QCOMPARE(getSummaryValue("Objects"), "10");
        const QModelIndex firstImage = d.find<QListView>("images").model()->index(0, 0);
        QCOMPARE(firstImage.data(ImageListModel::LabelStateRole), "1 labelled");
        VERIFY_CONTAINS(firstImage.data(ImageListModel::DetectionStateRole).toString(), "1 TP");
        d.clickTab(Inspect);
        QCOMPARE(getColumnTexts(DetectionTableModel::ClassColumn), QSet<QString>{"sign"});

        d.clickTab(Annotate);
        const Editor& editor = d.getSession().getEditor();
        for (int step = 0; step < 3; ++step) {
            d.press(Qt::Key_Tab);
            QCOMPARE(editor.getShape(editor.getSelection().at(0)).className, "sign");
        }
        d.find<QTabWidget>("annotatePages").setCurrentIndex(1);
        QCOMPARE(d.getRowCount("groupCrops"), 10);

        chooseClass("vehicle");
        d.clickTab(Views);
        QVERIFY(d.find<ChartView>("sharing").getChart());
    }

    void exportAfterDetectAllHasEveryImageAndClass()
    {
        WindowDriver& d = openWithModel();
        d.click("detectAll");
        d.waitUntilIdle();
        d.answerFileDialog(m_directory->getPath("detections.csv"));
        d.find<QMenu>("export").actions().at(1)->trigger();
        const QStringList lines = readText(m_directory->getPath("detections.csv"))
                                      .split(QRegularExpression("[\r\n]+"), Qt::SkipEmptyParts);
        const qsizetype classColumn = lines.first().split(u',').indexOf("class");
        std::map<QString, QSet<QString>> imagesByClass;
        for (const QString& line : lines.mid(1)) {
            imagesByClass[line.split(u',').value(classColumn)].insert(line.section(u',', 0, 0));
        }
        QCOMPARE(imagesByClass.size(), 2U);
        QCOMPARE(imagesByClass["sign"].size(), 10);
    }

    void proposalsCarryTheirClassAndCanBeResized()
    {
        WindowDriver& d = openWithModel([](std::size_t index, ImageEntry& entry) {
            if (index == firstTestImage) {
                entry.objects.clear();
            }
        });
        d.clickTab(Annotate);
        const Box proposal = d.find<ProposalsLayer>().makeLabel(findBestRank("sign")).box;
        d.drag({proposal.x1, proposal.y1}, {proposal.x1 + 20, proposal.y1 + 10});
        QVERIFY(!d.getCanvas().getChosenViewpoint());
        const Object resized = d.getInspection().getEntry()->objects.at(0);
        QCOMPARE(resized.className, "sign");
        QVERIFY(resized.box == (Box{proposal.x0, proposal.y0, proposal.x1 + 20, proposal.y1 + 10}));

        d.press(Qt::Key_Y);
        const Object accepted = d.getInspection().getEntry()->objects.at(1);
        QCOMPARE(accepted.className, "vehicle");
        QVERIFY(resized.id != 0 && accepted.id != 0 && resized.id != accepted.id);
    }

    void exampleLeadsToItsLabelAfterTheLabelMoved()
    {
        // Each sign moves away, and a label of the same class with another id takes its box.
        WindowDriver& d = openWithModel([](std::size_t index, ImageEntry& entry) {
            if (index < firstTestImage) {
                entry.objects.back().box = {400, 200, 450, 250};
                entry.objects.push_back({.className = "sign", .box = getSignBox(index), .id = 2});
            }
        });
        d.clickRow("detections", static_cast<int>(findBestRank("sign")));
        d.waitUntilIdle();
        d.clickRow("nearest", 0);
        d.press(Qt::Key_E);
        d.waitUntilIdle();
        const Editor& editor = d.getSession().getEditor();
        QCOMPARE(editor.getShape(editor.getSelection().at(0)).id, 1U);
    }

    void auditLabelsAnObjectWithItsClass()
    {
        WindowDriver& d = openWithModel([](std::size_t index, ImageEntry& entry) {
            if (index == 2) {
                entry.objects.pop_back();
            }
        });
        d.clickTab(Audit);
        d.clickTab(1, "auditPages");
        for (int row = d.getRowCount("labelIssues"); row > 0; --row) {
            d.click("acceptSuggestion");
        }
        const std::vector<Object>& objects =
            d.getSession().getEditor().getLabels().images[getSmallDemo("train").images[2]].objects;
        QCOMPARE(objects.at(findMaxIouIndex(objects, getSignBox(2)).value()).className, "sign");
    }

    void runsAreComparedOnCommonClassesOnly()
    {
        WindowDriver& d = *m_driver;
        d.drop(writeProject());
        for (const char* className : {"sign", "vehicle", "sign"}) {
            chooseClass(className);
            train();
            QVERIFY(d.getModelState().getModel()->getClassNames() == std::vector<std::string>{className});
        }
        d.clickTab(Runs);
        VERIFY_CONTAINS(d.find<QComboBox>("before").currentText(), "run 1: sign");
        VERIFY_CONTAINS(d.find<QLabel>("beforeScore").text(), "AP");
        d.selectItem("before", 1);
        QCOMPARE(d.find<QLabel>("beforeScore").text(), "");
        VERIFY_CONTAINS(d.find<CropGrid>("changes").getHint(), "in common");
    }
};

HOUGHLENS_TEST(MultiClassWindowTest)

} // namespace houghlens

#include "multi_class_window_test.moc"
