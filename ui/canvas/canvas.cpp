#include "ui/canvas/canvas.h"

#include <QApplication>
#include <QMouseEvent>

namespace houghlens {
namespace {

constexpr double maxZoom = 32;

} // namespace

Canvas::Canvas(const InspectionState& inspection, QWidget* parent) : QWidget(parent), m_inspection(inspection)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Canvas"));
    connect(&inspection, &InspectionState::imageChanged, this, &Canvas::fit);
    for (const auto signal : {&InspectionState::matchesChanged, &InspectionState::diagnosesChanged,
                              &InspectionState::selectionChanged, &InspectionState::filteredVotesChanged,
                              &InspectionState::regionChanged, &InspectionState::exampleChanged}) {
        connect(&inspection, signal, this, qOverload<>(&QWidget::update));
    }
}

void Canvas::addLayer(Layer& layer)
{
    m_layers.push_back(&layer);
    connect(&layer, &Layer::changed, this, qOverload<>(&QWidget::update));
}

void Canvas::prependLayer(Layer& layer)
{
    addLayer(layer);
    std::ranges::rotate(m_layers, m_layers.end() - 1);
}

void Canvas::setTool(Tool* tool)
{
    if (std::exchange(m_toolHasDrag, false)) {
        m_tool->release(mapToToolPoint(m_dragPosition), getPickTolerance());
    }
    m_tool = tool;
    Q_EMIT toolChanged(tool);
}

void Canvas::setLayersHidden(bool hidden)
{
    m_layersHidden = hidden;
    update();
}

Canvas::Viewpoint Canvas::computeFittedViewpoint(const QRectF& area) const
{
    if (area.isEmpty()) {
        return {};
    }
    return {area.center(),
            std::min({(width() - 12) / area.width(), (height() - 12) / area.height(), maxZoom})};
}

Canvas::Viewpoint Canvas::getViewpoint() const
{
    return m_viewpoint.value_or(computeFittedViewpoint(m_inspection.getImage().pixels.rect()));
}

QTransform Canvas::getView() const
{
    const auto [centre, zoom] = getViewpoint();
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(zoom, zoom)
        .translate(-centre.x(), -centre.y());
}

void Canvas::setViewpoint(const std::optional<Viewpoint>& viewpoint)
{
    if (std::exchange(m_viewpoint, viewpoint) != viewpoint) {
        update();
        Q_EMIT moved();
    }
}

void Canvas::moveTo(Viewpoint viewpoint)
{
    const QSizeF size = m_inspection.getImage().pixels.size();
    viewpoint.centreInImage = {std::clamp(viewpoint.centreInImage.x(), 0.0, size.width()),
                               std::clamp(viewpoint.centreInImage.y(), 0.0, size.height())};
    setViewpoint(viewpoint);
}

void Canvas::zoomBy(double factor)
{
    zoomAround(QRectF(rect()).center(), factor);
}

void Canvas::zoomTo(const Box& box)
{
    const Viewpoint near = computeFittedViewpoint(toQt(box.scaleBy(1.8)));
    near.zoom > computeFittedViewpoint(m_inspection.getImage().pixels.rect()).zoom ? moveTo(near) : fit();
}

void Canvas::zoomAround(QPointF anchor, double factor)
{
    const double minimum =
        std::min(0.25, computeFittedViewpoint(m_inspection.getImage().pixels.rect()).zoom / 2);
    const double zoom = std::clamp(getViewpoint().zoom * factor, minimum, maxZoom);
    moveTo({getView().inverted().map(anchor) - (anchor - QRectF(rect()).center()) / zoom, zoom});
}

Point Canvas::mapToToolPoint(QPointF position) const
{
    const QPointF point = getView().inverted().map(position);
    return {point.x(), point.y()};
}

std::optional<Point> Canvas::mapToImagePoint(QPointF position) const
{
    const QPointF point = getView().inverted().map(position);
    return QRectF(m_inspection.getImage().pixels.rect()).contains(point)
               ? std::optional(Point{point.x(), point.y()})
               : std::nullopt;
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintScene(painter);
}

void Canvas::paintScene(QPainter& painter)
{
    // A dark surround suits photographs and heat maps under any palette.
    painter.fillRect(rect(), QColor(32, 33, 36));
    const ShownImage& image = m_inspection.getImage();
    if (image.pixels.isNull()) {
        const QString hint = m_inspection.hasDataset()
                                 ? tr("Choose an image on the left.")
                                 : tr("Open or drop a data set or a directory of images.");
        painter.setPen(QColor(220, 220, 220));
        painter.drawText(rect().adjusted(30, 0, -30, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         image.errorMessage.isEmpty() ? hint : image.errorMessage);
        return;
    }
    const QTransform transform = getView();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // Bilinear sampling aliases when it reduces by more than a factor of two.
    painter.drawImage(transform.mapRect(QRectF(image.pixels.rect())).toRect(),
                      image.getLevel(transform.m11() * devicePixelRatioF()));
    if (!m_layersHidden) {
        paintLayers(painter, transform, m_layers);
    }
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    zoomAround(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton) {
        event->ignore();
        return;
    }
    if (m_toolHasDrag) { // a second button
        return;
    }
    m_dragPosition = event->position();
    m_dragging = false;
    m_toolHasDrag = m_tool && m_inspection.getEntry() && !m_inspection.getImage().pixels.isNull() &&
                    event->button() == Qt::LeftButton &&
                    m_tool->press(mapToToolPoint(event->position()), getPickTolerance());
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF displacement = event->position() - m_dragPosition;
    if (m_tool && (m_toolHasDrag || event->buttons() == Qt::NoButton)) {
        setCursor(m_tool->move(mapToToolPoint(event->position()), getPickTolerance()));
    } else if (event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton) &&
               (m_dragging || displacement.manhattanLength() >= QApplication::startDragDistance())) {
        m_dragging = true;
        m_dragPosition = event->position();
        setCursor(Qt::ClosedHandCursor);
        const auto [centre, zoom] = getViewpoint();
        moveTo({centre - displacement / zoom, zoom});
    }
    Q_EMIT hovered(mapToImagePoint(event->position()));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (std::exchange(m_toolHasDrag, false)) {
        m_tool->release(mapToToolPoint(event->position()), getPickTolerance());
        return;
    }
    if (const std::optional<Point> point = mapToImagePoint(event->position());
        point && !m_dragging && event->button() == Qt::LeftButton) {
        Q_EMIT clicked(*point);
    }
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    Q_EMIT hovered(std::nullopt);
}

} // namespace houghlens
