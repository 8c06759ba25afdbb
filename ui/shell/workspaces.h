#pragma once

#include "ui/canvas/canvas.h"
#include "ui/state/session.h"

#include <QStackedWidget>
#include <QTabBar>

namespace houghlens {

class AnnotateWorkspace;
class ImageListPanel;
class InspectWorkspace;
class RunsWorkspace;

/// The workspaces with their tabs, and the navigation history of Back and Forward.
class Workspaces : public QStackedWidget {
    Q_OBJECT

public:
    Workspaces(Session& session, ImageListPanel& images, QWidget* parent = nullptr);

    AnnotateWorkspace& getAnnotate() { return *m_annotate; }
    InspectWorkspace& getInspect() { return *m_inspect; }
    /// The caller adds it to a layout.
    QTabBar& getTabs() { return *m_tabs; }
    /// Back and Forward.
    const QList<QAction*>& getHistoryActions() const { return m_historyActions; }
    Canvas& getActiveCanvas();

private:
    enum Tab : std::uint8_t { Annotate, Inspect, Evaluate, Views, Audit, Runs };

    struct HistoryEntry {
        int tab = Inspect;
        std::optional<std::size_t> image;
        std::optional<ObjectLocation> selected;
        std::optional<std::uint32_t> example;
        std::optional<Canvas::Viewpoint> viewpoint;

        bool operator==(const HistoryEntry&) const = default;
    };

    void addHistoryActions();
    HistoryEntry getCurrentLocation();
    void pushHistory();
    void navigateHistory(std::vector<HistoryEntry>& from, std::vector<HistoryEntry>& to);
    void updateHistoryActions();
    /// Without a history entry.
    void switchWorkspace(int tab);

    Session& m_session;
    QTabBar* m_tabs;
    AnnotateWorkspace* m_annotate;
    InspectWorkspace* m_inspect;
    RunsWorkspace* m_runs;
    QList<QAction*> m_historyActions;
    std::vector<HistoryEntry> m_backHistory;
    std::vector<HistoryEntry> m_forwardHistory;
    bool m_isSwitching = false;
};

} // namespace houghlens
