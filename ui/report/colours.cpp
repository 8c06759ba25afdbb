#include "ui/report/colours.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace houghlens {
namespace {

const QList<QRgb>& getHeatColourTable()
{
    static const QList<QRgb> table = [] {
        cv::Mat1b ramp(1, 256);
        std::iota(ramp.begin(), ramp.end(), 0);
        cv::Mat3b colours;
        cv::applyColorMap(ramp, colours, cv::COLORMAP_INFERNO);
        QList<QRgb> result;
        for (const cv::Vec3b& colour : colours) {
            result.append(qRgb(colour[2], colour[1], colour[0]));
        }
        return result;
    }();
    return table;
}

} // namespace

QColor getHeatColour(double value)
{
    return getHeatColourTable().at(cv::saturate_cast<uchar>(value * 255));
}

QImage renderSignedImage(const cv::Mat1f& values, float maxMagnitude)
{
    QImage image(values.cols, values.rows, QImage::Format_ARGB32);
    for (int y = 0; y < values.rows; ++y) {
        for (int x = 0; x < values.cols; ++x) {
            QColor colour = values(y, x) > 0 ? overlay::positive : overlay::negative;
            colour.setAlphaF(maxMagnitude > 0 ? std::min(1.0F, std::abs(values(y, x)) / maxMagnitude) : 0);
            image.setPixelColor(x, y, colour);
        }
    }
    return image;
}

QImage renderHeatImage(const cv::Mat1f& values, float maxValue, double opacity)
{
    if (values.empty()) {
        return {};
    }
    QImage image(values.cols, values.rows, QImage::Format_Indexed8);
    QList<QRgb> colours = getHeatColourTable();
    for (int i = 0; i < colours.size(); ++i) {
        QColor colour(colours[i]);
        colour.setAlphaF(
            static_cast<float>(std::clamp(std::pow(opacity, 8) + 1.5 * opacity * i / 255, 0.0, 1.0)));
        colours[i] = colour.rgba();
    }
    image.setColorTable(colours);
    cv::Mat1b indices(image.height(), image.width(), image.bits(), image.bytesPerLine());
    values.convertTo(indices, CV_8U, maxValue > 0 ? 255 / maxValue : 0);
    return std::move(image).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace houghlens
