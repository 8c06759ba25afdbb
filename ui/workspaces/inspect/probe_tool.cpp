#include "ui/workspaces/inspect/probe_tool.h"

namespace houghlens {

bool ProbeTool::isOnSupportCircle(Point inImage, double tolerance) const
{
    const Detection* selected = m_inspection.getSelected();
    return selected && std::abs(computeDistance(inImage, selected->support.getCentreInImage()) -
                                selected->support.getRadiusInImage()) < tolerance / 2;
}

bool ProbeTool::press(Point inImage, double tolerance)
{
    m_drag = isOnSupportCircle(inImage, tolerance) ? Drag::Radius : m_probesOnDrag ? Drag::Probe : Drag::None;
    if (m_drag == Drag::Probe) {
        move(inImage, tolerance);
    }
    return m_drag != Drag::None;
}

Qt::CursorShape ProbeTool::move(Point inImage, double tolerance)
{
    const Detection* selected = m_inspection.getSelected();
    if (m_drag == Drag::Radius && selected) {
        m_inspection.setSupportRadius(computeDistance(inImage, selected->support.getCentreInImage()) /
                                      selected->support.grid.getCellInImage());
    } else if (m_drag == Drag::Probe && m_inspection.getVoteSpace()) {
        m_inspection.probe(m_votes.getPeak(inImage));
    }
    return m_drag == Drag::Radius || (m_drag == Drag::None && isOnSupportCircle(inImage, tolerance))
               ? Qt::SizeHorCursor
           : m_probesOnDrag ? Qt::CrossCursor
                            : Qt::ArrowCursor;
}

void ProbeTool::moveByCells(Cell step)
{
    const std::shared_ptr<const VoteSpace> space = m_inspection.getVoteSpace();
    if (!space) {
        return;
    }
    const std::optional<Peak> peak = m_inspection.getSelectedPeak();
    const Point inImage =
        peak ? space->levels[peak->level].grid.mapToImage(peak->cell.x + step.x, peak->cell.y + step.y)
             : space->imageBounds.getCentre();
    m_inspection.probe(m_votes.getPeak(inImage));
}

} // namespace houghlens
