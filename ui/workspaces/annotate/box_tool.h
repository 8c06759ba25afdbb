#pragma once

#include "ui/canvas/canvas.h"
#include "ui/state/editor.h"
#include "ui/workspaces/annotate/proposals_layer.h"

namespace houghlens {

/// Draws, selects, moves and resizes boxes, and places keypoints. A drag is one step of the history. A
/// drawing mode stays on after each box.
class BoxTool : public QObject, public Tool {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Select, NewObject, NewIgnoreRegion, NewHardNegative, Keypoints };

    BoxTool(const InspectionState& inspection, Editor& editor, const ProposalsLayer& proposals,
            QObject* parent = nullptr);

    Mode getMode() const { return m_mode; }
    /// Discards an incomplete drag.
    void setMode(Mode mode);
    void setNewClass(std::string name) { m_newClass = std::move(name); }

    /// The box being drawn or dragged, as it is now.
    const std::optional<Object>& getDraft() const { return m_draft; }
    Point getPointer() const { return m_pointer; }

    bool press(Point inImage, double tolerance) override;
    Qt::CursorShape move(Point inImage, double tolerance) override;
    void release(Point inImage, double tolerance) override;

Q_SIGNALS:
    void changed();

private:
    /// What a press drags: a keypoint, some edges, or with all four the whole box.
    struct Handle {
        Object object;
        std::optional<ShapeRef> shape; ///< Empty for a proposal, which becomes a label when it is resized.
        Qt::Edges sides;
        std::string keypoint;
    };

    std::optional<Handle> findHandleAt(Point point, double tolerance) const;
    void toggleKeypoint(Point point, double tolerance);
    void drag(Point to);
    Point clampToImage(Point point) const;

    const InspectionState& m_inspection;
    Editor& m_editor;
    const ProposalsLayer& m_proposals;
    Mode m_mode = Mode::Select;
    std::string m_newClass;
    Point m_pointer;
    Point m_start;
    std::optional<Handle> m_handle;
    std::optional<Object> m_draft;
};

/// Moves a box with its keypoints.
void translateObject(Object& object, double dx, double dy);

} // namespace houghlens
