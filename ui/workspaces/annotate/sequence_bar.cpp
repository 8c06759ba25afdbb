#include "ui/workspaces/annotate/sequence_bar.h"

#include "ui/common/commands.h"

namespace houghlens {

SequenceBar::SequenceBar(Session& session, ImageListPanel& images, QWidget* parent)
    : QToolBar(parent), m_stride(new QSpinBox)
{
    m_stride->setObjectName("stride");
    m_stride->setAccessibleName(tr("Step"));
    m_stride->setRange(1, 1000);
    m_stride->setPrefix(tr("Step "));
    m_stride->setToolTip(tr("How many frames D, A, Play and Copy Boxes advance"));
    QAction* play = addAction(tr("Play"), Qt::Key_P);
    setDescription(play, "play", "play", tr("Show the listed images one after another"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({16, 16});
    play->setCheckable(true);
    addWidget(m_stride);
    QAction* copyBoxes = addAction(tr("Copy Boxes to Next Frame"), Qt::Key_C);
    copyBoxes->setToolTip(tr("Copy this frame's boxes to the next one and go there (C)"));
    m_commands = {play, copyBoxes};

    connect(m_stride, &QSpinBox::valueChanged, &images, &ImageListPanel::setStride);
    connect(copyBoxes, &QAction::triggered, this, [&session, &images] {
        const ImageIndices ahead = images.listImagesFromCurrent(true, 1);
        if (const std::optional<std::size_t> next = images.step(1); next && !ahead.empty()) {
            session.getEditor().copyBoxes(ahead.front(), *next);
        }
    });
    // 25 frames a second, or as fast as they are shown and searched.
    m_clock.setInterval(40);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(play, &QAction::toggled, this, [this, &session](bool on) {
        m_isFrameDue = false;
        session.setPlaying(on);
        on ? m_clock.start() : m_clock.stop();
    });
    const auto stepIfDue = [this, &session, &images, play] {
        if (m_isFrameDue && !session.getJobs().hasInteractiveJobs()) {
            m_isFrameDue = false;
            play->setChecked(images.step(1).has_value());
        }
    };
    connect(&m_clock, &QTimer::timeout, this, [this, stepIfDue] {
        m_isFrameDue = true;
        stepIfDue();
    });
    connect(&session.getJobs(), &JobRunner::changed, this, stepIfDue, Qt::QueuedConnection);
}

} // namespace houghlens
