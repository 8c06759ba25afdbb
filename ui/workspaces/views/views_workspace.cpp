#include "ui/workspaces/views/views_workspace.h"

#include "engine/io/messages.h"
#include "ui/common/plain_text.h"
#include "ui/report/example_tile.h"
#include "ui/report/result_charts.h"

#include <QGridLayout>

namespace houghlens {

ViewsWorkspace::ViewsWorkspace(Session& session, QWidget* parent)
    : DetectionSetWorkspace(session, parent), m_sharing(new ChartView("sharing", tr("Sharing of votes"))),
      m_confusion(new ChartView("view-confusion", tr("View confusion"))),
      m_occlusion(new ChartView("occlusion", tr("By labelled occlusion"))), m_cellTitle(makeHeadingLabel({})),
      m_cell(new CropGrid("cell", {98, 64}))
{
    m_sharing->setToolTip(tr("Each row shows which views' examples voted for the training objects of one "
                             "view. An object's own votes are left out, but the model was trained on it."));
    m_confusion->setToolTip(
        tr("Each row shows the views estimated for the true positives with one labelled view."));
    m_cellTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_cell->setAccessibleName(tr("Examples behind a cell"));
    m_cell->connectToSession(session);
    auto* cell = new QVBoxLayout;
    cell->addWidget(m_cellTitle);
    cell->addWidget(m_cell);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 6, 6, 0);
    layout->addWidget(m_sharing, 0, 0);
    layout->addWidget(m_confusion, 0, 1);
    layout->addWidget(m_occlusion, 1, 0);
    layout->addLayout(cell, 1, 1);
    for (const int line : {0, 1}) {
        layout->setColumnStretch(line, 1);
        layout->setRowStretch(line, line == 0 ? 3 : 2);
    }
    connect(m_sharing, &ChartView::cellPicked, this, &ViewsWorkspace::showSharingCell);
    connect(m_confusion, &ChartView::cellPicked, this, &ViewsWorkspace::showConfusionCell);
}

void ViewsWorkspace::startWork()
{
    getSession().getEvaluations().measureSharing();
    DetectionSetWorkspace::startWork();
}

void ViewsWorkspace::refresh()
{
    const EvaluationState& results = getSession().getEvaluations();
    if (const Sharing* sharing = results.getSharing()) {
        m_sharing->setChart(makeSharingChart(*sharing));
        const Model& model = *getSession().getModelState().getModel();
        if (model.classes.size() > 1) {
            m_sharing->setTitle(tr("%1: %2").arg(toQString(model.classes[sharing->classIndex].name),
                                                 m_sharing->getChart()->getTitle()));
        }
    } else {
        m_sharing->setHint(!results.getSharingError().isEmpty() ? results.getSharingError()
                           : results.isMeasuringSharing()       ? tr("Measuring on the training images…")
                                                                : getNoEvaluationHint());
    }
    const auto current = getEvaluation();
    const double threshold = getSession().getModelState().getThreshold();
    m_confusionCells = current ? computeViewConfusion(current->outcomes, threshold) : ViewConfusion();
    m_confusion->setHint(current ? getNoViewsHint() : getNoEvaluationHint());
    m_occlusion->setHint(current ? getNoOcclusionHint() : getNoEvaluationHint());
    if (!m_confusionCells.views.empty()) {
        m_confusion->setChart(makeConfusionChart(
            m_confusionCells, tr("Views from a score of %1").arg(QString::number(threshold, 'f', 2))));
    }
    if (current) {
        m_occlusion->setChart(makeOcclusionChart(current->outcomes, threshold));
    }
    m_cellTitle->setText(m_cell->accessibleName());
    m_cell->setHint(tr("Click a cell of either matrix."));
    m_cell->getCrops().setCrops(0, {});
}

void ViewsWorkspace::showSharingCell(QPoint cell)
{
    const Sharing& sharing = *getSession().getEvaluations().getSharing();
    const auto model = getSession().getModelState().getDetector()->getSharedModel();
    const std::vector<double>& shares = sharing.originShares[cell.y()];
    const std::vector<std::uint8_t> originViews = model->computeOriginViews();
    const std::size_t votingView = model->classes[sharing.classIndex].findViewIndex(sharing.views[cell.x()]);
    std::vector<std::pair<double, Origin>> voters;
    for (Origin origin; origin.code < shares.size(); ++origin.code) {
        if (originViews[origin.code] == votingView && shares[origin.code] > 0) {
            voters.emplace_back(shares[origin.code], origin);
        }
    }
    std::ranges::stable_sort(voters, std::greater(), [](const auto& voter) { return voter.first; });
    m_confusion->setMarkedCell(std::nullopt);
    m_cellTitle->setText(tr("Examples of %1 that vote for %2")
                             .arg(toQString(sharing.views[cell.x()]), toQString(sharing.views[cell.y()])));
    m_cell->setHint(tr("There are none."));
    m_cell->getCrops().setCrops(
        voters.size(),
        [voters, model, dataset = getSession().getDatasetState().getData().dataset](std::size_t row) {
            const auto [share, origin] = voters[row];
            Crop crop =
                Crop::fromExample(dataset.get(), model->examples[origin.getExample()], origin.isFlipped());
            crop.caption = formatPercent(share);
            return crop;
        });
}

void ViewsWorkspace::showConfusionCell(QPoint cell)
{
    const std::vector<std::size_t>& members = m_confusionCells.cells[cell.y()][cell.x()];
    m_sharing->setMarkedCell(std::nullopt);
    m_cellTitle->setText(
        tr("Labelled %1, estimated %2: %3 of %4")
            .arg(toQString(m_confusionCells.views[cell.y()]), toQString(m_confusionCells.views[cell.x()]),
                 QString::number(members.size()), QString::number(m_confusionCells.getRowTotal(cell.y()))));
    m_cell->setHint(tr("There are none."));
    m_cell->getCrops().setCrops(
        members.size(), [members, current = getEvaluation(),
                         dataset = getSession().getDatasetState().getData().dataset](std::size_t row) {
            return Crop::fromOutcome(dataset, current->outcomes[members[row]], noThreshold);
        });
}

} // namespace houghlens
