#pragma once

#include "ui/common/commands.h"
#include "ui/state/session.h"

#include <QToolBar>

namespace houghlens {

/// What can be tried once the cause of an error is known: muting, going to the example, and
/// labelling the detection.
class FixCommands : public QObject {
    Q_OBJECT

public:
    FixCommands(Session& session, Commands& menu, QToolBar& bar, QWidget* parent);

    /// Mute, Open and Annotate.
    const QList<QAction*>& getExampleActions() const { return m_exampleActions; }

private:
    void addPreviewCommands(Commands& menu, QToolBar& bar);
    void fillViewMenu(QMenu& menu);
    void labelSelection(ObjectList list);

    Session& m_session;
    InspectionState& m_inspection;
    QWidget* m_window;
    QList<QAction*> m_exampleActions;
};

} // namespace houghlens
