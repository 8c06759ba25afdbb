#pragma once

#include "ui/common/commands.h"
#include "ui/report/chart.h"
#include "ui/state/session.h"
#include "ui/workspaces/inspect/backend_extension.h"
#include "ui/workspaces/inspect/brush_tool.h"
#include "ui/workspaces/inspect/canvas_panel.h"
#include "ui/workspaces/inspect/occlusion_tool.h"
#include "ui/workspaces/inspect/patch_tool.h"
#include "ui/workspaces/inspect/probe_tool.h"

#include <QSplitter>
#include <QStackedWidget>

namespace houghlens {

class ExampleStrip;

/// The canvas with its tools, the nearest examples and the detection table: where a detection is explained.
class InspectWorkspace : public QSplitter {
    Q_OBJECT

public:
    InspectWorkspace(Session& session, const std::vector<BackendExtensionFactory>& extensionFactories,
                     QWidget* parent = nullptr);

    CanvasPanel& getCanvasPanel() { return *m_canvasPanel; }
    QMenu& getMenu() { return *m_menu; }
    void fillExportMenu(QMenu& menu);
    /// Next and previous detection.
    const QList<QAction*>& getStepActions() const { return m_stepActions; }

private:
    QWidget* makeCentre();
    QWidget* makeSide();
    void addExtension(const BackendExtension& extension);
    void addTools();
    void addSelectionCommands();
    void stepDetection(int step);
    void stepFalseNegative();

    Session& m_session;
    InspectionState& m_inspection;
    Commands* m_menu;
    OcclusionTool m_occlusionTool;
    CanvasPanel* m_canvasPanel;
    ProbeTool m_select;
    ProbeTool m_probe;
    PatchTool m_patch;
    BrushTool m_brush;
    ExampleStrip* m_strip;
    PatchPanel* m_patchPanel;
    QStackedWidget* m_bottomPages;
    QList<QAction*> m_stepActions;
    std::vector<std::tuple<QString, QString, std::function<Table()>>>
        m_tables; ///< Title, file name and content.
};

} // namespace houghlens
