#include "ui/report/figure_export.h"

#include "engine/io/csv_table.h"
#include "engine/io/image_file.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace houghlens {

QStringList getFigureFormats()
{
    return {"png", "svg", "pdf"};
}

QStringList getChartFormats()
{
    return getFigureFormats() + QStringList("csv");
}

QByteArray encodeFigure(const FigurePainter& paint, QSize size, const QString& format)
{
    const QRect area({}, size);
    const auto paintOnDevice = [&](QPaintDevice& device) {
        QPainter painter(&device);
        QFont font;
        font.setPixelSize(13);
        painter.setFont(font);
        painter.setWindow(area);
        painter.setViewport(area);
        painter.fillRect(area, Qt::white);
        painter.setPen(Qt::black);
        paint(painter, area);
    };
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(area);
        paintOnDevice(svg);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(72);
        pdf.setPageLayout({QPageSize(size, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        paintOnDevice(pdf);
    } else {
        QImage image(2 * size, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintOnDevice(image);
        return encodePng(image);
    }
    return buffer.data();
}

QByteArray encodeChart(const Chart& chart, const QString& format)
{
    if (format == "csv") {
        return encodeCsv(chart.getTable().rows);
    }
    const auto paint = [&](QPainter& painter, const QRectF& area) {
        painter.drawText(area.adjusted(0, 10, 0, 0), Qt::AlignHCenter | Qt::AlignTop, chart.getTitle());
        chart.paint(painter, area.adjusted(10, 32, -10, -8));
    };
    return encodeFigure(paint, {640, 480}, format);
}

} // namespace houghlens
