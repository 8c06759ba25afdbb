#include "ui/workspaces/annotate/shapes_layer.h"

#include "engine/io/messages.h"
#include "ui/report/colours.h"
#include "ui/report/result_charts.h"

namespace houghlens {

ShapesLayer::ShapesLayer(const InspectionState& inspection, const Editor& editor, const BoxTool& tool,
                         QObject* parent)
    : Layer(inspection, parent), m_editor(editor), m_tool(tool)
{
    connect(&editor, &Editor::selectionChanged, this, &Layer::changed);
    connect(&tool, &BoxTool::changed, this, &Layer::changed);
}

void ShapesLayer::paint(QPainter& painter, const QTransform& view)
{
    const std::optional<std::size_t> image = getInspection().getImage().index;
    const std::optional<Object>& draft = m_tool.getDraft();
    const bool isSelecting = m_tool.getMode() == BoxTool::Mode::Select;
    for (const bool selected : {false, true}) {
        for (const ObjectList list : objectLists) {
            for (ShapeRef ref{image.value_or(0), list};
                 image && ref.index < (m_editor.getLabels().images[*image].*list).size(); ++ref.index) {
                if ((std::ranges::count(m_editor.getSelection(), ref) > 0) == selected) {
                    paintShape(painter, view,
                               selected && isSelecting && draft ? *draft : m_editor.getShape(ref), list,
                               selected);
                }
            }
        }
    }
    if (isSelecting) {
        if (draft && m_editor.getSelection().empty()) { // a proposal is being resized
            paintShape(painter, view, *draft, &ImageEntry::objects, true);
        }
        return;
    }
    const QPointF pointer = view.map(toQt(m_tool.getPointer()));
    const QRectF whole = painter.window();
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 1), QPen(Qt::white, 1, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawLine(QLineF(whole.left(), pointer.y(), whole.right(), pointer.y()));
        painter.drawLine(QLineF(pointer.x(), whole.top(), pointer.x(), whole.bottom()));
    }
    if (draft) {
        paintOutline(painter, view.mapRect(toQt(draft->box)), overlay::groundTruth);
    }
}

void ShapesLayer::paintShape(QPainter& painter, const QTransform& view, const Object& object, ObjectList list,
                             bool isSelected) const
{
    const QRectF rect = view.mapRect(toQt(object.box));
    QColor colour =
        getSeriesColour(static_cast<std::size_t>(m_editor.getLabels().getCategoryId(object.className) + 1))
            .lighter(145);
    QStringList words = {toQString(object.className), toQString(object.view),
                         object.occlusion > Occlusion::None ? formatOcclusion(object.occlusion) : QString(),
                         object.difficult ? tr("difficult") : QString()};
    if (list == &ImageEntry::ignoreRegions) {
        colour = overlay::ignored;
        words = QStringList{tr("ignore"), toQString(object.className)};
        painter.fillRect(rect, QBrush(colour, Qt::BDiagPattern));
    } else if (list == &ImageEntry::hardNegatives) {
        colour = overlay::falsePositive;
        words = QStringList(tr("not %1").arg(toQString(object.className)));
    }
    words.removeAll(QString());
    paintOutline(painter, rect, colour, list == &ImageEntry::objects ? Qt::SolidLine : Qt::DashLine,
                 isSelected ? 3 : 1.5);
    paintTag(painter, rect.translated(0, isSelected ? -4 : 0), words.join(" · "), colour);
    if (!isSelected) {
        return;
    }
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    for (const double x : {rect.left(), rect.center().x(), rect.right()}) {
        for (const double y : {rect.top(), rect.center().y(), rect.bottom()}) {
            if (QPointF(x, y) != rect.center()) {
                painter.drawRect(QRectF(x - 4, y - 4, 7, 7));
            }
        }
    }
    for (const auto& [name, point] : object.keypoints) {
        const QPointF location = view.map(toQt(point));
        paintTag(painter, QRectF(location + QPointF(7, 0), QSizeF(1, 1)), toQString(name),
                 overlay::falseNegative);
        painter.setBrush(overlay::falseNegative);
        painter.drawEllipse(location, 4, 4);
    }
}

} // namespace houghlens
