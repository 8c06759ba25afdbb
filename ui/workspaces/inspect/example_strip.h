#pragma once

#include "ui/models/nearest_examples_model.h"
#include "ui/widgets/placeholder_view.h"

#include <QListView>
#include <QToolBar>

namespace houghlens {

/// The nearest training examples in a row, each with its share and its mask, as in the paper's Fig. 7.
class ExampleStrip : public QWidget {
    Q_OBJECT

public:
    explicit ExampleStrip(InspectionState& inspection, QWidget* parent = nullptr);

    Table getTable() const { return m_model.getTable(); }

    /// As buttons above the strip, and in its context menu.
    void addExampleActions(const QList<QAction*>& actions);

Q_SIGNALS:
    /// A double click on the picked example.
    void opened();

private:
    QWidget* makeRegionChooser();
    void updateThumbnailSize();

    InspectionState& m_inspection;
    NearestExamplesModel m_model;
    PlaceholderView<QListView>* m_list;
    QToolBar* m_buttons;
};

} // namespace houghlens
