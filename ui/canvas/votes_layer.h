#pragma once

#include "ui/canvas/map_layer.h"

namespace houghlens {

/// The vote density as a heat map, at one scale or as the maximum over all.
class VotesLayer : public MapLayer {
    Q_OBJECT

public:
    using MapLayer::MapLayer;

    void setOverScales(bool on) { setAndInvalidate(m_overScales, on); }
    /// Empty for all views. A view that the vote class lacks is ignored.
    const std::string& getView() const { return m_view; }
    void setView(const std::string& view) { setAndInvalidate(m_view, view); }

    /// The point of the voting space under a point of the image: on the shown level, or on the one
    /// where the density is highest. There must be a vote space.
    Peak getPeak(Point inImage) const;

    void paint(QPainter& painter, const QTransform& view) override;

protected:
    RenderTask makeRenderTask() const override;

private:
    bool m_overScales = false;
    std::string m_view;
};

} // namespace houghlens
