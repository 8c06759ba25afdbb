#pragma once

#include "engine/core/geometry.h"

#include <QPainter>

#include <optional>
#include <vector>

// Charts paint themselves with QPainter, so that the window, the exported files and the reports of
// the command line all show the same.
namespace houghlens {

struct Table {
    QString title;
    std::vector<QStringList> rows; ///< The header first. Numbers have a decimal point in every locale.
};

inline QString formatFixed(double value, int decimals = 3)
{
    return QString::number(value, 'f', decimals);
}

/// The columns xmin, ymin, xmax and ymax.
inline QStringList formatCorners(const Box& box)
{
    return {formatFixed(box.x0, 1), formatFixed(box.y0, 1), formatFixed(box.x1, 1), formatFixed(box.y1, 1)};
}

class Chart {
public:
    explicit Chart(QString title) : m_title(std::move(title)) {}
    virtual ~Chart() = default;
    Q_DISABLE_COPY_MOVE(Chart)

    const QString& getTitle() const { return m_title; }

    /// Text and axes take the colour of the painter's pen.
    virtual void paint(QPainter& painter, const QRectF& area) const = 0;
    /// The numbers that it shows.
    virtual Table getTable() const = 0;

private:
    QString m_title;
};

/// The colour of a series. The palette is safe for common colour vision deficiencies.
QColor getSeriesColour(std::size_t index);

/// The frame that line and bar charts share: a y axis from 0, axis titles, and a legend below.
struct Axes {
    QString xTitle;
    QString yTitle;
    double yEnd = 1;
    QStringList legend;

    QRectF getPlotArea(const QRectF& area, const QFontMetricsF& metrics) const;
    /// `paintSwatch` draws the swatch of a series in the legend.
    void paint(QPainter& painter, const QRectF& area,
               const std::function<void(std::size_t series, const QRectF& rect)>& paintSwatch) const;

    /// The smallest round number from `value` up that splits into five round steps.
    static double roundAxisLimit(double value);
};

} // namespace houghlens
