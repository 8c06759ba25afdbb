#pragma once

#include "ui/common/commands.h"
#include "ui/widgets/image_list_panel.h"
#include "ui/workspaces/annotate/box_tool.h"
#include "ui/workspaces/annotate/object_panel.h"
#include "ui/workspaces/annotate/proposals_layer.h"

#include <QMenu>
#include <QTabWidget>
#include <QToolBar>

namespace houghlens {

/// Where boxes, views and occlusion are labelled.
class AnnotateWorkspace : public QWidget {
    Q_OBJECT

public:
    AnnotateWorkspace(Session& session, ImageListPanel& images, QWidget* parent = nullptr);

    Canvas& getCanvas() { return *m_canvas; }
    QMenu& getEditMenu() { return *m_menu; }
    /// Zooms to the location, and selects its label if it has one.
    void showObject(const ObjectLocation& location);
    /// Next and previous object.
    const QList<QAction*>& getStepActions() const { return m_stepActions; }

private:
    /// What Tab looks for and the digits set.
    enum Pass : std::uint8_t { Boxes, Views, Occlusions, ViewsAndOcclusions };

    QWidget* makeImagePage();
    QWidget* makeSidePanel();
    void addToolCommands(QToolBar& bar);
    void addSelectionCommands();
    void addLabelKeys();
    bool digitSetsOcclusion() const;
    void pressDigit(int digit);
    bool needsLabel(const Object& object) const;
    void stepObject(bool forwards);
    void showShape(const ShapeRef& shape);
    void syncWithShownImage();
    void showReviewState();

    Session& m_session;
    Editor& m_editor;
    ImageListPanel& m_images;
    ProposalsLayer* m_proposals;
    BoxTool m_tool;
    Canvas* m_canvas;
    ObjectPanel* m_object;
    QTabWidget* m_pages;
    QComboBox* m_pass;
    QCheckBox* m_reviewed;
    Commands* m_menu;
    QList<QAction*> m_stepActions;
};

} // namespace houghlens
