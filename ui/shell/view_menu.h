#pragma once

#include "ui/shell/workspaces.h"

#include <QMenu>

namespace houghlens {

/// Moving between workspaces and images, zoom, layers, and the look and language of the window.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Session& session, Workspaces& workspaces, ImageListPanel& images, QWidget* window);

private:
    /// A submenu for one of the user's settings. `choices` are pairs of a value and its title.
    void addSetting(const QString& title, const char* key, const QList<std::pair<QString, QString>>& choices,
                    const std::function<void(const QString&)>& apply);
};

} // namespace houghlens
