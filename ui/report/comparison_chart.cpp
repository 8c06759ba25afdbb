#include "ui/report/comparison_chart.h"

#include "engine/io/messages.h"
#include "ui/report/colours.h"
#include "ui/report/example_tile.h"
#include "ui/report/overlays.h"

namespace houghlens {
namespace {

constexpr std::size_t maxCorrespondenceLines = 16;

} // namespace

ComparisonChart::ComparisonChart(Comparison comparison)
    : Chart(Engine::tr("Support intersection")), m_comparison(std::move(comparison))
{
}

QTransform ComparisonChart::paintSide(QPainter& painter, std::size_t side, const QRectF& area) const
{
    const ComparedDetection& comparedDetection = m_comparison.sides.at(side);
    const QFontMetricsF metrics(painter.font());
    const QRectF imageArea = area.adjusted(0, 0, 0, -2.6 * metrics.height());
    const QRect source =
        toQt(comparedDetection.box.expandBy(0.2 * comparedDetection.box.getHeight())).toAlignedRect() &
        comparedDetection.pixels.rect();
    QRectF target({}, QSizeF(source.size()).scaled(imageArea.size(), Qt::KeepAspectRatio));
    target.moveCenter(imageArea.center());
    painter.drawImage(target, comparedDetection.pixels.copy(source));

    const QString share = (side == 0 ? Engine::tr("%1 of its support is in the right one")
                                     : Engine::tr("%1 of its support is in the left one"))
                              .arg(formatPercent(m_comparison.intersection.at(side)));
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignBottom,
                     metrics.elidedText(comparedDetection.title, Qt::ElideLeft, area.width()) + u'\n' +
                         share);
    return QTransform::fromTranslate(target.left(), target.top())
        .scale(target.width() / source.width(), target.height() / source.height())
        .translate(-source.left(), -source.top());
}

void ComparisonChart::paint(QPainter& painter, const QRectF& area) const
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QTransform left = paintSide(painter, 0, area.adjusted(0, 0, -area.width() / 2 - 8, 0));
    const QTransform right = paintSide(painter, 1, area.adjusted(area.width() / 2 + 8, 0, 0, 0));
    const std::vector<Correspondence>& pairs = m_comparison.pairs;
    const Box& box = m_comparison.sides[0].box;
    for (std::size_t i = pairs.size(); i-- > 0;) {
        // The hue tells where in the left detection a patch lies.
        const QColor colour = QColor::fromHsvF(
            static_cast<float>(0.8 * std::clamp((pairs[i].inFirst.x - box.x0) / box.getWidth(), 0.0, 1.0)),
            0.85F, 1);
        const QLineF line(left.map(toQt(pairs[i].inFirst)), right.map(toQt(pairs[i].inSecond)));
        const double radius = 1 + 4 * std::sqrt(pairs[i].weight / pairs.front().weight);
        if (i < maxCorrespondenceLines) {
            painter.setPen(QPen(colour, 1));
            painter.drawLine(line);
        }
        painter.setPen(QPen(QColor(0, 0, 0, 140), 1));
        painter.setBrush(colour);
        painter.drawEllipse(line.p1(), radius, radius);
        painter.drawEllipse(line.p2(), radius, radius);
    }
    painter.restore();
}

Table ComparisonChart::getTable() const
{
    Table result{getTitle(), {{"left x", "left y", "right x", "right y", "weight"}}};
    for (const auto& [first, second, weight] : m_comparison.pairs) {
        result.rows.push_back({formatFixed(first.x, 1), formatFixed(first.y, 1), formatFixed(second.x, 1),
                               formatFixed(second.y, 1), formatFixed(weight, 5)});
    }
    return result;
}

} // namespace houghlens
