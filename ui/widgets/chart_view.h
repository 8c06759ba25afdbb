#pragma once

#include "ui/report/chart.h"

#include <QLabel>
#include <QToolButton>

#include <memory>

namespace houghlens {

/// A chart under its title, with a button that exports it. Without a chart it says what to do.
class ChartView : public QWidget {
    Q_OBJECT

public:
    /// `name` is also the stem of exported files.
    ChartView(const char* name, QString emptyTitle, QWidget* parent = nullptr);

    const Chart* getChart() const { return m_chart.get(); }
    void setChart(std::shared_ptr<const Chart> chart);
    /// Overrides the title until the next chart is set.
    void setTitle(const QString& title) { m_title->setText(title); }
    const QString& getHint() const { return m_hint; }
    void setHint(const QString& hint);
    /// A cell of a matrix to outline; empty for none.
    void setMarkedCell(std::optional<QPoint> cell);

    /// Where the chart is painted.
    QRectF getChartArea() const;

Q_SIGNALS:
    /// On a press or a drag in a line chart.
    void valuesPicked(QPointF values);
    /// Its column and row, on a click or an arrow key in a matrix.
    void cellPicked(QPoint cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pickCell(QPoint cell);

    QString m_emptyTitle;
    QLabel* m_title;
    QToolButton* m_export;
    std::shared_ptr<const Chart> m_chart;
    QString m_hint;
    std::optional<QPoint> m_markedCell;
};

} // namespace houghlens
