#pragma once

#include "ui/models/detection_table_model.h"
#include "ui/report/chart.h"
#include "ui/state/session.h"
#include "ui/widgets/placeholder_view.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QTreeView>

namespace houghlens {

/// The detection table, its threshold, and the false negatives.
class DetectionPanel : public QWidget {
    Q_OBJECT

public:
    explicit DetectionPanel(Session& session, QWidget* parent = nullptr);

    /// The shown detections of every image after Detect All, and otherwise those of the shown image.
    Table getTable() const;

Q_SIGNALS:
    void zoomRequested(const houghlens::Box& box);

private:
    void addSettingChooser(QHBoxLayout& row, const char* name, const QString& label);
    void showThreshold();
    void showSelection();
    void showFalseNegatives();
    void showHint();

    Session& m_session;
    InspectionState& m_inspection;
    DetectionTableModel m_model;
    PlaceholderView<QTreeView>* m_table;
    QComboBox* m_falseNegatives;
    QSlider* m_threshold;
    QLabel* m_thresholdText;
    QLabel* m_note;
};

} // namespace houghlens
