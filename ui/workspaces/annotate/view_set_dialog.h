#pragma once

#include "ui/state/editor.h"

#include <QDialog>
#include <QTableWidget>

namespace houghlens {

/// The views that the view picker and the digits offer, each with its horizontally flipped view.
class ViewSetDialog : public QDialog {
    Q_OBJECT

public:
    explicit ViewSetDialog(Editor& editor, QWidget* parent = nullptr);

private:
    void showViews(const ViewSet& views);
    ViewSet getViews() const;

    QTableWidget* m_table;
};

} // namespace houghlens
