#pragma once

#include "ui/canvas/map_layer.h"

#include <QMenu>

namespace houghlens {

/// One of the forest's feature channels instead of the image, at the scale of the vote map.
class ChannelLayer : public MapLayer {
    Q_OBJECT

public:
    ChannelLayer(const InspectionState& inspection, JobRunner& jobs, QObject* parent);

    /// A menu that selects the channel or hides the layer.
    QMenu* createMenu(QWidget* parent);
    void paint(QPainter& painter, const QTransform& view) override;

protected:
    RenderTask makeRenderTask() const override;

private:
    /// Of the base channels. Each has a local minimum and a local maximum.
    static QStringList getBaseNames();
    void setChannel(std::optional<int> channel);

    int m_channel = 0;
};

} // namespace houghlens
