#pragma once

#include <QImage>

#include <opencv2/core/mat.hpp>

#include <optional>

// Images with more than 8 bits a sample, and the TIFF layouts that Qt decodes wrongly.
namespace houghlens {

/// Samples as they are stored.
struct DeepImage {
    cv::Mat samples; ///< Floats: one channel, or red, green and blue; then alpha if `hasAlpha`.
    bool hasAlpha = false;
    int storedBitDepth = 16; ///< 0 for floating point.

    /// The fewest bits that hold the largest value: 8, 10, 12, 14, 16 or more; 1 for floats up to 1.
    int inferBitDepth() const;

    /// Scales the range of `bitDepth` bits to 8 bits.
    QImage convertTo8Bits(int bitDepth) const;
};

/// Empty if Qt decodes the file correctly, or if it is damaged. The caller has checked the image's size.
std::optional<DeepImage> decodeDeepImage(const QByteArray& bytes);

/// The size of a TIFF image; invalid for any other file.
QSize readTiffSize(QByteArrayView bytes);

} // namespace houghlens
