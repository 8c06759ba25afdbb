#pragma once

#include "ui/state/session.h"
#include "ui/widgets/image_list_panel.h"

#include <QSpinBox>
#include <QTimer>
#include <QToolBar>

namespace houghlens {

/// For the frames of a video: play, step by n frames, and copy the boxes to the next frame.
class SequenceBar : public QToolBar {
    Q_OBJECT

public:
    SequenceBar(Session& session, ImageListPanel& images, QWidget* parent = nullptr);

    const QList<QAction*>& getCommands() const { return m_commands; }

private:
    QList<QAction*> m_commands;
    QSpinBox* m_stride;
    QTimer m_clock;
    bool m_isFrameDue = false; ///< The timer has expired, and the current frame's jobs are pending.
};

} // namespace houghlens
