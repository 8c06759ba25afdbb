#pragma once

#include "ui/report/chart.h"

namespace houghlens {

class LineChart : public Chart {
public:
    /// The axes start at 0. Unless `unitSquare`, they end where the points do.
    LineChart(QString title, QString xTitle, QString yTitle, bool unitSquare = false);

    void addSeries(const QString& name, const QList<QPointF>& points);
    /// A ring around one point, such as the threshold's.
    void setMarker(QPointF point) { m_marker = point; }

    /// The values at a position of a chart painted in `area`; nothing outside the plot.
    std::optional<QPointF> getValuesAt(QPointF position, const QRectF& area, const QFont& font) const;

    void paint(QPainter& painter, const QRectF& area) const override;
    Table getTable() const override;

private:
    QTransform computePlotTransform(const QRectF& area, const QFont& font) const;

    Axes m_axes;
    bool m_unitSquare;
    double m_xEnd = 1;
    QPointF m_maxValues;
    std::vector<QList<QPointF>> m_series;
    std::optional<QPointF> m_marker;
};

} // namespace houghlens
