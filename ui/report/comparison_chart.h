#pragma once

#include "engine/workflows/comparison.h"
#include "ui/report/chart.h"

namespace houghlens {

/// Two detections side by side. Corresponding patches have one colour, and lines join the strongest.
class ComparisonChart : public Chart {
public:
    explicit ComparisonChart(Comparison comparison);

    const Comparison& getComparison() const { return m_comparison; }

    void paint(QPainter& painter, const QRectF& area) const override;
    Table getTable() const override;

private:
    /// Returns the map from that side's image to the painter.
    QTransform paintSide(QPainter& painter, std::size_t side, const QRectF& area) const;

    Comparison m_comparison;
};

} // namespace houghlens
