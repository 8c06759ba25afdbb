#pragma once

#include "ui/state/session.h"

#include <QMainWindow>

class QStackedWidget;

namespace houghlens {

class BrowsingState;
class FileMenu;
class ImageListPanel;
class MessageBar;
class ModelBar;
class Workspaces;

/// Assembles the panels around one session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);

    Session& getSession() { return *m_session; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void buildPages();
    void buildMenus();
    void buildStatusBar();
    void showWorkspace();
    void exportFrames();

    Session* m_session;
    FileMenu* m_fileMenu;
    ModelBar* m_modelBar;
    MessageBar* m_messages;
    ImageListPanel* m_images;
    Workspaces* m_workspaces;
    BrowsingState* m_browsingState;
    QStackedWidget* m_pages;
    JobChannel m_frameExportJobs;
};

} // namespace houghlens
