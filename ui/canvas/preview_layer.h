#pragma once

#include "ui/canvas/layer.h"
#include "ui/report/colours.h"
#include "ui/report/overlays.h"
#include "ui/state/preview.h"

namespace houghlens {

/// A frame and a tag that mark a preview as one, in exported figures too.
class PreviewLayer : public Layer {
    Q_OBJECT

public:
    PreviewLayer(const InspectionState& inspection, const Preview& preview, QObject* parent = nullptr)
        : Layer(inspection, parent), m_preview(preview)
    {
        connect(&preview, &Preview::changed, this, &Layer::changed);
    }

    void paint(QPainter& painter, const QTransform& /*view*/) override
    {
        if (m_preview.isActive()) {
            const QRectF frame = painter.window().adjusted(1, 1, -2, -2);
            paintOutline(painter, frame, overlay::positive, Qt::SolidLine, 3);
            paintTag(painter, frame, tr("Preview, not retrained: %1").arg(m_preview.getDescription()),
                     overlay::positive);
        }
    }

private:
    const Preview& m_preview;
};

} // namespace houghlens
