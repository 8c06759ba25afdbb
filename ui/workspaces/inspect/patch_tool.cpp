#include "ui/workspaces/inspect/patch_tool.h"

#include "ui/report/colours.h"

namespace houghlens {

PatchTool::PatchTool(const InspectionState& inspection, QObject* parent) : Layer(inspection, parent)
{
    setVisible(false);
    for (const auto signal : {&InspectionState::resultChanged, &InspectionState::voteMapChanged}) {
        connect(&inspection, signal, this, [this] {
            m_hovered.reset();
            m_picked.reset();
            Q_EMIT picked(m_picked);
        });
    }
}

Qt::CursorShape PatchTool::move(Point inImage, double /*tolerance*/)
{
    m_hovered.reset();
    if (const auto space = getInspection().getVoteSpace(); space && space->imageBounds.contains(inImage)) {
        m_hovered = space->tracePatch(getInspection().getVoteLevel(), inImage);
    }
    Q_EMIT changed();
    return Qt::CrossCursor;
}

bool PatchTool::press(Point inImage, double tolerance)
{
    move(inImage, tolerance);
    if (m_hovered) {
        m_picked = m_hovered;
        m_pickedAt = inImage;
        Q_EMIT picked(m_picked);
    }
    return m_hovered.has_value();
}

void PatchTool::moveByCells(Cell step)
{
    const double cell = m_picked ? m_picked->grid.getCellInImage() : 0;
    press(m_picked ? Point{m_pickedAt.x + step.x * cell, m_pickedAt.y + step.y * cell}
                   : getImageBounds(getInspection().getImage().pixels).getCentre(),
          0);
}

void PatchTool::paint(QPainter& painter, const QTransform& view)
{
    if (m_picked) {
        paintOutline(painter, view.mapRect(toQt(m_picked->grid.getPatchInImage(m_picked->centre))),
                     overlay::falseNegative);
    }
    if (!m_hovered) {
        return;
    }
    const PatchVotes& patch = *m_hovered;

    QList<QLineF> lines;
    QPolygonF targets;
    for (const Vote& vote : patch.votes) {
        targets.append(view.map(toQt(patch.grid.mapToImage(vote.target.x, vote.target.y))));
        lines.append({view.map(toQt(patch.grid.mapToImage(vote.patch))), targets.last()});
    }
    QColor lineColour = overlay::patch;
    lineColour.setAlphaF(std::clamp(25.0F / static_cast<float>(lines.size() + 1), 0.12F, 0.7F));
    painter.setPen(QPen(lineColour, 0));
    painter.drawLines(lines);
    painter.setPen(QPen(overlay::patch, 3));
    painter.drawPoints(targets);
    const QRectF rect = view.mapRect(toQt(patch.grid.getPatchInImage(patch.centre)));
    paintOutline(painter, rect, overlay::patch);
    paintTag(painter, rect,
             patch.votes.empty() ? tr("no votes")
                                 : tr("%n vote(s)", nullptr, static_cast<int>(patch.votes.size())),
             overlay::patch);
}

} // namespace houghlens
