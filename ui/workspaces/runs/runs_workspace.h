#pragma once

#include "ui/widgets/placeholder_view.h"
#include "ui/workspaces/runs/run_comparison.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace houghlens {

/// Every training on the open data set, with its options, its command line and whether the labels
/// have changed since; and under that, two of them compared.
class RunsWorkspace : public QSplitter {
    Q_OBJECT

public:
    explicit RunsWorkspace(Session& session, QWidget* parent = nullptr);

    Canvas& getCanvas() { return m_comparison->getCanvas(); }

private:
    QWidget* makeList();
    void listRuns();
    /// Null if none is chosen, or if its model is not kept.
    const TrainingRun* getCurrentRun() const;
    void showCurrentRun();
    void deleteCurrentRun();

    Session& m_session;
    PlaceholderView<QTreeWidget>* m_list;
    QLineEdit* m_command;
    QWidget* m_controls;
    RunComparison* m_comparison;
};

} // namespace houghlens
