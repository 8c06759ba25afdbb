#include "ui/widgets/chart_view.h"

#include "ui/common/plain_text.h"
#include "ui/report/colours.h"
#include "ui/report/figure_export.h"
#include "ui/report/line_chart.h"
#include "ui/report/matrix_chart.h"
#include "ui/report/overlays.h"
#include "ui/widgets/export_dialog.h"

#include <QGridLayout>
#include <QMouseEvent>

namespace houghlens {

ChartView::ChartView(const char* name, QString emptyTitle, QWidget* parent)
    : QWidget(parent), m_emptyTitle(std::move(emptyTitle)), m_title(makeHeadingLabel(m_emptyTitle)),
      m_export(new QToolButton)
{
    setObjectName(name);
    setAccessibleName(m_emptyTitle);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(280, 220);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_export->setText(tr("Export…"));
    m_export->setToolTip(tr("Save the figure as PNG, SVG or PDF, or its numbers as CSV"));
    m_export->setEnabled(false);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 6, 6, 6);
    layout->addWidget(m_title, 0, 0);
    layout->addWidget(m_export, 0, 1);
    layout->setRowStretch(1, 1);
    connect(m_export, &QToolButton::clicked, this, [this] {
        exportFile(this, objectName(), getChartFormats(),
                   [chart = m_chart](const QString& format) { return encodeChart(*chart, format); });
    });
}

void ChartView::setChart(std::shared_ptr<const Chart> chart)
{
    m_chart = std::move(chart);
    m_title->setText(m_chart ? m_chart->getTitle() : m_emptyTitle);
    m_export->setEnabled(m_chart != nullptr);
    setMarkedCell(std::nullopt);
}

void ChartView::setHint(const QString& hint)
{
    m_hint = hint;
    setChart(nullptr);
}

void ChartView::setMarkedCell(std::optional<QPoint> cell)
{
    m_markedCell = cell;
    update();
}

QRectF ChartView::getChartArea() const
{
    return rect().adjusted(8, m_export->geometry().bottom() + 4, -8, -6);
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(palette().color(m_chart ? QPalette::Text : QPalette::PlaceholderText));
    if (!m_chart) {
        painter.drawText(getChartArea().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
        return;
    }
    m_chart->paint(painter, getChartArea());
    if (const auto* matrix = dynamic_cast<const MatrixChart*>(m_chart.get()); matrix && m_markedCell) {
        paintOutline(painter, matrix->getCellRect(*m_markedCell, getChartArea(), font()), overlay::patch);
    }
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    if (const auto* matrix = dynamic_cast<const MatrixChart*>(m_chart.get())) {
        if (const std::optional<QPoint> cell =
                matrix->findCellAt(event->position(), getChartArea(), font())) {
            pickCell(*cell);
        }
    }
    mouseMoveEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    if (const auto* lines = dynamic_cast<const LineChart*>(m_chart.get())) {
        if (const std::optional<QPointF> values =
                lines->getValuesAt(event->position(), getChartArea(), font())) {
            Q_EMIT valuesPicked(*values);
        }
    }
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const QMap<int, QPoint> steps = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto* matrix = dynamic_cast<const MatrixChart*>(m_chart.get());
    if (!matrix || !steps.contains(event->key())) {
        QWidget::keyPressEvent(event);
    } else if (const QPoint next = m_markedCell ? *m_markedCell + steps[event->key()] : QPoint();
               QRect(0, 0, matrix->size(), matrix->size()).contains(next)) {
        pickCell(next);
    }
}

void ChartView::pickCell(QPoint cell)
{
    setMarkedCell(cell);
    Q_EMIT cellPicked(cell);
}

} // namespace houghlens
