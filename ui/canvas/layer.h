#pragma once

#include "ui/report/overlays.h"
#include "ui/state/inspection_state.h"

namespace houghlens {

/// Something that the canvas draws over the image.
class Layer : public QObject {
    Q_OBJECT

public:
    explicit Layer(const InspectionState& inspection, QObject* parent = nullptr)
        : QObject(parent), m_inspection(inspection)
    {
    }

    /// `view` maps the image's pixels to the painter's.
    virtual void paint(QPainter& painter, const QTransform& view) = 0;

    bool isVisible() const { return m_visible && m_enabled; }
    void setVisible(bool visible) { setAndInvalidate(m_visible, visible); }
    /// A disabled layer does not apply to the open model. It is hidden, and keeps the user's setting.
    void setEnabled(bool enabled) { setAndInvalidate(m_enabled, enabled); }
    /// Of the layers that cover the image.
    double getOpacity() const { return m_opacity; }
    void setOpacity(double opacity) { setAndInvalidate(m_opacity, opacity); }

Q_SIGNALS:
    void changed();

protected:
    const InspectionState& getInspection() const { return m_inspection; }

    /// Drops whatever the layer keeps between two paints.
    virtual void invalidate() {}

    template <class T>
    void setAndInvalidate(T& member, const T& value)
    {
        if (member != value) {
            member = value;
            invalidate();
            Q_EMIT changed();
        }
    }

private:
    const InspectionState& m_inspection;
    bool m_enabled = true;
    bool m_visible = true;
    double m_opacity = 0.55;
};

inline void paintLayers(QPainter& painter, const QTransform& view, std::span<Layer* const> layers)
{
    for (Layer* layer : layers) {
        if (layer->isVisible()) {
            painter.save();
            layer->paint(painter, view);
            painter.restore();
        }
    }
}

} // namespace houghlens
