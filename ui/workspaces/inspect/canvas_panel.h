#pragma once

#include "ui/canvas/canvas.h"
#include "ui/canvas/inspect_layers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolBar>

namespace houghlens {

/// The canvas between the switches and sliders of its layers.
class CanvasPanel : public QWidget {
    Q_OBJECT

public:
    CanvasPanel(InspectionState& inspection, JobRunner& jobs, QWidget* parent = nullptr);

    /// Adds an action after the layer switches.
    void addLayerAction(QAction* action);

    Canvas& getCanvas() { return *m_canvas; }
    InspectLayers& getLayers() { return m_layers; }
    QToolBar& getToolBar() { return *m_tools; }
    const QList<QAction*>& getLayerActions() const { return m_layerActions; }

Q_SIGNALS:
    /// The position and vote density under the pointer.
    void readoutChanged(const QString& text);

private:
    void addSwitches();
    QAction* addSwitch(Layer& layer, const char* name, const QString& text, const QString& help);

    QLayout* makeSliders();
    void showClasses();
    void showViews();
    void showVoteMap();
    void selectAt(Point point);
    void showReadout(std::optional<Point> point);

    InspectionState& m_inspection;
    Canvas* m_canvas;
    InspectLayers m_layers;

    QToolBar* m_switches;
    QAction* m_switchesEnd = nullptr;
    QToolBar* m_tools;
    QList<QAction*> m_layerActions;
    QSlider* m_scale;
    QLabel* m_scaleText;
    QCheckBox* m_overScales;
    QComboBox* m_class;
    QComboBox* m_view;
};

} // namespace houghlens
