#pragma once

#include "ui/canvas/canvas.h"
#include "ui/state/preview.h"

namespace houghlens {

/// Draws the grey occluders of a preview. As a layer it lies right on the image.
class OcclusionTool : public Layer, public Tool {
    Q_OBJECT

public:
    OcclusionTool(const InspectionState& inspection, Preview& preview, QObject* parent = nullptr);

    bool press(Point inImage, double tolerance) override;
    Qt::CursorShape move(Point inImage, double tolerance) override;
    void release(Point inImage, double tolerance) override;
    void paint(QPainter& painter, const QTransform& view) override;

private:
    Preview& m_preview;
    Point m_start;
    std::optional<Box> m_draft;
};

} // namespace houghlens
