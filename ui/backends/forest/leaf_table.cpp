#include "ui/backends/forest/leaf_table.h"

#include "ui/report/example_tile.h"

#include <QHeaderView>

namespace houghlens {

LeafTable::LeafTable(const InspectionState& inspection, JobRunner& jobs, PatchPanel& patchPanel,
                     QWidget* parent)
    : PlaceholderView<QTreeWidget>(parent), m_inspection(inspection), m_patchPanel(patchPanel), m_jobs(jobs)
{
    setObjectName("leaves");
    setAccessibleName(tr("Leaves of the patch"));
    setHint(tr("Click a patch in the image."));
    setHeaderLabels({tr("Tree"), tr("Leaf"), tr("Foreground"), tr("Patches"), tr("Votes")});
    headerItem()->setToolTip(2, tr("The proportion of the leaf's training patches that came from objects"));
    headerItem()->setToolTip(4, tr("A leaf with a low foreground probability casts no votes, and neither "
                                   "does a patch that is on no edge or that was skipped"));
    setRootIsDecorated(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    connect(&patchPanel, &PatchPanel::patchChanged, this, &LeafTable::findLeaves);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &LeafTable::showCurrentLeaf);
}

void LeafTable::findLeaves()
{
    m_jobs.cancel();
    showLeaves({});
    const std::shared_ptr<const VoteSpace> space = m_inspection.getVoteSpace();
    if (const std::optional<PatchVotes>& patch = m_patchPanel.getPatch(); patch && isForestSpace(*space)) {
        m_jobs.start([space, patch = *patch](const Context&) { return findPatchLeaves(*space, patch); },
                     [this](std::vector<PatchLeaf> leaves) { showLeaves(std::move(leaves)); });
    }
}

void LeafTable::showLeaves(std::vector<PatchLeaf> leaves)
{
    m_leaves.clear();
    clear();
    m_leaves = std::move(leaves);
    for (const PatchLeaf& leaf : m_leaves) {
        addTopLevelItem(
            new QTreeWidgetItem({QString::number(topLevelItemCount() + 1), QString::number(leaf.index),
                                 formatPercent(leaf.foreground), QString::number(leaf.occurrences.size()),
                                 leaf.hasVoted ? tr("yes") : tr("no")}));
    }
}

void LeafTable::showCurrentLeaf()
{
    const int row = currentIndex().row();
    if (row < 0 || row >= std::ssize(m_leaves)) {
        return;
    }
    std::vector<TrainingPatch> patches;
    for (const LeafOccurrence& entry : m_leaves[row].occurrences) {
        patches.push_back(
            {entry.occurrence, entry.origin, QString("%1, %2").arg(entry.offset.x).arg(entry.offset.y)});
    }
    m_patchPanel.showTrainingPatches(
        tr("Training patches in leaf %1").arg(m_leaves[row].index), std::move(patches),
        tr("The numbers are its offset from the object's centre, in pixels at the model's object size."));
}

} // namespace houghlens
