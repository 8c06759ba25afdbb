#include "ui/report/chart.h"

#include <array>
#include <cmath>

namespace houghlens {
namespace {

constexpr double swatchWidth = 26;

/// The rectangle of each entry, relative to the top left of the legend.
std::vector<QRectF> layOutLegend(const QStringList& entries, double width, const QFontMetricsF& metrics)
{
    std::vector<QRectF> rects;
    QPointF next;
    for (const QString& entry : entries) {
        const double entryWidth = std::min(width, swatchWidth + 22 + metrics.horizontalAdvance(entry));
        if (next.x() + entryWidth > width) {
            next = {0, next.y() + metrics.height()};
        }
        rects.emplace_back(next, QSizeF(entryWidth, metrics.height()));
        next.rx() += entryWidth;
    }
    return rects;
}

} // namespace

QColor getSeriesColour(std::size_t index)
{
    constexpr std::array<QRgb, 7> colours = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7,
                                             0xe69f00, 0x56b4e9, 0x888888};
    return colours.at(index % colours.size());
}

double Axes::roundAxisLimit(double value)
{
    if (!(value > 0)) {
        return 1;
    }
    const double decade = std::pow(10, std::floor(std::log10(value)));
    constexpr std::array factors = {1.0, 1.5, 2.0, 2.5, 4.0, 5.0, 7.5, 10.0, 15.0};
    return decade * *std::ranges::lower_bound(factors, value / decade);
}

QRectF Axes::getPlotArea(const QRectF& area, const QFontMetricsF& metrics) const
{
    const double lineHeight = metrics.height();
    const double left = lineHeight + metrics.horizontalAdvance("0.000") + 8;
    const std::vector<QRectF> rects = layOutLegend(legend, area.width() - left, metrics);
    return area.adjusted(left, lineHeight, -lineHeight,
                         -2.6 * lineHeight - (rects.empty() ? 0 : rects.back().bottom() + 4));
}

void Axes::paint(QPainter& painter, const QRectF& area,
                 const std::function<void(std::size_t, const QRectF&)>& paintSwatch) const
{
    const QFontMetricsF metrics(painter.font());
    const double lineHeight = metrics.height();
    const QRectF plot = getPlotArea(area, metrics);
    QColor gridColour = painter.pen().color();
    gridColour.setAlpha(40);
    for (int step = 0; step <= 5; ++step) {
        const double y = plot.bottom() - plot.height() * step / 5;
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1),
                         step == 0 ? painter.pen().color() : gridColour);
        painter.drawText(QRectF(area.left(), y - lineHeight / 2, plot.left() - area.left() - 6, lineHeight),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(yEnd * step / 5, 'g', 4));
    }
    painter.drawText(QRectF(plot.left(), plot.bottom() + 1.4 * lineHeight, plot.width(), lineHeight),
                     Qt::AlignCenter, xTitle);
    painter.save();
    painter.translate(area.left(), plot.bottom());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, plot.height(), lineHeight), Qt::AlignCenter | Qt::TextDontClip, yTitle);
    painter.restore();

    const std::vector<QRectF> rects = layOutLegend(legend, area.right() - plot.left(), metrics);
    for (std::size_t i = 0; i < rects.size(); ++i) {
        const QRectF rect = rects[i].translated(plot.left(), plot.bottom() + 2.6 * lineHeight);
        const QRectF text = rect.adjusted(swatchWidth + 6, 0, 0, 0);
        painter.drawText(
            text, Qt::AlignVCenter,
            metrics.elidedText(legend[static_cast<qsizetype>(i)], Qt::ElideMiddle, text.width()));
        painter.save();
        paintSwatch(i, QRectF(rect.topLeft(), QSizeF(swatchWidth, lineHeight)));
        painter.restore();
    }
}

} // namespace houghlens
