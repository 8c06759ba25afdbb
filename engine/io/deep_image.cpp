#include "engine/io/deep_image.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

#include <opencv2/imgproc.hpp>
#include <tiffio.h>

#include <memory>
#include <mutex>

namespace houghlens {
namespace {

/// A TIFF file in memory.
class TiffReader {
public:
    explicit TiffReader(QByteArrayView bytes) : m_bytes(QByteArray::fromRawData(bytes.data(), bytes.size()))
    {
        static std::once_flag once;
        std::call_once(once, [] {
            TIFFSetErrorHandler(nullptr);
            TIFFSetWarningHandler(nullptr);
        });
        if ((bytes.startsWith("II") || bytes.startsWith("MM")) && m_buffer.open(QIODevice::ReadOnly)) {
            m_tiff.reset(TIFFClientOpen("", "rm", &m_buffer, readBytes, readBytes, seekTo, closeNothing,
                                        getSize, nullptr, nullptr));
        }
    }

    QSize getImageSize() const
    {
        const auto getLength = [&](std::uint32_t tag) {
            return static_cast<int>(std::min<std::uint32_t>(getField<std::uint32_t>(tag), INT32_MAX));
        };
        return m_tiff ? QSize(getLength(TIFFTAG_IMAGEWIDTH), getLength(TIFFTAG_IMAGELENGTH)) : QSize();
    }

    std::optional<DeepImage> decode() const
    {
        if (!m_tiff) {
            return std::nullopt;
        }
        const int bitCount = getField<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
        const int bandCount = getField<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
        const int format = getField<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
        const int photometric = getField<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
        const int depth = findMatrixDepth(bitCount, format);
        // Multispectral files often call themselves grey, with all further bands as extra samples.
        const int colourCount = bandCount >= 3 ? 3 : 1;
        std::uint16_t extraCount = 0;
        std::uint16_t* extraTypes = nullptr;
        TIFFGetFieldDefaulted(m_tiff.get(), TIFFTAG_EXTRASAMPLES, &extraCount, &extraTypes);
        const bool hasAlpha =
            bandCount == colourCount + 1 && extraCount == 1 && extraTypes[0] != EXTRASAMPLE_UNSPECIFIED;
        const bool isOrdinary = depth == CV_8U && bandCount == colourCount + (hasAlpha ? 1 : 0) &&
                                (colourCount == 1 || photometric == PHOTOMETRIC_RGB);
        if (depth < 0 || isOrdinary || photometric > PHOTOMETRIC_RGB || bandCount > CV_CN_MAX ||
            getImageSize().isEmpty()) {
            return std::nullopt;
        }
        std::vector<cv::Mat> bands(colourCount + (hasAlpha ? 1 : 0));
        if (!readBands(depth, bandCount, bands)) {
            return std::nullopt;
        }
        DeepImage image{.hasAlpha = hasAlpha, .storedBitDepth = format == SAMPLEFORMAT_IEEEFP ? 0 : bitCount};
        cv::merge(bands, image.samples);
        cv::patchNaNs(image.samples);
        if (photometric == PHOTOMETRIC_MINISWHITE) {
            image.samples = cv::Scalar::all(std::exp2(std::max(1, image.storedBitDepth)) - 1) - image.samples;
        }
        return image;
    }

private:
    static QBuffer& getBuffer(thandle_t handle) { return *static_cast<QBuffer*>(handle); }
    static tmsize_t readBytes(thandle_t handle, void* data, tmsize_t size)
    {
        return getBuffer(handle).read(static_cast<char*>(data), size);
    }
    static toff_t getSize(thandle_t handle) { return getBuffer(handle).size(); }
    static int closeNothing(thandle_t /*handle*/) { return 0; }
    static toff_t seekTo(thandle_t handle, toff_t offset, int origin)
    {
        QBuffer& buffer = getBuffer(handle);
        const toff_t position = offset + (origin == SEEK_CUR   ? buffer.pos()
                                          : origin == SEEK_END ? buffer.size()
                                                               : 0);
        return position <= getSize(handle) && buffer.seek(static_cast<qint64>(position)) ? position
                                                                                         : ~toff_t{0};
    }

    /// -1 if OpenCV has no such type.
    static int findMatrixDepth(int bitCount, int format)
    {
        if (format == SAMPLEFORMAT_IEEEFP) {
            return bitCount == 16 ? CV_16F : bitCount == 32 ? CV_32F : bitCount == 64 ? CV_64F : -1;
        }
        if (bitCount == 16) {
            return format == SAMPLEFORMAT_INT ? CV_16S : CV_16U;
        }
        return bitCount == 8 ? CV_8U : bitCount == 32 ? CV_32S : -1;
    }

    template <class Value>
    Value getField(std::uint32_t tag) const
    {
        Value value = 0;
        TIFFGetFieldDefaulted(m_tiff.get(), tag, &value);
        return value;
    }

    /// Reads the first bands, from strips or tiles, interleaved or in planes.
    bool readBands(int depth, int bandCount, std::vector<cv::Mat>& bands) const
    {
        TIFF* tiff = m_tiff.get();
        const cv::Rect bounds(0, 0, getImageSize().width(), getImageSize().height());
        const bool isTiled = TIFFIsTiled(tiff) != 0;
        const bool isPlanar = getField<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
        const tmsize_t blockByteCount = isTiled ? TIFFTileSize(tiff) : TIFFStripSize(tiff);
        if (blockByteCount <= 0 || blockByteCount > INT32_MAX) {
            return false;
        }
        const auto blockWidth =
            static_cast<int>(isTiled ? getField<std::uint32_t>(TIFFTAG_TILEWIDTH) : bounds.width);
        const auto blockHeight = static_cast<int>(
            isTiled ? getField<std::uint32_t>(TIFFTAG_TILELENGTH)
                    : std::min<std::uint32_t>(getField<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), bounds.height));
        cv::Mat block(blockHeight, blockWidth, CV_MAKETYPE(depth, isPlanar ? 1 : bandCount));
        const auto size = static_cast<tmsize_t>(block.total() * block.elemSize());
        std::ranges::generate(bands, [&] { return cv::Mat(bounds.size(), CV_32F); });
        const auto planeCount = static_cast<std::uint16_t>(isPlanar ? bands.size() : 1);
        for (std::uint16_t plane = 0; plane < planeCount; ++plane) {
            for (int y = 0; y < bounds.height; y += blockHeight) {
                for (int x = 0; x < bounds.width; x += blockWidth) {
                    const cv::Rect area = cv::Rect({x, y}, block.size()) & bounds;
                    const tmsize_t count =
                        isTiled
                            ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, x, y, 0, plane), block.data,
                                                  size)
                            : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, y, plane), block.data, size);
                    if (count < static_cast<tmsize_t>(area.height * block.step)) {
                        return false;
                    }
                    for (int channel = 0;
                         channel < std::min<int>(block.channels(), static_cast<int>(bands.size()));
                         ++channel) {
                        cv::Mat samples;
                        cv::extractChannel(block({{}, area.size()}), samples, channel);
                        samples.convertTo(bands[plane + channel](area), CV_32F);
                    }
                }
            }
        }
        return true;
    }

    QByteArray m_bytes;
    QBuffer m_buffer{&m_bytes};
    std::unique_ptr<TIFF, void (*)(TIFF*)> m_tiff{nullptr, TIFFClose};
};

/// Binary PGM and PPM with a maximum of 65535, which says nothing about the range in use.
std::optional<DeepImage> decodeDeepPnm(const QByteArray& bytes)
{
    static const QRegularExpression header(
        R"(^P([56])(?:\s|#.*\n)+(\d{1,5})(?:\s|#.*\n)+(\d{1,5})(?:\s|#.*\n)+65535\s)");
    const QRegularExpressionMatch match = header.match(QString::fromLatin1(bytes.left(1024)));
    const int channelCount = match.captured(1) == "6" ? 3 : 1;
    const cv::Size size(match.captured(2).toInt(), match.captured(3).toInt());
    const qsizetype valueCount = qsizetype{size.width} * size.height * channelCount;
    if (valueCount == 0 || match.capturedEnd() + 2 * valueCount > bytes.size()) {
        return std::nullopt;
    }
    const cv::Mat values(size, CV_16UC(channelCount));
    qFromBigEndian<quint16>(bytes.data() + match.capturedEnd(), valueCount, values.data);
    DeepImage image;
    values.convertTo(image.samples, CV_32F);
    return image;
}

std::optional<DeepImage> decodeDeepPng(const QByteArray& bytes)
{
    constexpr qsizetype bitDepthOffset = 24;
    if (!bytes.startsWith("\x89PNG") || bytes.size() <= bitDepthOffset || bytes[bitDepthOffset] != 16) {
        return std::nullopt;
    }
    QImage decoded = QImage::fromData(bytes, "png");
    if (decoded.isNull()) {
        return std::nullopt;
    }
    const bool isGrey = decoded.format() == QImage::Format_Grayscale16;
    DeepImage image{.hasAlpha = decoded.hasAlphaChannel()};
    decoded.convertTo(isGrey ? decoded.format() : QImage::Format_RGBA64);
    cv::Mat values(decoded.height(), decoded.width(), CV_16UC(isGrey ? 1 : 4), decoded.bits(),
                   decoded.bytesPerLine());
    if (!isGrey && !image.hasAlpha) {
        cv::cvtColor(values, values, cv::COLOR_RGBA2RGB);
    }
    values.convertTo(image.samples, CV_32F);
    return image;
}

} // namespace

int DeepImage::inferBitDepth() const
{
    double maximum = 0;
    for (int channel = 0; channel < samples.channels() - (hasAlpha ? 1 : 0); ++channel) {
        cv::Mat1f values;
        cv::extractChannel(samples, values, channel);
        double channelMaximum = 0;
        cv::minMaxIdx(values, nullptr, &channelMaximum, nullptr, nullptr, values < 1e30);
        maximum = std::max(maximum, channelMaximum);
    }
    // Filtering lets floats overshoot 1 a little.
    int bitDepth = storedBitDepth == 0 && maximum < 2 ? 1 : 8;
    while (bitDepth > 1 && maximum >= std::exp2(bitDepth)) {
        bitDepth += 2;
    }
    return bitDepth;
}

QImage DeepImage::convertTo8Bits(int bitDepth) const
{
    std::vector<cv::Mat> bands;
    cv::split(samples, bands);
    const auto scaleBand = [](const cv::Mat& band, int bitCount) {
        cv::Mat scaled;
        band.convertTo(scaled, CV_8U, UINT8_MAX / (std::exp2(std::max(1, bitCount)) - 1));
        return scaled;
    };
    const bool isGrey = bands.size() < 3;
    QImage image(samples.cols, samples.rows, hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    std::vector<cv::Mat> channels = {scaleBand(bands[0], bitDepth)};
    for (const int index : {1, 2}) {
        channels.push_back(isGrey ? channels[0] : scaleBand(bands[index], bitDepth));
    }
    channels.push_back(hasAlpha ? scaleBand(bands.back(), storedBitDepth)
                                : cv::Mat(cv::Mat1b(samples.size(), UINT8_MAX)));
    cv::merge(channels, cv::Mat(samples.size(), CV_8UC4, image.bits(), image.bytesPerLine()));
    return image;
}

std::optional<DeepImage> decodeDeepImage(const QByteArray& bytes)
{
    return bytes.startsWith('P')      ? decodeDeepPnm(bytes)
           : bytes.startsWith('\x89') ? decodeDeepPng(bytes)
                                      : TiffReader(bytes).decode();
}

QSize readTiffSize(QByteArrayView bytes)
{
    return TiffReader(bytes).getImageSize();
}

} // namespace houghlens
