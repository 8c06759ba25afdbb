#include "engine/io/image_file.h"

#include "engine/core/statistics.h"
#include "engine/io/deep_image.h"
#include "engine/io/files.h"
#include "engine/io/image_headers.h"
#include "engine/io/json_values.h"
#include "engine/io/messages.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QJsonDocument>
#include <QPainter>
#include <QSet>

#include <mutex>

namespace houghlens {
namespace {

QImage applyTransformation(QImage image, QImageIOHandler::Transformations transformation)
{
    image.mirror(transformation.testFlag(QImageIOHandler::TransformationMirror),
                 transformation.testFlag(QImageIOHandler::TransformationFlip));
    return transformation.testFlag(QImageIOHandler::TransformationRotate90)
               ? image.transformed(QTransform().rotate(90))
               : image;
}

QImage flattenAlpha(QImage image)
{
    // Labels and pixels are one to one, whatever the file's name or density says.
    image.setDevicePixelRatio(1);
    if (!image.hasAlphaChannel()) {
        return std::move(image).convertToFormat(QImage::Format_RGB32);
    }
    QImage result(image.size(), QImage::Format_RGB32);
    result.fill(Qt::white);
    QPainter(&result).drawImage(0, 0, image);
    return result;
}

bool exceedsSizeLimit(QSize size)
{
    return qint64{size.width()} * size.height() > maxImageMegapixels * 1'000'000LL ||
           std::max(size.width(), size.height()) > maxImageSide;
}

/// Qt refuses even the header of some TIFF files.
QSize readStoredSize(const QImageReader& reader, QByteArrayView bytes)
{
    const QSize size = readTiffSize(bytes);
    return size.isValid() ? size : reader.size();
}

} // namespace

MissingImageError::MissingImageError(const std::string& imageName)
    : FileError(imageName, Message::tr("The image was not found."))
{
}

QByteArray readImageBytes(const QString& path)
{
    return path.endsWith(".json", Qt::CaseInsensitive)
               ? QByteArray::fromBase64(readJson(path)["imageData"].toString().toLatin1())
               : readFile(path);
}

QSize readUprightSize(const QString& path)
{
    QFile file(path);
    const uchar* bytes =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!bytes) {
        return {};
    }
    QImageReader reader(&file);
    const QImageIOHandler::Transformations transformation =
        findExifTransformation({bytes, file.size()}).value_or(reader.transformation());
    const QSize size = readStoredSize(reader, {bytes, file.size()});
    return transformation.testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed() : size;
}

LoadedImage loadImage(const QString& path, QSize fitInto, int minBitDepth)
{
    static std::once_flag once;
    std::call_once(once, [] { QImageReader::setAllocationLimit(8 * maxImageMegapixels); });

    QByteArray bytes = readImageBytes(path);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(false);
    const QImageIOHandler::Transformations transformation =
        findExifTransformation(bytes).value_or(reader.transformation());
    const QSize size = readStoredSize(reader, bytes);
    if (exceedsSizeLimit(size)) {
        throw FileError(path, Engine::tr("At %1 x %2 pixels the image is above the limit of %3 megapixels or "
                                         "%4 pixels a side. Reduce it.")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(maxImageMegapixels)
                                  .arg(maxImageSide));
    }
    if (isTruncatedImage(bytes)) {
        throw FileError(path, Engine::tr("The image is truncated. Copy or download it again."));
    }
    if (fitInto.isValid() && size.isValid() && size.boundedTo(fitInto) != size) {
        reader.setScaledSize(size.scaled(fitInto, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    const std::optional<DeepImage> deep = decodeDeepImage(bytes);
    // Eight-bit samples keep their range among deeper images.
    QImage image = !deep ? reader.read()
                         : deep->convertTo8Bits(
                               deep->storedBitDepth == 8 ? 8 : std::max(minBitDepth, deep->inferBitDepth()));
    if (deep && reader.scaledSize().isValid()) {
        image = image.scaled(reader.scaledSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (image.isNull()) {
        throw FileError(
            path,
            Engine::tr("It cannot be read as an image (%1). Replace it or save it again as JPEG or PNG.")
                .arg(reader.errorString()));
    }
    return {applyTransformation(flattenAlpha(std::move(image)), transformation),
            std::uint64_t{computeCrc32(toStringView(bytes))} << 32U |
                static_cast<std::uint32_t>(bytes.size())};
}

LoadedImage loadImage(const ImageEntry& entry, QSize fitInto)
{
    if (entry.path.empty()) {
        throw MissingImageError(entry.name);
    }
    return loadImage(toQString(entry.path), fitInto, entry.bitDepth);
}

void inferBitDepth(Dataset& dataset)
{
    constexpr std::size_t sampleSize = 8;
    QStringList paths;
    for (const ImageEntry& entry : std::as_const(dataset.images)) {
        if (!entry.path.ends_with(".jpg") && !entry.path.empty()) {
            paths.append(toQString(entry.path));
        }
    }
    int bitDepth = 0;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const QFileInfo file(paths[i]);
        if (isInEvenSubsample(i, sampleSize, paths.size()) && file.isReadable() &&
            file.size() < maxFileMegabytes << 20 && !readUprightSize(paths[i]).isEmpty() &&
            !exceedsSizeLimit(readUprightSize(paths[i]))) {
            const std::optional<DeepImage> deep = decodeDeepImage(readFile(paths[i]));
            bitDepth = std::max(bitDepth, deep && deep->storedBitDepth != 8 ? deep->inferBitDepth() : 0);
        }
    }
    for (std::size_t i = 0; i < dataset.images.size() && bitDepth > 0; ++i) {
        dataset.images[i].bitDepth = bitDepth;
    }
}

bool hasImageSuffix(const QString& path)
{
    static const QSet<QString> suffixes = {"jpg", "jpeg", "jpe", "jfif", "png",  "bmp",  "pgm",
                                           "ppm", "pbm",  "pnm", "tif",  "tiff", "webp", "gif"};
    return suffixes.contains(path.sliced(path.lastIndexOf(u'.') + 1).toLower());
}

cv::Mat4b asMatrix(const QImage& image)
{
    // OpenCV has no read-only matrix.
    auto* pixels = reinterpret_cast<cv::Vec4b*>(const_cast<uchar*>(image.constBits()));
    return {image.height(), image.width(), pixels, static_cast<std::size_t>(image.bytesPerLine())};
}

QImage toImage(const cv::Mat4b& matrix)
{
    QImage image = QImage(matrix.data, matrix.cols, matrix.rows, static_cast<qsizetype>(matrix.step),
                          QImage::Format_RGB32)
                       .copy();
    // The density would otherwise be the screen's, and the window would train other bytes than the command
    // line.
    constexpr int dotsPerMeterAt100Dpi = 3937;
    image.setDotsPerMeterX(dotsPerMeterAt100Dpi);
    image.setDotsPerMeterY(dotsPerMeterAt100Dpi);
    return image;
}

QByteArray encodeImage(const QImage& image, const char* format, int quality)
{
    QBuffer buffer;
    if (!image.save(&buffer, format, quality)) {
        throw Error(
            Message::tr("An image could not be encoded as %1. Check that Qt's image plugins are installed.")
                .arg(format));
    }
    return buffer.data();
}

} // namespace houghlens
