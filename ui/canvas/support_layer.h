#pragma once

#include "ui/canvas/layer.h"

namespace houghlens {

/// The support circle of the selected detection, and lines from its patches to their votes.
class SupportLayer : public Layer {
public:
    using Layer::Layer;

    void paint(QPainter& painter, const QTransform& view) override
    {
        if (const auto& explanation = getInspection().getExplanation()) {
            paintSupport(painter, view, explanation->detection.support);
        }
    }
};

} // namespace houghlens
