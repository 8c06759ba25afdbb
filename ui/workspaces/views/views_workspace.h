#pragma once

#include "ui/widgets/chart_view.h"
#include "ui/widgets/crop_grid.h"
#include "ui/workspaces/detection_set_workspace.h"

namespace houghlens {

/// The sharing matrix, the view confusion, the effect of occlusion, and the examples behind a cell.
class ViewsWorkspace : public DetectionSetWorkspace {
    Q_OBJECT

public:
    explicit ViewsWorkspace(Session& session, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void startWork() override;

private:
    void showSharingCell(QPoint cell);
    void showConfusionCell(QPoint cell);

    ChartView* m_sharing;
    ChartView* m_confusion;
    ChartView* m_occlusion;
    QLabel* m_cellTitle;
    CropGrid* m_cell;
    ViewConfusion m_confusionCells;
};

} // namespace houghlens
