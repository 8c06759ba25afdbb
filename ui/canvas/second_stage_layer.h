#pragma once

#include "engine/io/messages.h"
#include "ui/canvas/layer.h"

namespace houghlens {

/// What each region of the selected detection adds to the second stage's score.
class SecondStageLayer : public Layer {
public:
    using Layer::Layer;

    void paint(QPainter& painter, const QTransform& view) override
    {
        const std::shared_ptr<const Explanation>& explanation = getInspection().getExplanation();
        if (explanation && explanation->secondStage && !explanation->secondStageMap.values.empty()) {
            paintSignedMap(painter, view, explanation->secondStageMap,
                           translateMessage(explanation->secondStage->label), getOpacity());
        }
    }
};

} // namespace houghlens
