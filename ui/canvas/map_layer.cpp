#include "ui/canvas/map_layer.h"

namespace houghlens {

MapLayer::MapLayer(const InspectionState& inspection, JobRunner& jobs, QObject* parent)
    : Layer(inspection, parent), m_jobs(jobs)
{
    for (const auto signal : {&InspectionState::resultChanged, &InspectionState::voteMapChanged}) {
        connect(&inspection, signal, this, [this] {
            invalidate();
            Q_EMIT changed();
        });
    }
}

void MapLayer::invalidate()
{
    m_deferredRender = {};
    m_jobs.cancel();
    if (!isVisible() || !getInspection().getVoteSpace()) {
        m_renderedMap = {};
    } else if (const RenderTask task = makeRenderTask(); task.isCheap) {
        m_deferredRender = task.render;
    } else {
        m_jobs.start(task.render, [this](RenderedMap renderedMap) {
            m_renderedMap = std::move(renderedMap);
            Q_EMIT changed();
        });
    }
}

const MapLayer::RenderedMap& MapLayer::getRenderedMap()
{
    if (m_deferredRender) {
        m_renderedMap = std::exchange(m_deferredRender, {})({});
    }
    return m_renderedMap;
}

} // namespace houghlens
