#pragma once

#include "ui/canvas/layer.h"

namespace houghlens {

/// The detections above the threshold, with score, class and match status, and the box of a probe.
class DetectionsLayer : public Layer {
    Q_OBJECT

public:
    using Layer::Layer;

    void paint(QPainter& painter, const QTransform& view) override;

private:
    /// Empty for a model with one class.
    QString formatClass(const Detection& detection) const;
    void paintRank(QPainter& painter, const QTransform& view, std::size_t index) const;
};

} // namespace houghlens
