#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "tests/support/testing.h"

#include <tiffio.h>

namespace houghlens {

class DeepImageTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    /// An image of 4 x 2 pixels that all have the samples `pixel`.
    template <class Sample>
    QString writeTiff(const std::vector<Sample>& pixel, bool isPlanar) const
    {
        QString path = m_directory.getPath("image.tif");
        const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(TIFFOpen(qPrintable(path), "w"), TIFFClose);
        for (const auto& [tag, value] : std::map<int, int>{
                 {TIFFTAG_IMAGEWIDTH, 4},
                 {TIFFTAG_IMAGELENGTH, 2},
                 {TIFFTAG_BITSPERSAMPLE, 8 * sizeof(Sample)},
                 {TIFFTAG_SAMPLESPERPIXEL, pixel.size()},
                 {TIFFTAG_ROWSPERSTRIP, 2},
                 {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                 {TIFFTAG_PLANARCONFIG, isPlanar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG},
                 {TIFFTAG_SAMPLEFORMAT,
                  std::is_floating_point_v<Sample> ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT}}) {
            TIFFSetField(tiff.get(), tag, value);
        }
        std::vector<std::uint16_t> extraTypes(pixel.size() - 3, EXTRASAMPLE_UNSPECIFIED);
        TIFFSetField(tiff.get(), TIFFTAG_EXTRASAMPLES, static_cast<int>(extraTypes.size()),
                     extraTypes.data());
        for (std::size_t plane = 0; plane < (isPlanar ? pixel.size() : 1); ++plane) {
            std::vector<Sample> samples(isPlanar ? 8 : 8 * pixel.size());
            for (std::size_t i = 0; i < samples.size(); ++i) {
                samples[i] = pixel[isPlanar ? plane : i % pixel.size()];
            }
            TIFFWriteEncodedStrip(tiff.get(), plane, samples.data(), std::span(samples).size_bytes());
        }
        return path;
    }

private Q_SLOTS:
    void tiffLayoutsGiveTheSameColour()
    {
        const auto readColour = [](const QString& path) { return loadImage(path).pixels.pixel(3, 1); };
        const QRgb expected = qRgb(255, 51, 0);
        QCOMPARE(readColour(writeTiff<std::uint8_t>({255, 51, 0, 7}, false)), expected);
        QCOMPARE(readColour(writeTiff<std::uint16_t>({65535, 13107, 0}, true)), expected);
        QCOMPARE(readColour(writeTiff<std::uint16_t>({4095, 819, 0, 60000}, false)), expected);
        QCOMPARE(readColour(writeTiff<float>({1, 0.2F, 0}, true)), expected);
    }

    void dataSetHasOneBitDepth()
    {
        for (const auto& [name, value] : {std::pair("bright", 4095), {"dark", 819}}) {
            QImage image(4, 2, QImage::Format_Grayscale16);
            std::fill_n(reinterpret_cast<quint16*>(image.bits()), 8, value);
            m_directory.write(QString("data/%1.png").arg(name), encodeImage(image, "png", -1));
        }
        const Dataset dataset = readDataset({m_directory.getPath("data")});
        QCOMPARE(loadImage(dataset.images[0]).pixels.pixel(0, 0), qRgb(255, 255, 255));
        QCOMPARE(loadImage(dataset.images[1]).pixels.pixel(0, 0), qRgb(51, 51, 51));
    }
};

HOUGHLENS_TEST(DeepImageTest)

} // namespace houghlens

#include "deep_image_test.moc"
