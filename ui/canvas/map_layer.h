#pragma once

#include "ui/canvas/layer.h"

namespace houghlens {

/// A layer that renders a heat map of the current vote space. The previous map remains until a job has
/// rendered the next.
class MapLayer : public Layer {
    Q_OBJECT

public:
    MapLayer(const InspectionState& inspection, JobRunner& jobs, QObject* parent = nullptr);

    /// The values being shown; empty without a result.
    const Heatmap& getMap() { return getRenderedMap().map; }

protected:
    struct RenderedMap {
        Heatmap map;
        OverlayImage overlay;
        float maxValue = 0;
    };
    struct RenderTask {
        std::function<RenderedMap(const Context&)> render; ///< It may run on a worker.
        bool isCheap = false;                              ///< If so, it runs at the next paint instead.
    };

    /// Called only while the layer is visible and InspectionState::getVoteSpace() is not null.
    virtual RenderTask makeRenderTask() const = 0;
    const RenderedMap& getRenderedMap();
    void invalidate() override;

private:
    RenderedMap m_renderedMap;
    std::function<RenderedMap(const Context&)> m_deferredRender;
    JobChannel m_jobs;
};

} // namespace houghlens
