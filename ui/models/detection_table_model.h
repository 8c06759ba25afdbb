#pragma once

#include "ui/state/inspection_state.h"

#include <QAbstractTableModel>

namespace houghlens {

/// A row for each of InspectionState::getShownRanks().
class DetectionTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        ScoreColumn,
        ClassColumn,
        ViewColumn,
        SizeColumn,
        ResultColumn,
        ColumnCount
    };

    explicit DetectionTableModel(const InspectionState& inspection, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QStringList cells;
        QColor colour;
    };

    void refresh();

    const InspectionState& m_inspection;
    std::vector<Row> m_rows;
};

} // namespace houghlens
