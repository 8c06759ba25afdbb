#include "ui/workspaces/inspect/occlusion_tool.h"

#include "ui/report/overlays.h"

namespace houghlens {

OcclusionTool::OcclusionTool(const InspectionState& inspection, Preview& preview, QObject* parent)
    : Layer(inspection, parent), m_preview(preview)
{
    connect(&preview, &Preview::changed, this, &Layer::changed);
}

bool OcclusionTool::press(Point inImage, double /*tolerance*/)
{
    m_start = inImage;
    m_draft = getInspection().getResult() ? std::optional(Box()) : std::nullopt;
    return m_draft.has_value();
}

Qt::CursorShape OcclusionTool::move(Point inImage, double /*tolerance*/)
{
    if (m_draft) {
        m_draft = Box::fromCorners(m_start, inImage)
                      .intersectWith(getImageBounds(getInspection().getImage().pixels));
        Q_EMIT changed();
    }
    return Qt::CrossCursor;
}

void OcclusionTool::release(Point inImage, double tolerance)
{
    move(inImage, tolerance);
    if (const Box box = std::exchange(m_draft, {}).value_or(Box()); !box.expandBy(-tolerance / 4).isEmpty()) {
        m_preview.occlude(box);
    }
}

void OcclusionTool::paint(QPainter& painter, const QTransform& view)
{
    std::vector<Box> occluders = m_preview.getOccluders();
    occluders.push_back(m_draft.value_or(Box()));
    for (const Box& box : occluders) {
        if (!box.isEmpty()) {
            painter.fillRect(view.mapRect(toQt(box)), Preview::occluderColour);
            painter.fillRect(view.mapRect(toQt(box)), QBrush(Qt::lightGray, Qt::BDiagPattern));
        }
    }
}

} // namespace houghlens
