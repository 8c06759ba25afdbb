#include "ui/report/overlays.h"

#include "ui/report/colours.h"

#include <QPainterPath>

#include <opencv2/imgproc.hpp>

namespace houghlens {
namespace {

/// More lines would hide the object.
constexpr std::size_t maxSupportLines = 70;

/// One vote for each patch: its strongest, carrying what the boundsInView patch adds to the density.
std::vector<Vote> selectStrongestVotes(const Support& support)
{
    std::vector<Vote> votes;
    float strongest = 0;
    for (const Vote& vote : support.votes) {
        if (votes.empty() || votes.back().patch != vote.patch) {
            votes.push_back({vote.patch});
            strongest = 0;
        }
        votes.back().contribution += vote.contribution;
        if (vote.contribution > strongest) {
            strongest = vote.contribution;
            votes.back().target = vote.target;
        }
    }
    std::ranges::stable_sort(votes, std::greater(), &Vote::contribution);
    votes.resize(std::min(votes.size(), maxSupportLines));
    return votes;
}

/// `texts` stand under the left end, the middle and the right end of the gradient.
void paintLegend(QPainter& painter, Qt::Alignment side, const QGradientStops& stops, const QStringList& texts)
{
    const QRectF bounds = painter.window().adjusted(10, 10, -10, -10);
    QRectF legendRect(0, 0, painter.fontMetrics().horizontalAdvance(texts.join(u' ')) + 60,
                      painter.fontMetrics().height() + 22);
    legendRect.moveTo(side == Qt::AlignLeft ? bounds.left() : bounds.right() - legendRect.width(),
                      bounds.bottom() - legendRect.height());
    const QRectF inner = legendRect.adjusted(8, 6, -8, -3);
    QLinearGradient gradient(inner.topLeft(), inner.topRight());
    gradient.setStops(stops);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(45, 45, 50, 220));
    painter.drawRoundedRect(legendRect, 4, 4);
    painter.fillRect(QRectF(inner.topLeft(), QSizeF(inner.width(), 9)), gradient);
    painter.setPen(Qt::white);
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignLeft, texts[0]);
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignHCenter, texts[1]);
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignRight, texts[2]);
    painter.restore();
}

} // namespace

void OverlayImage::paint(QPainter& painter, const QTransform& view, double opacity) const
{
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setOpacity(opacity);
    painter.drawImage(view.mapRect(toQt(area)).toRect(), picture);
    painter.restore();
}

OverlayImage makeHeatOverlay(const Heatmap& values, float maxValue, double opacity)
{
    if (values.values.empty()) {
        return {};
    }
    // A coarse map ends up to two cells short of the image's right and lower edge.
    cv::Mat1f padded;
    cv::copyMakeBorder(values.values, padded, 0, 3, 0, 3, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
    return {renderHeatImage(padded, maxValue, opacity),
            values.area.getPart(
                {0, 0, 1.0 * padded.cols / values.values.cols, 1.0 * padded.rows / values.values.rows})};
}

OverlayImage makeMaskOverlay(const Heatmap& mask, bool thresholded)
{
    if (mask.values.empty()) {
        return {};
    }
    // Enlarging first keeps the thresholded outline crisp.
    cv::Mat1f values;
    cv::resize(mask.values, values, {}, 4, 4, cv::INTER_LINEAR);
    QImage alpha(values.cols, values.rows, QImage::Format_Alpha8);
    cv::Mat1b darkness(alpha.height(), alpha.width(), alpha.bits(), alpha.bytesPerLine());
    if (thresholded) {
        cv::compare(values, mask.computeThreshold(), darkness, cv::CMP_LE);
    } else {
        cv::sqrt(values / mask.computeMaxMagnitude(), values);
        values.convertTo(darkness, CV_8U, -1.5 * 255, 1.15 * 255);
    }
    return {alpha.convertToFormat(QImage::Format_ARGB32_Premultiplied), mask.area};
}

void paintMask(QPainter& painter, const QTransform& view, const OverlayImage& overlay, const Box& bounds,
               double opacity)
{
    const QRect boundsInView = view.mapRect(toQt(bounds)).toRect();
    painter.save();
    painter.setClipRect(boundsInView, Qt::IntersectClip);
    overlay.paint(painter, view, opacity);
    painter.setOpacity(opacity);
    for (const QRect& outside : QRegion(boundsInView) - view.mapRect(toQt(overlay.area)).toRect()) {
        painter.fillRect(outside, Qt::black);
    }
    painter.restore();
}

void paintSupport(QPainter& painter, const QTransform& view, const Support& support)
{
    const auto mapToView = [&](Cell cell) { return view.map(toQt(support.grid.mapToImage(cell))); };
    const std::vector<Vote> votes = selectStrongestVotes(support);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Vote& vote : votes) {
        const double strength = vote.contribution / votes.front().contribution;
        QColor colour = overlay::patch;
        colour.setAlphaF(static_cast<float>(0.15 + 0.55 * strength));
        painter.setPen(QPen(colour, 1));
        painter.drawLine(mapToView(vote.patch),
                         view.map(toQt(support.grid.mapToImage(vote.target.x, vote.target.y))));
        painter.setPen(Qt::NoPen);
        painter.setBrush(overlay::patch);
        painter.drawEllipse(mapToView(vote.patch), 1 + 1.5 * strength, 1 + 1.5 * strength);
    }
    const double radius = support.getRadiusInImage() * view.m11();
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 4), QPen(overlay::support, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(mapToView(support.peak.cell), radius, radius);
    }
    painter.restore();
}

void paintOutline(QPainter& painter, const QRectF& rect, const QColor& colour, Qt::PenStyle style,
                  double width)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 110), width + 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(rect.toRect());
    painter.setPen(QPen(colour, width, style, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(rect.toRect());
}

void paintTag(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour, Qt::Edge edge)
{
    QRectF tag({}, QSizeF(painter.fontMetrics().size(Qt::TextSingleLine, text)) + QSizeF(8, 1));
    const QRectF visible = painter.window();
    const double top = edge == Qt::TopEdge ? rect.top() - tag.height() : rect.bottom();
    tag.moveTo(rect.left() - 1, top);
    if (rect.intersects(visible)) {
        tag.moveTo(std::max(visible.left(), std::min(tag.left(), visible.right() - tag.width())),
                   std::max(visible.top(), std::min(top, visible.bottom() - tag.height())));
    }
    painter.fillRect(tag, colour);
    painter.setPen(Qt::black);
    painter.drawText(tag, Qt::AlignCenter, text);
}

void paintHeatLegend(QPainter& painter, const QString& title, double maxValue)
{
    QGradientStops stops;
    for (int step = 0; step <= 16; ++step) {
        stops.append({step / 16.0, getHeatColour(step / 16.0)});
    }
    paintLegend(painter, Qt::AlignRight, stops,
                {QString::number(0), title, QString::number(maxValue, 'f', 2)});
}

void paintSignedMap(QPainter& painter, const QTransform& view, const Heatmap& map, const QString& title,
                    double opacity)
{
    OverlayImage{renderSignedImage(map.values, map.computeMaxMagnitude()), map.area}.paint(
        painter, view, std::min(1.0, 1.5 * opacity));
    paintLegend(painter, Qt::AlignLeft,
                {{0, overlay::negative}, {0.5, Qt::transparent}, {1, overlay::positive}},
                {QString::number(-map.computeMaxMagnitude(), 'f', 2), title,
                 u'+' + QString::number(map.computeMaxMagnitude(), 'f', 2)});
}

} // namespace houghlens
