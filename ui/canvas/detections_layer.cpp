#include "ui/canvas/detections_layer.h"

#include "engine/io/messages.h"
#include "ui/canvas/box_painting.h"
#include "ui/common/match_style.h"
#include "ui/report/colours.h"

#include <ranges>

namespace houghlens {

void DetectionsLayer::paint(QPainter& painter, const QTransform& view)
{
    // Better detections are painted over worse ones, and the selected one last.
    const std::optional<std::size_t> selection = getInspection().getSelection();
    const std::vector<std::size_t>& ranks = getInspection().getShownRanks();
    for (std::size_t i = ranks.size(); i-- > 0;) {
        const std::size_t rank = ranks[i];
        if (rank != selection) {
            paintRank(painter, view, rank);
        }
    }
    if (selection) {
        paintRank(painter, view, *selection);
    } else if (const Detection* probe = getInspection().getSelected();
               probe && !getInspection().getSelectedFalseNegative()) {
        paintDetection(painter, view, {probe->box, probe->score}, {}, {formatClass(*probe), tr("probe")},
                       false);
    }
}

QString DetectionsLayer::formatClass(const Detection& detection) const
{
    return getInspection().hasMultipleClasses() ? toQString(getInspection().getClassName(detection))
                                                : QString();
}

void DetectionsLayer::paintRank(QPainter& painter, const QTransform& view, std::size_t index) const
{
    const Detection& detection = getInspection().getDetections()[index];
    const Estimate& estimate = getInspection().getEstimate(index);
    QStringList words = {formatClass(detection),
                         formatEstimatedView(estimate.view, getInspection().getConflictingView(index))};
    if (index == getInspection().getSelection()) {
        for (const auto& [name, value] : estimate.attributes | std::views::take(2)) {
            words.append(QString(" %1 %2").arg(toQString(name), QString::number(value, 'g', 3)));
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::black);
        painter.setBrush(overlay::falseNegative);
        for (const auto& keypoint : estimate.keypoints) {
            painter.drawEllipse(view.map(toQt(keypoint.second)), 4, 4);
        }
    }
    paintDetection(painter, view, {detection.box, detection.score}, getInspection().getMatch(index), words,
                   index == getInspection().getSelection());
}

} // namespace houghlens
