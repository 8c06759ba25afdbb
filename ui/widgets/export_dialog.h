#pragma once

#include "ui/report/chart.h"

#include <QWidget>

namespace houghlens {

/// Asks for a file name and writes what `encode` makes for the chosen one of the formats.
void exportFile(QWidget* parent, const QString& stem, const QStringList& formats,
                const std::function<QByteArray(const QString& format)>& encode);

void exportTable(QWidget* parent, const QString& stem, const Table& table);

} // namespace houghlens
