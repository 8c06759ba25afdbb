#include "ui/report/bar_chart.h"

#include "engine/io/messages.h"

namespace houghlens {
namespace {

double computeRatio(BarChart::Share share)
{
    return static_cast<double>(share.part) / static_cast<double>(share.whole);
}

} // namespace

BarChart::BarChart(QString title, QString xTitle, QStringList series)
    : Chart(std::move(title)), m_axes{std::move(xTitle), Engine::tr("share"), 1, std::move(series)}
{
}

void BarChart::addGroup(const QString& name, const std::vector<Share>& shares)
{
    m_groups.emplace_back(name, shares);
}

void BarChart::paint(QPainter& painter, const QRectF& area) const
{
    m_axes.paint(painter, area, [&](std::size_t series, const QRectF& rect) {
        painter.fillRect(rect.adjusted(8, 3, 0, -3), getSeriesColour(series));
    });
    const QFontMetricsF metrics(painter.font());
    const QRectF plot = m_axes.getPlotArea(area, metrics);
    const double groupWidth = plot.width() / static_cast<double>(m_groups.size());
    const double barWidth = std::min(60.0, 0.84 * groupWidth / static_cast<double>(m_axes.legend.size()));
    QFont smallFont = painter.font();
    smallFont.setPixelSize(std::clamp(qRound(barWidth / 3.6), 7, qRound(metrics.ascent())));
    double left = plot.left();
    for (const auto& [name, shares] : m_groups) {
        painter.drawText(QRectF(left, plot.bottom() + 4, groupWidth, metrics.height()), Qt::AlignCenter,
                         metrics.elidedText(name, Qt::ElideRight, groupWidth));
        painter.save();
        painter.setFont(smallFont);
        for (std::size_t series = 0; series < shares.size(); ++series) {
            if (const Share share = shares[series]; share.whole > 0) {
                const double x =
                    left + groupWidth / 2 +
                    barWidth * (static_cast<double>(series) - static_cast<double>(shares.size()) / 2);
                const double top = plot.bottom() - plot.height() * computeRatio(share);
                painter.fillRect(QRectF(x + 1, top, barWidth - 2, plot.bottom() - top),
                                 getSeriesColour(series));
                painter.drawText(QRectF(x - 20, top - 30, barWidth + 40, 29),
                                 Qt::AlignHCenter | Qt::AlignBottom,
                                 QString("%1/%2").arg(share.part).arg(share.whole));
            }
        }
        painter.restore();
        left += groupWidth;
    }
}

Table BarChart::getTable() const
{
    Table result{getTitle(), {{m_axes.xTitle}}};
    for (const QString& series : m_axes.legend) {
        result.rows.front() << series << Engine::tr("%1: count").arg(series)
                            << Engine::tr("%1: out of").arg(series);
    }
    for (const auto& [name, shares] : m_groups) {
        QStringList& row = result.rows.emplace_back(name);
        for (const Share share : shares) {
            row << (share.whole > 0 ? formatFixed(computeRatio(share)) : QString())
                << QString::number(share.part) << QString::number(share.whole);
        }
    }
    return result;
}

} // namespace houghlens
