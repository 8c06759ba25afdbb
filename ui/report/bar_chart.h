#pragma once

#include "ui/report/chart.h"

namespace houghlens {

/// Shares side by side in groups, each with the counts that it comes from.
class BarChart : public Chart {
public:
    struct Share {
        std::size_t part = 0;
        std::size_t whole = 0; ///< With 0 there is no bar.
    };

    BarChart(QString title, QString xTitle, QStringList series);

    /// `shares` has one for each series.
    void addGroup(const QString& name, const std::vector<Share>& shares);

    void paint(QPainter& painter, const QRectF& area) const override;
    Table getTable() const override;

private:
    Axes m_axes;
    std::vector<std::pair<QString, std::vector<Share>>> m_groups;
};

} // namespace houghlens
