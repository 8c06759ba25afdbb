#pragma once

#include <QObject>

namespace houghlens {

class ImageListPanel;
class Session;
class Workspaces;

/// Saves the workspace, split, image, sort order and threshold of a data set in the user's settings, and
/// restores them when that data set is opened again.
class BrowsingState : public QObject {
    Q_OBJECT

public:
    BrowsingState(Session& session, Workspaces& workspaces, ImageListPanel& images, QObject* parent);

    void saveState() const;

private:
    QString getSettingsGroup() const;
    void restoreState();

    Session& m_session;
    Workspaces& m_workspaces;
    ImageListPanel& m_images;
};

} // namespace houghlens
