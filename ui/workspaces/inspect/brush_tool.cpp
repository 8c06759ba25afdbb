#include "ui/workspaces/inspect/brush_tool.h"

#include "ui/report/colours.h"
#include "ui/report/overlays.h"

#include <QGuiApplication>
#include <QPainterPath>

namespace houghlens {
namespace {

/// The brush's radius, in the multiples of the pick tolerance. It keeps its size on the screen.
constexpr double brushRadius = 2.5;

} // namespace

bool BrushTool::press(Point inImage, double tolerance)
{
    m_isPressed = m_inspection.getSelected() != nullptr;
    if (m_isPressed) {
        std::vector<BrushStamp> stamps = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)
                                             ? m_inspection.getBrush()
                                             : std::vector<BrushStamp>();
        stamps.push_back({inImage, brushRadius * tolerance});
        m_inspection.setBrush(std::move(stamps));
    }
    return m_isPressed;
}

Qt::CursorShape BrushTool::move(Point inImage, double tolerance)
{
    if (m_isPressed && !m_inspection.getBrush().empty()) {
        // A quick stroke leaves no gaps.
        std::vector<BrushStamp> stamps = m_inspection.getBrush();
        const Point from = stamps.back().centre;
        const int steps = static_cast<int>(computeDistance(from, inImage) / tolerance);
        for (int i = 1; i <= steps; ++i) {
            const double along = static_cast<double>(i) / steps;
            stamps.push_back({{std::lerp(from.x, inImage.x, along), std::lerp(from.y, inImage.y, along)},
                              brushRadius * tolerance});
        }
        if (steps > 0) {
            m_inspection.setBrush(std::move(stamps));
        }
    }
    return m_inspection.getSelected() ? Qt::CrossCursor : Qt::ForbiddenCursor;
}

void BrushTool::paint(QPainter& painter, const QTransform& view)
{
    QPainterPath stroke;
    stroke.setFillRule(Qt::WindingFill);
    for (const BrushStamp& stamp : m_inspection.getBrush()) {
        stroke.addEllipse(toQt(stamp.centre), stamp.radius, stamp.radius);
    }
    QColor colour = overlay::plain;
    colour.setAlpha(120);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(view.map(stroke), colour);
}

} // namespace houghlens
