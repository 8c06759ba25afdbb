#pragma once

#include "ui/canvas/canvas.h"

namespace houghlens {

/// Paints the part of the selected detection whose votes count for the backprojection and the nearest
/// examples.
class BrushTool : public Layer, public Tool {
    Q_OBJECT

public:
    explicit BrushTool(InspectionState& inspection, QObject* parent = nullptr)
        : Layer(inspection, parent), m_inspection(inspection)
    {
    }

    /// A stroke starts anew, unless Shift is held.
    bool press(Point inImage, double tolerance) override;
    Qt::CursorShape move(Point inImage, double tolerance) override;
    void release(Point /*inImage*/, double /*tolerance*/) override { m_isPressed = false; }

    void paint(QPainter& painter, const QTransform& view) override;

private:
    InspectionState& m_inspection;
    bool m_isPressed = false;
};

} // namespace houghlens
