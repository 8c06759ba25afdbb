#pragma once

#include "ui/report/chart.h"

namespace houghlens {

/// A labelled square heat map of shares.
class MatrixChart : public Chart {
public:
    MatrixChart(QString title, QString rowTitle, QString columnTitle, QStringList labels,
                std::vector<std::vector<double>> shares);

    /// The column and row at a position of a chart painted in `area`.
    std::optional<QPoint> findCellAt(QPointF position, const QRectF& area, const QFont& font) const;
    QRectF getCellRect(QPoint cell, const QRectF& area, const QFont& font) const;
    int size() const { return static_cast<int>(m_labels.size()); }

    void paint(QPainter& painter, const QRectF& area) const override;
    Table getTable() const override;

private:
    double getLabelWidth(const QFontMetricsF& metrics) const;
    QRectF getGridArea(const QRectF& area, const QFont& font) const;
    void paintLabels(QPainter& painter, const QRectF& area) const;
    void paintScale(QPainter& painter, const QRectF& grid) const;

    QString m_rowTitle;
    QString m_columnTitle;
    QStringList m_labels;
    std::vector<std::vector<double>> m_shares;
    double m_maxShare = 0;
};

} // namespace houghlens
