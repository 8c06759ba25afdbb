#include "ui/workspaces/inspect/explanation_panel.h"

#include "engine/io/messages.h"
#include "ui/common/plain_text.h"
#include "ui/report/example_tile.h"
#include "ui/report/false_negative_text.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

#include <numeric>

namespace houghlens {
namespace {

constexpr int shareRole = Qt::UserRole;

/// Draws a bar behind the values that are shares.
class ShareDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QColor colour = option.palette.color(QPalette::Highlight);
        colour.setAlpha(110);
        QRectF bar = option.rect.adjusted(0, 2, 0, -2);
        bar.setWidth(bar.width() * index.data(shareRole).toDouble());
        painter->fillRect(bar, colour);
        QStyledItemDelegate::paint(painter, option, index);
    }
};

QString formatSigned(double value)
{
    return (value > 0 ? "+" : "") + QString::number(value, 'f', 2);
}

} // namespace

ExplanationPanel::ExplanationPanel(const InspectionState& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_title(makeHeadingLabel({})), m_cause(makePlainLabel()),
      m_secondStageNote(makePlainLabel()), m_rowsView(new PlaceholderView<QTreeWidget>)
{
    m_rowsView->setObjectName("explanation");
    m_rowsView->setAccessibleName(tr("Why it fired"));
    m_rowsView->setHint(tr("Click a detection or a false negative, or probe the votes."));
    m_rowsView->setColumnCount(2);
    m_rowsView->setHeaderHidden(true);
    m_rowsView->setRootIsDecorated(false);
    m_rowsView->setIndentation(12);
    m_rowsView->setSelectionMode(QAbstractItemView::NoSelection);
    m_rowsView->setItemDelegateForColumn(1, new ShareDelegate(this));
    m_rowsView->setColumnWidth(0, 150);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 6, 0);
    m_cause->setObjectName("falseNegativeCause");
    m_cause->setWordWrap(true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(m_title);
    layout->addWidget(m_cause);
    m_secondStageNote->setObjectName("secondStageNote");
    m_secondStageNote->setWordWrap(true);
    layout->addWidget(m_secondStageNote);
    layout->addWidget(m_rowsView);
    connect(&inspection, &InspectionState::explanationChanged, this, &ExplanationPanel::refresh);
    connect(&inspection, &InspectionState::selectionChanged, this, &ExplanationPanel::showTitle);
    refresh();
}

Table ExplanationPanel::getTable() const
{
    Table result{{}, {{tr("group"), tr("name"), tr("value")}}};
    for (QTreeWidgetItemIterator item(m_rowsView); *item; ++item) {
        result.rows.push_back(
            {((*item)->parent() ? (*item)->parent() : *item)->text(0), (*item)->text(0), (*item)->text(1)});
    }
    return result;
}

QTreeWidgetItem* ExplanationPanel::addRow(QTreeWidgetItem* group, const QString& name, const QString& value,
                                          const QString& help)
{
    auto* item = new QTreeWidgetItem(group ? group : m_rowsView->invisibleRootItem(), {name, value});
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    QFont font = m_rowsView->font();
    font.setBold(!group);
    for (const int column : {0, 1}) {
        item->setToolTip(column, help);
        item->setFont(column, font);
    }
    return item;
}

void ExplanationPanel::showTitle()
{
    const std::optional<std::size_t> object = m_inspection.getSelectedFalseNegative();
    const FalseNegativeDiagnosis* diagnosis = object ? m_inspection.getDiagnosis(*object) : nullptr;
    m_cause->setVisible(diagnosis != nullptr);
    if (diagnosis) {
        m_title->setText(tr("False negative: %1").arg(formatFalseNegativeCause(diagnosis->cause)));
        m_cause->setText(formatFalseNegative(*diagnosis, *m_inspection.getModelState().getDetector(),
                                             m_inspection.getResult()->result, m_inspection.getVoteClass(),
                                             m_inspection.getGroundTruth()[*object].box));
    } else if (object) {
        m_title->setText(tr("False negative"));
    } else {
        const bool isProbe = m_inspection.getSelected() && !m_inspection.getSelection();
        m_title->setText(isProbe ? tr("The votes at the probe") : m_rowsView->accessibleName());
    }
}

void ExplanationPanel::refresh()
{
    showTitle();
    m_rowsView->clear();
    const std::shared_ptr<const Explanation>& explanation = m_inspection.getExplanation();
    m_secondStageNote->setVisible(explanation && explanation->secondStage);
    if (!explanation) {
        return;
    }
    if (explanation->secondStage) {
        m_secondStageNote->setText(translateMessage(explanation->secondStage->description));
    }
    if (explanation->model->classes.size() > 1) {
        addRow(nullptr, tr("Class"), toQString(explanation->getClass().name),
               tr("The class that the votes are for"));
    }
    addScore(*explanation);
    addEstimate(*explanation);
    addSupport(*explanation);
    m_rowsView->expandAll();
}

void ExplanationPanel::addScore(const Explanation& explanation)
{
    const Detection& detection = explanation.detection;
    QTreeWidgetItem* score =
        addRow(nullptr, m_inspection.isPreview() ? tr("In the preview") : tr("Score"),
               formatFixed(detection.score, 2), tr("The raw score, mapped to the range from 0 to 1"));
    if (m_inspection.isPreview()) {
        std::vector<ScoredBox> baseBoxes = m_inspection.getBaseResult()->summary.boxes;
        for (ScoredBox& box : baseBoxes) {
            box.box = box.className == explanation.getClass().name ? box.box : Box();
        }
        const std::vector<Detection>& baseDetections = m_inspection.getBaseResult()->result.detections;
        if (const std::optional<std::size_t> baseRank = findMaxIouIndex(baseBoxes, detection.box)) {
            const QString help = tr("Without the preview");
            addRow(score, tr("Score before"), formatFixed(baseDetections[*baseRank].score, 2), help);
            addRow(score, tr("Raw score before"), formatSigned(baseDetections[*baseRank].getRawScore()),
                   help);
        }
    }
    QTreeWidgetItem* group = addRow(nullptr, tr("Raw score"), formatSigned(detection.getRawScore()),
                                    tr("Exactly the sum of the parts below"));
    addRow(group, tr("Votes"), formatSigned(detection.voteScore),
           tr("A monotonic function of the vote density"));
    if (explanation.secondStage) {
        const QString label = translateMessage(explanation.secondStage->label);
        addRow(group, label, formatSigned(detection.secondStageScore),
               tr("The layer \"%1\" attributes it to regions of the image").arg(label));
    }
}

void ExplanationPanel::addEstimate(const Explanation& explanation)
{
    const Estimate& estimate = explanation.estimate;
    for (const auto& [name, value] : estimate.attributes) {
        addRow(nullptr, toQString(name), QString::number(value, 'g', 4),
               tr("Estimated from the training examples"));
    }
    if (estimate.view.empty()) {
        return;
    }
    QTreeWidgetItem* group = addRow(nullptr, tr("View"), toQString(estimate.view), tr("The estimated view"));
    addRow(group, tr("Confidence"), formatPercent(estimate.viewConfidence.at(estimate.view)),
           tr("Of the estimated view"));

    const std::vector<std::string>& views = explanation.getClass().views;
    const std::vector<double>& shares = explanation.viewShares;
    std::vector<std::size_t> order(shares.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t view) { return shares[view]; });
    const QString help = tr("The share of the support that comes from training examples with this view");
    group = addRow(nullptr, tr("Support by view"), {}, help);
    for (const std::size_t view : order) {
        if (shares[view] > 0) {
            addRow(group, view < views.size() ? toQString(views[view]) : tr("no view"),
                   formatPercent(shares[view]), help)
                ->setData(1, shareRole, shares[view]);
        }
    }
}

void ExplanationPanel::addSupport(const Explanation& explanation)
{
    const Detection& detection = explanation.detection;
    const Support& support = detection.support;
    QTreeWidgetItem* group =
        addRow(nullptr, tr("Vote density"), QString::number(detection.density, 'f', 3),
               tr("The votes in the support, each weighted by its agreement with the detection"));
    if (const double removedShare = 1 - detection.density / support.peak.density; removedShare > 0.001) {
        addRow(group, tr("Removed"), formatPercent(removedShare),
               tr("The share of its votes that are muted, or whose patches belong to a better detection"));
    }
    addRow(group, tr("Votes"), QString::number(support.votes.size()),
           tr("Votes that agree with the detection"));
    addRow(group, tr("Patches"), QString::number(computePatchWeights(support).size()),
           tr("Patches of this image that cast them"));
    addRow(group, tr("Examples"),
           tr("%1 of %2")
               .arg(QString::number(explanation.filter ? nearestExamples(support).size()
                                                       : explanation.nearest.size()),
                    QString::number(std::ranges::count(explanation.model->examples, detection.classIndex,
                                                       &Example::classIndex))),
           tr("Training examples of the class that those votes were learnt from"));
    addRow(group, tr("Support radius"), tr("%1 px").arg(QString::number(support.getRadiusInImage(), 'f', 1)),
           tr("Votes further from the centre add nothing"));
}

} // namespace houghlens
