#pragma once

#include "ui/jobs/job_channel.h"

#include <QWidget>

namespace houghlens {

/// Progress, time left and Cancel for the job in one channel. It is hidden while there is none.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    explicit JobStatus(JobChannel& channel, QWidget* parent = nullptr);
};

} // namespace houghlens
