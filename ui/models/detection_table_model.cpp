#include "ui/models/detection_table_model.h"

#include "engine/io/messages.h"
#include "ui/common/match_style.h"

namespace houghlens {

DetectionTableModel::DetectionTableModel(const InspectionState& inspection, QObject* parent)
    : QAbstractTableModel(parent), m_inspection(inspection)
{
    connect(&inspection, &InspectionState::matchesChanged, this, &DetectionTableModel::refresh);
}

void DetectionTableModel::refresh()
{
    beginResetModel();
    m_rows.clear();
    for (const std::size_t rank : m_inspection.getShownRanks()) {
        const Detection& detection = m_inspection.getDetections()[rank];
        const MatchStyle style = MatchStyle::fromStatus(m_inspection.getMatch(rank));
        m_rows.push_back(
            {{QString::number(detection.score, 'f', 2), toQString(m_inspection.getClassName(detection)),
              formatEstimatedView(m_inspection.getEstimate(rank).view, m_inspection.getConflictingView(rank)),
              tr("%1×%2").arg(qRound(detection.box.getWidth())).arg(qRound(detection.box.getHeight())),
              style.word.isEmpty() ? tr("no labels") : style.sign + u' ' + style.word},
             style.colour});
    }
    endResetModel();
}

int DetectionTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int DetectionTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant DetectionTableModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole) {
        return m_rows[index.row()].cells[index.column()];
    }
    if (index.isValid() && role == Qt::DecorationRole && index.column() == ScoreColumn) {
        return m_rows[index.row()].colour;
    }
    return {};
}

QVariant DetectionTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Score"), tr("Class"), tr("View"), tr("Size"), tr("Result")}.value(section);
    }
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && section == ResultColumn) {
        return tr("A true positive has an IoU of at least 0.5 with a ground-truth box of its class. "
                  "Detections on difficult objects are ignored.");
    }
    return {};
}

} // namespace houghlens
