#pragma once

#include "ui/state/editor.h"

#include <QDialog>
#include <QTreeWidget>

namespace houghlens {

/// Lists the images that changed both in the project and in the label files, and lets the user choose a side.
class ConflictDialog : public QDialog {
    Q_OBJECT

public:
    ConflictDialog(Editor& editor, const DatasetState& datasetState, QWidget* parent);

private:
    static QString formatDifference(const ImageEntry& entry, const ImageEntry& other);
    void listConflicts();
    void resolveSelected(MergeSide preferredSide);

    Editor& m_editor;
    QTreeWidget* m_list;
};

} // namespace houghlens
