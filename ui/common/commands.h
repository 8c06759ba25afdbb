#pragma once

#include <QActionGroup>
#include <QMenu>

#include <functional>

namespace houghlens {

/// The commands of a workspace. They are in its menu, and their keys work only while it is in view,
/// so that workspaces can use the same keys.
class Commands : public QMenu {
    Q_OBJECT

public:
    Commands(const QString& title, QWidget* workspace);

    /// Without a text it is not in the menu. With `focus`, its keys work only while that widget has
    /// the focus, because elsewhere they move the focus or a list's cursor.
    QAction* add(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& callback,
                 QWidget* focus = nullptr);
    /// One for each arrow key, by one step or with Shift by ten.
    void addArrowKeys(const std::function<void(QPoint step)>& callback, QWidget* focus);
    void addScopedAction(QAction* action) { m_group->addAction(action); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QActionGroup* m_group;
};

/// Gives an action its name for tests, its icon unless that is null, and a tooltip that ends in its key.
QAction* setDescription(QAction* action, const char* name, const char* icon, const QString& help);

} // namespace houghlens
