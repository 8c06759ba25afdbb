#pragma once

#include "engine/core/error.h"
#include "engine/dataset/dataset.h"

#include <QImage>

#include <opencv2/core.hpp>

namespace houghlens {

inline constexpr int maxImageMegapixels = 128;
inline constexpr int maxImageSide = 32767;

/// The labels name an image whose file was not found.
class MissingImageError : public FileError {
public:
    explicit MissingImageError(const std::string& imageName);
};

struct LoadedImage {
    QImage pixels;                 ///< In Format_RGB32, turned upright.
    std::uint64_t fingerprint = 0; ///< Of the file's bytes.
};

/// The one decoder. It goes by content, applies EXIF rotation, scales deeper samples to 8 bits and puts
/// transparent images on white. With `fitInto`, a larger image is reduced, which is quicker.
/// Deeper samples have the range of `minBitDepth` bits, or of as many as their largest value needs.
/// Throws a FileError for an unreadable, truncated or oversized file.
LoadedImage loadImage(const QString& path, QSize fitInto = {}, int minBitDepth = 0);

/// The same for an image of a data set, whose file may never have been found.
LoadedImage loadImage(const ImageEntry& entry, QSize fitInto = {});

/// Sets ImageEntry::bitDepth of all images from a sample of them, so that dark images stay dark.
void inferBitDepth(Dataset& dataset);

/// The file, or the image inside a LabelMe file.
QByteArray readImageBytes(const QString& path);

/// The size that loadImage() would give, from the header alone; invalid if there is none.
QSize readUprightSize(const QString& path);

bool hasImageSuffix(const QString& path);

inline Box getImageBounds(const QImage& image)
{
    return {0, 0, static_cast<double>(image.width()), static_cast<double>(image.height())};
}

/// Shares the pixels of a Format_RGB32 image, which must outlive the result.
cv::Mat4b asMatrix(const QImage& image);

QImage toImage(const cv::Mat4b& matrix);

QByteArray encodeImage(const QImage& image, const char* format, int quality);

/// With light compression, which is several times as fast as the default.
inline QByteArray encodePng(const QImage& image)
{
    return encodeImage(image, "png", 80);
}

} // namespace houghlens
