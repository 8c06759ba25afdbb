#pragma once

#include "ui/state/editor.h"
#include "ui/workspaces/annotate/view_picker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTableWidget>

namespace houghlens {

/// The class of new boxes, and the class, view, occlusion, flags and attributes of the selected boxes. A
/// change applies to all.
class ObjectPanel : public QWidget {
    Q_OBJECT

public:
    ObjectPanel(const DatasetState& datasetState, Editor& editor, QWidget* parent = nullptr);

    std::string getNewBoxClass() const { return parseClassName(*m_newBoxClass); }
    /// That of the selection, or without one that of new boxes.
    void editClass();

    /// By its index in the view picker, from 0.
    void setView(std::size_t index);
    void setOcclusion(Occlusion level);
    /// Through unset, none and the percentages.
    void stepOcclusion(int step);

Q_SIGNALS:
    /// The keys should go back to the canvas.
    void finished();
    void newBoxClassChanged();

private:
    std::string parseClassName(const QComboBox& box) const;
    void showChoices();
    void showSelection();
    void applyClass();
    void applyAttributes();

    const DatasetState& m_datasetState;
    Editor& m_editor;
    QComboBox* m_newBoxClass;
    QComboBox* m_class;
    QWidget* m_details;
    ViewPicker* m_viewPicker;
    QComboBox* m_occlusion;
    QCheckBox* m_difficult;
    QCheckBox* m_truncated;
    QTableWidget* m_attributes;
};

} // namespace houghlens
