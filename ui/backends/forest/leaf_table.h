#pragma once

#include "engine/backends/forest/inspection.h"
#include "ui/state/inspection_state.h"
#include "ui/workspaces/inspect/patch_panel.h"

#include <QTreeWidget>

namespace houghlens {

/// The leaf that the selected patch reaches in each tree. Selecting a leaf shows its training patches in the
/// patch panel.
class LeafTable : public PlaceholderView<QTreeWidget> {
    Q_OBJECT

public:
    LeafTable(const InspectionState& inspection, JobRunner& jobs, PatchPanel& patchPanel, QWidget* parent);

private:
    void findLeaves();
    void showLeaves(std::vector<PatchLeaf> leaves);
    void showCurrentLeaf();

    const InspectionState& m_inspection;
    PatchPanel& m_patchPanel;
    std::vector<PatchLeaf> m_leaves;
    JobChannel m_jobs;
};

} // namespace houghlens
