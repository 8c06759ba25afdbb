#pragma once

#include "ui/report/chart.h"
#include "ui/state/inspection_state.h"
#include "ui/widgets/placeholder_view.h"

#include <QLabel>
#include <QTreeWidget>

namespace houghlens {

/// The figures behind the selected detection: its score, its support, and its view and attributes.
/// For a false negative, the cause comes first.
class ExplanationPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExplanationPanel(const InspectionState& inspection, QWidget* parent = nullptr);

    Table getTable() const;

private:
    void refresh();
    void showTitle();
    void addScore(const Explanation& explanation);
    void addSupport(const Explanation& explanation);
    void addEstimate(const Explanation& explanation);
    /// Under `group`, or as a group of its own if that is null.
    QTreeWidgetItem* addRow(QTreeWidgetItem* group, const QString& name, const QString& value,
                            const QString& help);

    const InspectionState& m_inspection;
    QLabel* m_title;
    QLabel* m_cause;
    QLabel* m_secondStageNote;
    PlaceholderView<QTreeWidget>* m_rowsView;
};

} // namespace houghlens
