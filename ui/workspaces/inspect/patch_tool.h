#pragma once

#include "ui/canvas/canvas.h"

namespace houghlens {

/// Shows where the patch under the pointer votes, and picks one on a click.
class PatchTool : public Layer, public Tool {
    Q_OBJECT

public:
    /// The patches are those of the vote class and level.
    explicit PatchTool(const InspectionState& inspection, QObject* parent = nullptr);

    bool press(Point inImage, double tolerance) override;
    Qt::CursorShape move(Point inImage, double tolerance) override;
    void release(Point /*inImage*/, double /*tolerance*/) override {}
    /// Picks the patch some cells away from the picked one, or else the one in the middle of the image.
    void moveByCells(Cell step);

    void paint(QPainter& painter, const QTransform& view) override;

Q_SIGNALS:
    void picked(const std::optional<houghlens::PatchVotes>& patch);

private:
    std::optional<PatchVotes> m_hovered;
    std::optional<PatchVotes> m_picked;
    Point m_pickedAt;
};

} // namespace houghlens
