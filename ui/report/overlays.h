#pragma once

#include "engine/voting/backprojection.h"

#include <QPainter>

// What the window's layers and the exported figures both draw. `view` maps image pixels to the
// painter's, so that lines and text keep their size at any zoom.
namespace houghlens {

inline QPointF toQt(Point p)
{
    return {p.x, p.y};
}

inline QRectF toQt(const Box& box)
{
    return {box.x0, box.y0, box.getWidth(), box.getHeight()};
}

/// An overlay that covers a part of an image.
struct OverlayImage {
    QImage picture;
    Box area;

    void paint(QPainter& painter, const QTransform& view, double opacity = 1) const;
};

OverlayImage makeHeatOverlay(const Heatmap& values, float maxValue, double opacity);

/// Black where the mask is 0 and transparent at its maximum, or transparent above its threshold. Painted
/// with paintMask(), it leaves visible what voted.
OverlayImage makeMaskOverlay(const Heatmap& mask, bool thresholded);

/// Darkens `bounds`, except where `overlay` is transparent.
void paintMask(QPainter& painter, const QTransform& view, const OverlayImage& overlay, const Box& bounds,
               double opacity);

/// The circle at the kernel's radius, and lines from the strongest patches to their votes.
void paintSupport(QPainter& painter, const QTransform& view, const Support& support);

/// An outline with a dark border that keeps it visible on any photograph.
void paintOutline(QPainter& painter, const QRectF& rect, const QColor& colour,
                  Qt::PenStyle style = Qt::SolidLine, double width = 2);

/// Text on a coloured background, above the top left corner of `rect` or under its bottom left one.
void paintTag(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour,
              Qt::Edge edge = Qt::TopEdge);

/// The colour scale of a heat map, in the bottom right corner of the painter's window.
void paintHeatLegend(QPainter& painter, const QString& title, double maxValue);

/// A signed map, with its legend in the bottom left corner.
void paintSignedMap(QPainter& painter, const QTransform& view, const Heatmap& map, const QString& title,
                    double opacity);

} // namespace houghlens
