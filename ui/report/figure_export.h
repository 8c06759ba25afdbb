#pragma once

#include "ui/report/chart.h"

namespace houghlens {

/// "png", "svg" and "pdf".
QStringList getFigureFormats();
/// Those, and "csv" for the numbers.
QStringList getChartFormats();

using FigurePainter = std::function<void(QPainter&, const QRectF&)>;

/// Whatever `paint` draws in black on white, as a file in one of the formats. It needs a QGuiApplication.
QByteArray encodeFigure(const FigurePainter& paint, QSize size, const QString& format);

/// A chart under its title, or for the format "csv" its table.
QByteArray encodeChart(const Chart& chart, const QString& format);

} // namespace houghlens
