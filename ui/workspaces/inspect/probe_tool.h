#pragma once

#include "ui/canvas/canvas.h"
#include "ui/canvas/votes_layer.h"

namespace houghlens {

/// Resizes the support circle and, if it is the probing tool, explains any point that the
/// pointer is pressed on or dragged over.
class ProbeTool : public Tool {
public:
    ProbeTool(InspectionState& inspection, const VotesLayer& votes, bool probesOnDrag)
        : m_inspection(inspection), m_votes(votes), m_probesOnDrag(probesOnDrag)
    {
    }

    bool press(Point inImage, double tolerance) override;
    Qt::CursorShape move(Point inImage, double tolerance) override;
    void release(Point /*inImage*/, double /*tolerance*/) override { m_drag = Drag::None; }

    /// Probes some cells away from the selected point, or else the middle of the image.
    void moveByCells(Cell step);

private:
    enum class Drag : std::uint8_t { None, Radius, Probe };

    bool isOnSupportCircle(Point inImage, double tolerance) const;

    InspectionState& m_inspection;
    const VotesLayer& m_votes;
    bool m_probesOnDrag;
    Drag m_drag = Drag::None;
};

} // namespace houghlens
