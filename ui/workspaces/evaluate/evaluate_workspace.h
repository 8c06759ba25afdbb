#pragma once

#include "ui/widgets/chart_view.h"
#include "ui/workspaces/detection_set_workspace.h"
#include "ui/workspaces/evaluate/outcome_browser.h"

#include <QTreeWidget>

namespace houghlens {

/// The precision-recall curves of the detection sets, and the scores and errors of the current one.
class EvaluateWorkspace : public DetectionSetWorkspace {
    Q_OBJECT

public:
    explicit EvaluateWorkspace(Session& session, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QWidget* makeSummary();
    void showCurves();
    void showClassConfusion();
    void showConfusionCell(QPoint cell);
    void setThresholdFromCurve(QPointF recallAndPrecision);
    void showSummary();
    Table getSummaryTable() const;

    ChartView* m_curves;
    ChartView* m_confusionView;
    ClassConfusion m_confusion;
    QTreeWidget* m_summary;
    QLabel* m_note;
    OutcomeBrowser* m_outcomes;
};

} // namespace houghlens
