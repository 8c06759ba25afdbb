#pragma once

#include <QMainWindow>
#include <QMenu>

namespace houghlens {

/// The list of keys, read from the window's menus, and the About box.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QMainWindow* window);

private:
    void showKeys(QMainWindow* window);
};

} // namespace houghlens
