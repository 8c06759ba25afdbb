#pragma once

#include "ui/state/session.h"

#include <QMenu>

namespace houghlens {

/// Opening and saving, with the dialogs that go with them and the list of recent paths.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Session& session, QWidget* window);

    /// Those that the start page offers.
    const QList<QAction*>& getStartActions() const { return m_startActions; }
    QMenu& getExportMenu() { return *m_exportMenu; }
    static QStringList getRecentPaths();

    /// Offers to save a model that never was. False if the user wants to stay with it.
    bool mayDiscardModel();

private:
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& callback);
    void addBackboneCommands();
    void openIfChosen(const QString& path);
    bool saveModel();
    static void addRecentPath(const QString& path);

    Session& m_session;
    QList<QAction*> m_startActions;
    QMenu* m_exportMenu = nullptr;
};

} // namespace houghlens
