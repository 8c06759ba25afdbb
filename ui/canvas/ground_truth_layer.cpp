#include "ui/canvas/ground_truth_layer.h"

#include "engine/io/messages.h"
#include "ui/canvas/box_painting.h"
#include "ui/report/colours.h"
#include "ui/report/false_negative_text.h"
#include "ui/report/overlays.h"

namespace houghlens {

void GroundTruthLayer::paint(QPainter& painter, const QTransform& view)
{
    constexpr double minWidthForCause =
        180; // on the screen; in a dense image, long tags would hide the objects
    const InspectionState& inspection = getInspection();
    const std::vector<Object>& groundTruth = inspection.getGroundTruth();
    for (std::size_t i = 0; i < groundTruth.size(); ++i) {
        if (!inspection.isObjectShown(i)) {
            continue;
        }
        const bool isSelected = i == inspection.getSelectedFalseNegative();
        const FalseNegativeDiagnosis* diagnosis = inspection.getDiagnosis(i);
        const bool showsCause =
            diagnosis && (isSelected || groundTruth[i].box.getWidth() * view.m11() > minWidthForCause);
        paintGroundTruth(painter, view, groundTruth[i],
                         {.showsClass = inspection.hasMultipleClasses() &&
                                        !(m_detectionsLayer.isVisible() && inspection.isObjectDetected(i)),
                          .isFalseNegative = inspection.isFalseNegative(i),
                          .cause = showsCause ? formatFalseNegativeCause(diagnosis->cause) : QString(),
                          .isSelected = isSelected});
    }
    if (!inspection.getEntry()) {
        return;
    }
    for (const Object& negative : inspection.getEntry()->hardNegatives) {
        const QRectF rect = view.mapRect(toQt(negative.box));
        paintOutline(painter, rect, overlay::falsePositive, Qt::DotLine, 1);
        paintTag(painter, rect, tr("not %1").arg(toQString(negative.className)), overlay::falsePositive,
                 Qt::BottomEdge);
    }
}

} // namespace houghlens
