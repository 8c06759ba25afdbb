#pragma once

#include <QListWidget>

namespace houghlens {

/// What the window shows before anything is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a button, with its status tip under it.
    explicit StartPage(const QList<QAction*>& actions, QWidget* parent = nullptr);

    void setRecentPaths(const QStringList& paths);

Q_SIGNALS:
    void pathChosen(const QString& path);

private:
    QWidget* m_recentTitle;
    QListWidget* m_recent;
};

} // namespace houghlens
