#include "ui/workspaces/annotate/box_tool.h"

namespace houghlens {
namespace {

constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;
constexpr double minSide = 2;

Qt::Edges findEdgesAt(const Box& box, Point point, double tolerance)
{
    if (!box.expandBy(tolerance).contains(point)) {
        return {};
    }
    // A small box keeps an interior for moving it.
    const Box inner = box.expandBy(-std::min({tolerance, box.getWidth() / 4, box.getHeight() / 4}));
    Qt::Edges sides;
    sides.setFlag(Qt::LeftEdge, point.x < inner.x0)
        .setFlag(Qt::RightEdge, point.x > inner.x1)
        .setFlag(Qt::TopEdge, point.y < inner.y0)
        .setFlag(Qt::BottomEdge, point.y > inner.y1);
    return sides ? sides : allEdges;
}

Qt::CursorShape getHandleCursor(Qt::Edges sides)
{
    const bool across = sides.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool down = sides.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across != down) {
        return across ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    }
    return sides == allEdges || !sides                                   ? Qt::SizeAllCursor
           : sides.testFlag(Qt::LeftEdge) == sides.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                         : Qt::SizeBDiagCursor;
}

std::string findKeypointAt(const Object& object, Point point, double tolerance)
{
    const auto found = std::ranges::find_if(object.keypoints, [&](const auto& keypoint) {
        return computeDistance(keypoint.second, point) <= tolerance;
    });
    return found == object.keypoints.end() ? std::string() : found->first;
}

} // namespace

void translateObject(Object& object, double dx, double dy)
{
    object.box = {object.box.x0 + dx, object.box.y0 + dy, object.box.x1 + dx, object.box.y1 + dy};
    for (auto& keypoint : object.keypoints) {
        keypoint.second = {keypoint.second.x + dx, keypoint.second.y + dy};
    }
}

BoxTool::BoxTool(const InspectionState& inspection, Editor& editor, const ProposalsLayer& proposals,
                 QObject* parent)
    : QObject(parent), m_inspection(inspection), m_editor(editor), m_proposals(proposals)
{
    connect(&inspection, &InspectionState::imageChanged, this, [this] { setMode(m_mode); });
    connect(&editor, &Editor::selectionChanged, this, [this] { setMode(m_mode); });
}

void BoxTool::setMode(Mode mode)
{
    m_mode = mode;
    m_handle.reset();
    m_draft.reset();
    Q_EMIT changed();
}

Point BoxTool::clampToImage(Point point) const
{
    const QSizeF size = m_inspection.getImage().pixels.size();
    return {std::clamp(std::round(point.x), 0.0, size.width()),
            std::clamp(std::round(point.y), 0.0, size.height())};
}

std::optional<BoxTool::Handle> BoxTool::findHandleAt(Point point, double tolerance) const
{
    // The selected box's handles come first, then the smallest box.
    std::optional<Handle> best;
    double bestArea = 0;
    const std::optional<std::size_t> image = m_inspection.getImage().index;
    for (const ObjectList list : objectLists) {
        for (ShapeRef ref{image.value_or(0), list};
             image && ref.index < (m_editor.getLabels().images[*image].*list).size(); ++ref.index) {
            const Object& object = m_editor.getShape(ref);
            const bool isSelected = m_editor.getSelection() == std::vector{ref};
            const Handle handle{object, ref, findEdgesAt(object.box, point, tolerance),
                                isSelected ? findKeypointAt(object, point, tolerance) : std::string()};
            if (isSelected && (!handle.keypoint.empty() || (handle.sides && handle.sides != allEdges))) {
                return handle;
            }
            if (handle.sides && (!best || object.box.getArea() < bestArea)) {
                best = handle;
                bestArea = object.box.getArea();
            }
        }
    }
    // Only the edges of a proposal are handles, so that a drag inside it still pans.
    if (!best || best->sides == allEdges) {
        for (const std::size_t rank : m_proposals.getProposals()) {
            const Object proposal = m_proposals.makeLabel(rank);
            if (const Qt::Edges sides = findEdgesAt(proposal.box, point, tolerance);
                sides && sides != allEdges) {
                return Handle{.object = proposal, .sides = sides};
            }
        }
    }
    return best;
}

bool BoxTool::press(Point inImage, double tolerance)
{
    if (m_mode == Mode::Keypoints) {
        toggleKeypoint(inImage, tolerance);
    } else if (m_mode == Mode::Select) {
        const std::optional<Handle> handle = findHandleAt(inImage, tolerance);
        m_editor.select(handle && handle->shape ? std::vector{*handle->shape} : std::vector<ShapeRef>());
        m_handle = handle;
        m_start = inImage;
        return handle.has_value();
    } else if (!m_draft) { // else this is the second of two clicks
        m_start = clampToImage(inImage);
        m_draft = Object{m_mode == Mode::NewIgnoreRegion ? std::string() : m_newClass,
                         Box::fromCorners(m_start, m_start)};
    }
    return true;
}

void BoxTool::toggleKeypoint(Point point, double tolerance)
{
    m_editor.changeSelection(tr("Keypoint"), [&](Object& object) {
        if (object.keypoints.erase(findKeypointAt(object, point, tolerance)) == 0) {
            int number = 1;
            while (!object.keypoints.try_emplace(std::to_string(number), clampToImage(point)).second) {
                ++number;
            }
        }
    });
}

Qt::CursorShape BoxTool::move(Point inImage, double tolerance)
{
    m_pointer = clampToImage(inImage);
    if (m_handle && (m_draft || computeDistance(inImage, m_start) > tolerance / 3)) {
        drag(inImage);
    } else if (m_draft) {
        m_draft->box = Box::fromCorners(m_start, m_pointer);
    }
    if (m_mode != Mode::Select || m_draft) {
        Q_EMIT changed();
    }
    const std::optional<Handle> handle = m_handle ? m_handle : findHandleAt(inImage, tolerance);
    return m_mode != Mode::Select ? Qt::CrossCursor
           : handle               ? getHandleCursor(handle->sides)
                                  : Qt::ArrowCursor;
}

void BoxTool::drag(Point to)
{
    Object object = m_handle->object;
    const Qt::Edges sides = m_handle->sides;
    const Box box = object.box;
    if (!m_handle->keypoint.empty()) {
        object.keypoints[m_handle->keypoint] = m_pointer;
    } else if (sides == allEdges) {
        translateObject(object, std::round(m_pointer.x - m_start.x), std::round(m_pointer.y - m_start.y));
    } else {
        const Point at = clampToImage(to);
        object.box = Box::fromCorners(
            {sides.testFlag(Qt::LeftEdge) ? at.x : box.x0, sides.testFlag(Qt::TopEdge) ? at.y : box.y0},
            {sides.testFlag(Qt::RightEdge) ? at.x : box.x1, sides.testFlag(Qt::BottomEdge) ? at.y : box.y1});
    }
    m_draft = object;
}

void BoxTool::release(Point inImage, double tolerance)
{
    move(inImage, tolerance);
    const std::optional<Object> draft = m_draft;
    const bool isBox = draft && std::min(draft->box.getWidth(), draft->box.getHeight()) >= minSide;
    if (m_mode == Mode::Select) {
        const bool isProposal = m_handle && !m_handle->shape;
        setMode(Mode::Select);
        if (isBox && isProposal) {
            m_editor.add(m_inspection.getImage().index.value_or(0), &ImageEntry::objects, *draft);
        } else if (isBox) {
            m_editor.changeSelection(tr("Move or Resize"), [&](Object& object) { object = *draft; });
        }
    } else if (isBox && std::max(draft->box.getWidth(), draft->box.getHeight()) >
                            tolerance) { // a mere click waits for the second
        const ObjectList list =
            objectLists.at(static_cast<std::size_t>(m_mode) - static_cast<std::size_t>(Mode::NewObject));
        setMode(m_mode);
        m_editor.add(m_inspection.getImage().index.value_or(0), list, *draft);
    }
}

} // namespace houghlens
