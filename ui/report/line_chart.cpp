#include "ui/report/line_chart.h"

#include <array>

namespace houghlens {
namespace {

QPen makeSeriesPen(std::size_t index)
{
    constexpr std::array styles = {Qt::SolidLine, Qt::SolidLine, Qt::DashLine,   Qt::DashLine,
                                   Qt::DotLine,   Qt::DotLine,   Qt::DashDotLine};
    // When the colours repeat, the styles are rotated, so that 21 series are distinct.
    return {getSeriesColour(index), 2, styles.at((index + 2 * (index / styles.size())) % styles.size()),
            Qt::FlatCap, Qt::RoundJoin};
}

} // namespace

LineChart::LineChart(QString title, QString xTitle, QString yTitle, bool unitSquare)
    : Chart(std::move(title)), m_axes{std::move(xTitle), std::move(yTitle)}, m_unitSquare(unitSquare)
{
}

void LineChart::addSeries(const QString& name, const QList<QPointF>& points)
{
    m_axes.legend.append(name);
    m_series.push_back(points);
    for (const QPointF point : points) {
        m_maxValues = {std::max(m_maxValues.x(), point.x()), std::max(m_maxValues.y(), point.y())};
    }
    if (!m_unitSquare) {
        m_xEnd = Axes::roundAxisLimit(m_maxValues.x());
        m_axes.yEnd = Axes::roundAxisLimit(m_maxValues.y());
    }
}

QTransform LineChart::computePlotTransform(const QRectF& area, const QFont& font) const
{
    const QRectF plot = m_axes.getPlotArea(area, QFontMetricsF(font));
    return QTransform::fromTranslate(plot.left(), plot.bottom())
        .scale(plot.width() / m_xEnd, -plot.height() / m_axes.yEnd);
}

std::optional<QPointF> LineChart::getValuesAt(QPointF position, const QRectF& area, const QFont& font) const
{
    const bool inPlot =
        m_axes.getPlotArea(area, QFontMetricsF(font)).adjusted(-8, -8, 8, 8).contains(position);
    return inPlot ? std::optional(computePlotTransform(area, font).inverted().map(position)) : std::nullopt;
}

void LineChart::paint(QPainter& painter, const QRectF& area) const
{
    m_axes.paint(painter, area, [&](std::size_t series, const QRectF& rect) {
        painter.setPen(makeSeriesPen(series));
        painter.drawLine(QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()));
    });
    const QTransform transform = computePlotTransform(area, painter.font());
    for (int step = 0; step <= 5; ++step) {
        const double x = m_xEnd * step / 5;
        painter.drawText(QRectF(transform.map(QPointF(x, 0)) + QPointF(-40, 4), QSizeF(80, 40)),
                         Qt::AlignHCenter | Qt::AlignTop, QString::number(x, 'g', 4));
    }
    const QColor textColour = painter.pen().color();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t series = 0; series < m_series.size(); ++series) {
        const QPolygonF points = transform.map(QPolygonF(m_series[series]));
        painter.setPen(makeSeriesPen(series));
        painter.drawPolyline(points);
        if (points.size() <= 12) {
            painter.setPen(QPen(getSeriesColour(series), 7, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(points);
        }
    }
    if (m_marker) {
        painter.setPen(QPen(textColour, 2));
        painter.drawEllipse(transform.map(*m_marker), 6, 6);
    }
    painter.restore();
}

Table LineChart::getTable() const
{
    Table result{getTitle(), {{"series", m_axes.xTitle, m_axes.yTitle}}};
    for (qsizetype series = 0; series < m_axes.legend.size(); ++series) {
        for (const QPointF point : m_series[series]) {
            result.rows.push_back(
                {m_axes.legend[series], QString::number(point.x()), QString::number(point.y())});
        }
    }
    return result;
}

} // namespace houghlens
