#pragma once

#include "ui/canvas/layer.h"

namespace houghlens {

/// The backprojection of the selected detection, with the box around its upper half. It follows the
/// region and the picked example (eq. 12).
class BackprojectionLayer : public Layer {
    Q_OBJECT

public:
    explicit BackprojectionLayer(const InspectionState& inspection, QObject* parent = nullptr);

    bool isThresholded() const { return m_thresholded; }
    void setThresholded(bool on) { setAndInvalidate(m_thresholded, on); }

    void paint(QPainter& painter, const QTransform& view) override;

protected:
    void invalidate() override { m_overlay.reset(); }

private:
    bool m_thresholded = false;
    std::optional<OverlayImage> m_overlay;
    Box m_box;
};

} // namespace houghlens
