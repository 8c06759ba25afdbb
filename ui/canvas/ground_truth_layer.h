#pragma once

#include "ui/canvas/layer.h"

namespace houghlens {

/// The ground truth of the shown classes, with false negatives and difficult objects tagged.
class GroundTruthLayer : public Layer {
    Q_OBJECT

public:
    /// While `detectionsLayer` is visible, its tags name the class of the matched objects.
    GroundTruthLayer(const InspectionState& inspection, const Layer& detectionsLayer)
        : Layer(inspection), m_detectionsLayer(detectionsLayer)
    {
    }

    void paint(QPainter& painter, const QTransform& view) override;

private:
    const Layer& m_detectionsLayer;
};

} // namespace houghlens
