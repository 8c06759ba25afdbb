#pragma once

#include "ui/canvas/layer.h"

#include <QWidget>

namespace houghlens {

/// Takes the left mouse button from the canvas, which pans with whatever the tool leaves.
class Tool {
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// `tolerance` is the pick distance in the image's pixels. Returns whether it takes the drag.
    virtual bool press(Point inImage, double tolerance) = 0;
    /// With or without a button held. Returns the cursor to show.
    virtual Qt::CursorShape move(Point inImage, double tolerance) = 0;
    virtual void release(Point inImage, double tolerance) = 0;
};

/// The shown image under its layers, with zoom and pan.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(const InspectionState& inspection, QWidget* parent = nullptr);

    /// Puts a layer above those already there. It must live as long as the canvas is painted.
    void addLayer(Layer& layer);
    /// The same, but below them.
    void prependLayer(Layer& layer);
    void setTool(Tool* tool);
    void setLayersHidden(bool hidden);
    /// Draws the image and its layers as they are on the screen.
    void paintScene(QPainter& painter);

    struct Viewpoint {
        QPointF centreInImage;
        double zoom = 1;

        bool operator==(const Viewpoint&) const = default;
    };
    /// Empty while the image is fitted.
    const std::optional<Viewpoint>& getChosenViewpoint() const { return m_viewpoint; }
    void setViewpoint(const std::optional<Viewpoint>& viewpoint);

    /// From the image's pixels to the widget's.
    QTransform getView() const;
    void fit() { setViewpoint(std::nullopt); }
    void zoomBy(double factor);
    void zoomToActualSize() { zoomBy(1 / (getView().m11() * devicePixelRatioF())); }
    void zoomTo(const Box& box);

Q_SIGNALS:
    void moved();
    void toolChanged(const houghlens::Tool* tool);
    void clicked(houghlens::Point inImage);
    /// Empty when the pointer is outside the image.
    void hovered(std::optional<houghlens::Point> inImage);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Viewpoint getViewpoint() const;
    Viewpoint computeFittedViewpoint(const QRectF& area) const;
    void moveTo(Viewpoint viewpoint);
    void zoomAround(QPointF anchor, double factor);
    Point mapToToolPoint(QPointF position) const;
    double getPickTolerance() const { return 7 / getView().m11(); }
    std::optional<Point> mapToImagePoint(QPointF position) const;

    const InspectionState& m_inspection;
    std::vector<Layer*> m_layers;
    bool m_layersHidden = false;
    std::optional<Viewpoint> m_viewpoint;
    QPointF m_dragPosition;
    bool m_dragging = false;
    Tool* m_tool = nullptr;
    bool m_toolHasDrag = false;
};

} // namespace houghlens
