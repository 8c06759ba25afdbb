#include "ui/canvas/votes_layer.h"

#include "engine/analysis/vote_map.h"

namespace houghlens {

MapLayer::RenderTask VotesLayer::makeRenderTask() const
{
    constexpr std::size_t maxCheapCellCount = 1'000'000;
    const InspectionState& inspection = getInspection();
    const Detector& detector = *inspection.getModelState().getDetector();
    const ModelClass& modelClass = detector.getModel().classes[inspection.getVoteClass()];
    const std::shared_ptr<const VoteSpace> space = inspection.getVoteSpace();
    const std::size_t viewIndex = modelClass.findViewIndex(m_view);
    const VoteMapChoice choice{
        .level = m_overScales ? std::nullopt : std::optional(inspection.getVoteLevel()),
        .view = viewIndex < modelClass.views.size() ? std::optional(viewIndex) : std::nullopt};
    // The colour scale is the same at every level and in a preview. A single view has only a share of the
    // joint votes, so its scale is narrower.
    const double share = choice.view && getVoting(detector.getSettings()) == Voting::Joint
                             ? std::min(1.0, 1.5 * modelClass.ownViewShare)
                             : 1;
    const auto maxValue = static_cast<float>(
        share * inspection.getBaseResult()->result.spaces.at(space->classIndex)->maxDensity);
    return {.render =
                [space, choice, maxValue, opacity = getOpacity()](const Context& context) {
                    const Heatmap map = computeVoteMap(*space, choice, context);
                    return RenderedMap{map, makeHeatOverlay(map, maxValue, opacity), maxValue};
                },
            .isCheap = choice.level && !choice.view && !inspection.isPreview() &&
                       space->levels[*choice.level].density.total() < maxCheapCellCount};
}

Peak VotesLayer::getPeak(Point inImage) const
{
    const std::shared_ptr<const VoteSpace> space = getInspection().getVoteSpace();
    return m_overScales ? space->findStrongestPeak(inImage)
                        : space->findNearestPeak(getInspection().getVoteLevel(), inImage);
}

void VotesLayer::paint(QPainter& painter, const QTransform& view)
{
    if (getRenderedMap().maxValue <= 0) {
        return;
    }
    painter.save();
    painter.setClipRect(view.mapRect(QRectF(getInspection().getImage().pixels.rect())).toRect(),
                        Qt::IntersectClip);
    getRenderedMap().overlay.paint(painter, view);
    painter.restore();
    paintHeatLegend(painter, tr("vote density"), getRenderedMap().maxValue);
}

} // namespace houghlens
