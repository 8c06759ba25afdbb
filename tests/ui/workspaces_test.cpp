#include "engine/io/csv_table.h"
#include "engine/io/files.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/report/matrix_chart.h"
#include "ui/report/result_charts.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/crop_grid.h"

#include <QtWidgets>

namespace houghlens {

class WorkspacesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_driver;

    void clickCell(const char* name, QPoint cell)
    {
        auto& view = m_driver->find<ChartView>(name);
        const QRectF location = dynamic_cast<const MatrixChart&>(*view.getChart())
                                    .getCellRect(cell, view.getChartArea(), view.font());
        QTest::mouseClick(&view, Qt::LeftButton, {}, location.center().toPoint());
    }

private Q_SLOTS:
    void init()
    {
        m_driver = std::make_unique<WindowDriver>();
        m_driver->drop(getSmallDemoDirectory());
        m_driver->drop(getSmallModelFile(false));
    }

    void cleanup()
    {
        m_driver.reset();
        QSettings().clear();
    }

    void clickingCurveSetsThreshold()
    {
        WindowDriver& d = *m_driver;
        d.clickTab(2);
        const PrecisionRecall score =
            d.getSession().getEvaluations().getCurrentSet()->evaluation->classes.at(0).score;
        auto& view = d.find<ChartView>("precision-recall");
        const QRectF area = view.getChartArea();
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          QPointF(area.left() + 0.25 * area.width(), area.top() + 25).toPoint());
        const double strict = d.getModelState().getThreshold();
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          QPointF(area.left() + 0.85 * area.width(), area.center().y()).toPoint());
        QVERIFY(d.getModelState().getThreshold() < strict);
        QVERIFY(std::ranges::count(score.curve, d.getModelState().getThreshold(), &CurvePoint::score) > 0);
    }

    void detectionSetsAreComparedUnderAnyProtocol()
    {
        WindowDriver& d = *m_driver;
        d.clickTab(2);
        d.drop(getSmallModelFile(true));
        QCOMPARE(d.getSession().getEvaluations().getShownSets().size(), 2U);
        d.selectItem("protocol", 3);
        const Chart* chart = d.find<ChartView>("precision-recall").getChart();
        VERIFY_CONTAINS(chart->getTitle(), "coco");
        VERIFY_CONTAINS(chart->getTable().rows.at(1).first(), "paper");
        VERIFY_CONTAINS(chart->getTable().rows.back().first(), "verified: AP 0.");
    }

    void cropsAreFilteredAndOpenInInspect()
    {
        WindowDriver& d = *m_driver;
        d.clickTab(2);
        const auto counts =
            countOutcomes(d.getSession().getEvaluations().getCurrentSet()->evaluation->outcomes,
                          d.getModelState().getThreshold());
        d.selectItem("kindFilter", 7);
        const int truePositiveCount = d.getRowCount("outcomes");
        QCOMPARE(truePositiveCount, static_cast<int>(counts[0]));
        for (const char* filter : {"viewFilter", "sizeFilter", "occlusionFilter"}) {
            d.selectItem(filter, 2);
            QVERIFY2(d.getRowCount("outcomes") < truePositiveCount, filter);
            d.selectItem(filter, 0);
        }
        const Crop crop = d.find<CropGrid>("outcomes").getCrops().getCrop(3);
        d.clickRow("outcomes", 3);
        d.waitUntilIdle();
        QVERIFY(d.getCanvas().isVisible() && d.getInspection().getImage().index == crop.location->image);
        QVERIFY(d.getInspection().getSelected() &&
                d.getInspection().getSelected()->box == crop.location->box);
    }

    void matrixCellListsItsExamples()
    {
        WindowDriver& d = *m_driver;
        d.clickTab(3);
        QVERIFY(d.find<ChartView>("occlusion").getChart());
        clickCell("sharing", {1, 0});
        QCOMPARE(d.getRowCount("cell"),
                 std::ranges::count_if(getSmallModel(false)->examples, [](const Example& example) {
                     return example.object.view == "front-left";
                 }));
        const ViewConfusion confusion =
            computeViewConfusion(d.getSession().getEvaluations().getCurrentSet()->evaluation->outcomes,
                                 d.getModelState().getThreshold());
        for (int i = 0; i < std::ssize(confusion.views); ++i) {
            clickCell("view-confusion", {i, i});
            QCOMPARE(d.getRowCount("cell"), std::ssize(confusion.cells[i][i]));
        }
    }

    void figuresAndTablesExport()
    {
        WindowDriver& d = *m_driver;
        const TemporaryDirectory temporaryDirectory;
        d.clickTab(3);
        for (const auto& [name, start] : QMap<QString, QByteArray>{
                 {"a.png", "\x89PNG"},
                 {"a.svg", "<?xml"},
                 {"a.pdf", "%PDF"},
                 {"a.csv", "detected view"}}.toStdMap()) {
            d.answerFileDialog(temporaryDirectory.getPath(name));
            QTest::mouseClick(d.find<ChartView>("sharing").findChild<QToolButton*>(), Qt::LeftButton);
            QVERIFY2(readFile(temporaryDirectory.getPath(name)).startsWith(start), qPrintable(name));
        }
        const QList<QAction*> exports = d.find<QMenu>("export").actions().first(5);
        for (qsizetype i = 0; i < exports.size(); ++i) {
            d.answerFileDialog(temporaryDirectory.getPath(QString::number(i)));
            exports[i]->trigger();
        }
        QVERIFY(!QImage(temporaryDirectory.getPath("0.png")).isNull());
        QCOMPARE(std::ssize(parseCsv(readText(temporaryDirectory.getPath("2.csv")), ',')),
                 d.getRowCount("nearest") + 1);
    }

    void missingLabelsShowHintsInsteadOfCharts()
    {
        WindowDriver& d = *m_driver;
        const TemporaryDirectory temporaryDirectory;
        d.drop(temporaryDirectory.write(
            "plain.csv", "filename,class,xmin,ymin,xmax,ymax\n" + getSmallDemoDirectory().toUtf8() +
                             "/images/synthetic-test-001.jpg,vehicle,0,0,99,99\n"));
        d.clickTab(3);
        for (const char* name : {"sharing", "view-confusion", "occlusion"}) {
            QVERIFY(!d.find<ChartView>(name).getChart());
            VERIFY_CONTAINS(d.find<ChartView>(name).getHint(), "Label ");
        }
    }
};

HOUGHLENS_TEST(WorkspacesTest)

} // namespace houghlens

#include "workspaces_test.moc"
