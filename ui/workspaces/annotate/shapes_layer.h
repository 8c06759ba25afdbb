#pragma once

#include "ui/workspaces/annotate/box_tool.h"

namespace houghlens {

/// The boxes being labelled, with the selected one's handles and the tool's crosshair.
class ShapesLayer : public Layer {
    Q_OBJECT

public:
    ShapesLayer(const InspectionState& inspection, const Editor& editor, const BoxTool& tool,
                QObject* parent = nullptr);

    void paint(QPainter& painter, const QTransform& view) override;

private:
    void paintShape(QPainter& painter, const QTransform& view, const Object& object, ObjectList list,
                    bool isSelected) const;

    const Editor& m_editor;
    const BoxTool& m_tool;
};

} // namespace houghlens
