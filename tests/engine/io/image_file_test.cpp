#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "tests/support/testing.h"

#include <QPainter>

namespace houghlens {

class ImageFileTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    QRgb decoded(const QImage& image) const
    {
        return loadImage(m_directory.write("lies.jpg", encodePng(image))).pixels.pixel(0, 0);
    }

private Q_SLOTS:
    void allEightOrientations()
    {
        // Where the stored top left corner ends up, for each value of the EXIF tag.
        const std::array<QPoint, 8> corners = {
            {{4, 4}, {59, 4}, {59, 27}, {4, 27}, {4, 4}, {27, 4}, {27, 59}, {4, 59}}};
        QImage image(64, 32, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter(&image).fillRect(0, 0, 16, 16, Qt::white);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const QByteArray exif = QByteArray::fromHex("ffe10022457869660000"
                                                        "4d4d002a00000008"
                                                        "0001"
                                                        "0112000300000001000" +
                                                        QByteArray::number(i + 1) +
                                                        "0000"
                                                        "00000000");
            const QImage turned =
                loadImage(m_directory.write("turned.jpg", encodeImage(image, "jpeg", 95).insert(2, exif)))
                    .pixels;
            QCOMPARE(turned.size(), i < 4 ? image.size() : image.size().transposed());
            QVERIFY(qGray(turned.pixel(corners.at(i))) > 200);
        }
    }

    void oneConversionForEveryKind()
    {
        QImage deep(4, 4, QImage::Format_Grayscale16);
        deep.fill(QColor(100, 100, 100));
        VERIFY_NEAR(qRed(decoded(deep)), 100, 1);
        QImage clear(4, 4, QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        QCOMPARE(decoded(clear), qRgb(255, 255, 255));
        QImage palette(4, 4, QImage::Format_Indexed8);
        palette.setColorTable({qRgb(10, 200, 30)});
        palette.fill(0);
        QCOMPARE(decoded(palette), qRgb(10, 200, 30));
    }

    void damagedFilesAreNamed()
    {
        const QByteArray whole = readFile(m_directory.writeImage("whole.jpg"));
        VERIFY_CONTAINS(
            captureError([&] { loadImage(m_directory.write("cut.jpg", whole.left(whole.size() / 2))); }),
            "cut.jpg: The image is truncated");
        VERIFY_CONTAINS(captureError([&] { loadImage(m_directory.write("text.png", "hello")); }),
                        "text.png: It cannot be read as an image");
        VERIFY_CONTAINS(
            captureError([&] { loadImage(m_directory.write("huge.pgm", "P5 30000 30000 255\n")); }),
            "limit of 128 megapixels");
        QCOMPARE(loadImage(m_directory.write("trailer.jpg", whole + "a phone's video")).pixels.width(), 120);
    }
};

HOUGHLENS_TEST(ImageFileTest)

} // namespace houghlens

#include "image_file_test.moc"
