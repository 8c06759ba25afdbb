#pragma once

#include "ui/state/session.h"

#include <QDialog>

namespace houghlens {

/// Every diagnostic of the data, by file and line. A click shows the line and its image.
class ImportReport : public QDialog {
    Q_OBJECT

public:
    explicit ImportReport(Session& session, QWidget* parent = nullptr);
};

} // namespace houghlens
