#pragma once

#include "ui/state/session.h"
#include "ui/widgets/message_bar.h"

#include <QMenu>

namespace houghlens {

/// What concerns the whole data set: its report, splits, views, images and export.
class DataMenu : public QMenu {
    Q_OBJECT

public:
    /// Offers its actions in `messages` when they become necessary.
    DataMenu(Session& session, MessageBar& messages, QWidget* window);

private:
    void addReportAction(MessageBar& messages);
    void addClassReviewAction(MessageBar& messages);
    void addProjectActions(MessageBar& messages);
    void makeSplit();
    void exportLabels(const QString& format);

    Session& m_session;
};

} // namespace houghlens
