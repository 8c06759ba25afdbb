#include "ui/canvas/backprojection_layer.h"

#include "engine/analysis/nearest_examples.h"
#include "ui/report/colours.h"

namespace houghlens {

BackprojectionLayer::BackprojectionLayer(const InspectionState& inspection, QObject* parent)
    : Layer(inspection, parent)
{
    for (const auto signal : {&InspectionState::filteredVotesChanged, &InspectionState::exampleChanged}) {
        connect(&inspection, signal, this, &BackprojectionLayer::invalidate);
    }
}

void BackprojectionLayer::paint(QPainter& painter, const QTransform& view)
{
    const std::shared_ptr<const Explanation>& explanation = getInspection().getExplanation();
    if (!explanation) {
        return;
    }
    if (!m_overlay) {
        Heatmap backprojection = explanation->backprojection;
        if (const std::optional<ExampleId> example = getInspection().getExample()) {
            const VoteFilter isFromExample = makeExampleFilter(*example);
            backprojection = backproject(explanation->detection.support, [&](const Vote& vote) {
                return isFromExample(vote) && (!explanation->filter || explanation->filter(vote));
            });
        }
        m_overlay = makeMaskOverlay(backprojection, m_thresholded);
        m_box = backprojection.computeThresholdedBox();
    }
    paintMask(painter, view, *m_overlay, getImageBounds(getInspection().getImage().pixels), getOpacity());
    paintOutline(painter, view.mapRect(toQt(m_box)), overlay::backprojectionBox, Qt::SolidLine, 1.5);
}

} // namespace houghlens
