#include "ui/report/matrix_chart.h"

#include "engine/io/messages.h"
#include "ui/report/colours.h"

namespace houghlens {

MatrixChart::MatrixChart(QString title, QString rowTitle, QString columnTitle, QStringList labels,
                         std::vector<std::vector<double>> shares)
    : Chart(std::move(title)), m_rowTitle(std::move(rowTitle)), m_columnTitle(std::move(columnTitle)),
      m_labels(std::move(labels)), m_shares(std::move(shares))
{
    for (const std::vector<double>& row : m_shares) {
        m_maxShare = std::max(m_maxShare, std::ranges::max(row));
    }
    m_maxShare = Axes::roundAxisLimit(m_maxShare);
}

double MatrixChart::getLabelWidth(const QFontMetricsF& metrics) const
{
    double width = 0;
    for (const QString& label : m_labels) {
        width = std::max(width, metrics.horizontalAdvance(label));
    }
    return std::min(width + 1, 120.0);
}

QRectF MatrixChart::getGridArea(const QRectF& area, const QFont& font) const
{
    const QFontMetricsF metrics(font);
    const double labels = getLabelWidth(metrics);
    const QRectF availableArea =
        area.adjusted(metrics.height() + labels + 10, metrics.height() / 2,
                      -30 - metrics.horizontalAdvance("100 %"), -2 * metrics.height() - 0.71 * labels - 4);
    QRectF grid({}, QSizeF(1, 1).scaled(availableArea.size().expandedTo({1, 1}), Qt::KeepAspectRatio));
    grid.moveCenter(availableArea.center());
    return grid;
}

QRectF MatrixChart::getCellRect(QPoint cell, const QRectF& area, const QFont& font) const
{
    const QRectF grid = getGridArea(area, font);
    const double side = grid.width() / size();
    return {grid.topLeft() + side * QPointF(cell), QSizeF(side, side)};
}

std::optional<QPoint> MatrixChart::findCellAt(QPointF position, const QRectF& area, const QFont& font) const
{
    const QRectF grid = getGridArea(area, font);
    const QPointF inCells = (position - grid.topLeft()) / grid.width() * size();
    const QPoint cell(cvFloor(inCells.x()), cvFloor(inCells.y()));
    return QRect(0, 0, size(), size()).contains(cell) ? std::optional(cell) : std::nullopt;
}

void MatrixChart::paint(QPainter& painter, const QRectF& area) const
{
    const QFont font = painter.font();
    const QRectF grid = getGridArea(area, font);
    paintLabels(painter, area);
    paintScale(painter, grid);
    const bool showsValues = grid.width() / size() >= QFontMetricsF(font).horizontalAdvance("00") + 3;
    painter.save();
    for (int row = 0; row < size(); ++row) {
        for (int column = 0; column < size(); ++column) {
            const double share = m_shares[row][column];
            const QRectF rect = getCellRect({column, row}, area, font);
            painter.fillRect(rect.adjusted(0, 0, 0.5, 0.5), getHeatColour(share / m_maxShare));
            if (showsValues && share >= 0.005) {
                painter.setPen(share / m_maxShare > 0.6 ? Qt::black : Qt::white);
                painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip,
                                 QString::number(qRound(100 * share)));
            }
        }
    }
    painter.restore();
}

void MatrixChart::paintLabels(QPainter& painter, const QRectF& area) const
{
    const QFont font = painter.font();
    const QFontMetricsF metrics(font);
    const double lineHeight = metrics.height();
    const double width = getLabelWidth(metrics);
    const QRectF grid = getGridArea(area, font);
    const auto drawRotatedText = [&](QPointF origin, double degrees, const QRectF& rect, int flags,
                                     const QString& text) {
        painter.save();
        painter.translate(origin);
        painter.rotate(degrees);
        painter.drawText(rect, flags | Qt::TextDontClip, text);
        painter.restore();
    };
    const QRectF labelRect(-width, -lineHeight / 2, width, lineHeight);
    for (int i = 0; i < size(); i += cvCeil(0.9 * lineHeight * size() / grid.width())) {
        const QPointF centre = getCellRect({i, i}, area, font).center();
        const QString label = metrics.elidedText(m_labels[i], Qt::ElideRight, width);
        drawRotatedText({grid.left() - 5, centre.y()}, 0, labelRect, Qt::AlignRight | Qt::AlignVCenter,
                        label);
        drawRotatedText({centre.x() + 2, grid.bottom() + 7}, -45, labelRect,
                        Qt::AlignRight | Qt::AlignVCenter, label);
    }
    const QRectF titleRect(0, 0, grid.width(), lineHeight);
    drawRotatedText({grid.left() - width - lineHeight - 10, grid.bottom()}, -90, titleRect, Qt::AlignCenter,
                    m_rowTitle);
    drawRotatedText({grid.left(), grid.bottom() + 0.71 * width + lineHeight}, 0, titleRect, Qt::AlignCenter,
                    m_columnTitle);
}

void MatrixChart::paintScale(QPainter& painter, const QRectF& grid) const
{
    constexpr int stepCount = 48;
    for (int step = 0; step < stepCount; ++step) {
        painter.fillRect(QRectF(grid.right() + 10, grid.bottom() - grid.height() * (step + 1) / stepCount, 10,
                                grid.height() / stepCount + 0.5),
                         getHeatColour((step + 0.5) / stepCount));
    }
    const QRectF textRect(grid.right() + 24, grid.top(), 80, grid.height());
    painter.drawText(textRect, Qt::AlignTop, Engine::tr("%1 %").arg(QString::number(100 * m_maxShare)));
    painter.drawText(textRect, Qt::AlignBottom, QString::number(0));
}

Table MatrixChart::getTable() const
{
    Table result{getTitle(), {QStringList(m_rowTitle + " \\ " + m_columnTitle) + m_labels}};
    for (int row = 0; row < size(); ++row) {
        QStringList& cells = result.rows.emplace_back(m_labels[row]);
        for (const double share : m_shares[row]) {
            cells.append(formatFixed(share));
        }
    }
    return result;
}

} // namespace houghlens
