#include "ui/widgets/job_status.h"

#include "ui/common/plain_text.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace houghlens {

JobStatus::JobStatus(JobChannel& channel, QWidget* parent) : QWidget(parent)
{
    const QString title = channel.getOptions().title;
    setAccessibleName(title);
    auto* bar = new QProgressBar;
    bar->setFixedSize(140, 14);
    bar->setTextVisible(false);
    bar->setAccessibleName(title);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    QLabel* text = makePlainLabel();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    layout->addWidget(text);
    hide();

    connect(cancel, &QToolButton::clicked, &channel, &JobChannel::cancel);
    connect(&channel, &JobChannel::changed, this, [=, this, &channel] {
        bar->setRange(0, 0);
        text->setText(title);
        setVisible(channel.isRunning());
    });
    connect(&channel, &JobChannel::progressed, this, [=](const QString& progress, double fraction) {
        bar->setRange(0, 1000);
        bar->setValue(qRound(1000 * fraction));
        text->setText(tr("%1: %2").arg(title, progress));
    });
}

} // namespace houghlens
