#include "engine/io/image_headers.h"

#include <array>

namespace houghlens {
namespace {

constexpr QByteArrayView exifMarker("Exif\0\0", 6);

/// Clamped to the available bytes.
QByteArrayView sliceBytes(QByteArrayView bytes, qsizetype offset, qsizetype size)
{
    const QByteArrayView tail = bytes.sliced(std::min(offset, bytes.size()));
    return tail.first(std::clamp<qsizetype>(size, 0, tail.size()));
}

qsizetype readUnsigned(QByteArrayView bytes, qsizetype offset, int size, bool isBigEndian)
{
    const QByteArrayView field = sliceBytes(bytes, offset, size);
    qsizetype value = 0;
    for (qsizetype i = 0; i < field.size(); ++i) {
        value = value * 256 + static_cast<unsigned char>(field[isBigEndian ? i : field.size() - 1 - i]);
    }
    return value;
}

struct JpegHeader {
    QByteArrayView exif;
    qsizetype scanOffset = 2;
};

JpegHeader parseJpegHeader(QByteArrayView file)
{
    JpegHeader header;
    qsizetype& offset = header.scanOffset;
    while (offset + 4 <= file.size() && file[offset] == '\xff' && file[offset + 1] != '\xda') {
        const qsizetype size = readUnsigned(file, offset + 2, 2, true);
        const QByteArrayView payload = sliceBytes(file, offset + 4, size - 2);
        if (header.exif.isEmpty() && file[offset + 1] == '\xe1' && payload.startsWith(exifMarker)) {
            header.exif = payload;
        }
        offset += file[offset + 1] == '\xff' ? 1 : 2 + size;
    }
    return header;
}

QByteArrayView findExifBlock(QByteArrayView file)
{
    if (file.startsWith("\x89PNG")) {
        for (qsizetype offset = 8; offset < file.size(); offset += 12 + readUnsigned(file, offset, 4, true)) {
            if (sliceBytes(file, offset + 4, 4).startsWith("eXIf")) {
                return sliceBytes(file, offset + 8, readUnsigned(file, offset, 4, true));
            }
        }
    }
    if (file.startsWith("RIFF")) {
        for (qsizetype offset = 12; offset < file.size();) {
            const qsizetype size = readUnsigned(file, offset + 4, 4, false);
            if (sliceBytes(file, offset, 4).startsWith("EXIF")) {
                return sliceBytes(file, offset + 8, size);
            }
            offset += 8 + size + size % 2;
        }
    }
    return file.startsWith("\xff\xd8") ? parseJpegHeader(file).exif : QByteArrayView();
}

bool isTruncatedBmp(QByteArrayView file)
{
    const auto readField = [&](qsizetype offset, int size) {
        return readUnsigned(file, offset, size, false);
    };
    if (readField(14, 4) < 40) { // an OS/2 header has other fields
        return false;
    }
    const bool isRunLengthEncoded = readField(30, 4) == 1 || readField(30, 4) == 2;
    const qsizetype rowSize = (readField(18, 4) * readField(28, 2) + 31) / 32 * 4;
    const double rowCount = std::abs(static_cast<double>(static_cast<std::int32_t>(readField(22, 4))));
    return static_cast<double>(file.size() - readField(10, 4)) <
           (isRunLengthEncoded ? static_cast<double>(readField(34, 4))
                               : static_cast<double>(rowSize) * rowCount);
}

/// Walks the blocks up to the end of the first frame.
bool isTruncatedGif(QByteArrayView file)
{
    const auto getPaletteSize = [&](qsizetype flagsOffset) {
        const qsizetype flags = readUnsigned(file, flagsOffset, 1, false);
        return flags >= 128 ? 6 << (flags % 8) : 0;
    };
    for (qsizetype offset = 13 + getPaletteSize(10); offset < file.size(); ++offset) {
        const bool isFrame = file[offset] == ',';
        offset += isFrame ? 11 + getPaletteSize(offset + 9) : 2;
        while (offset < file.size() && file[offset] != 0) {
            offset += 1 + readUnsigned(file, offset, 1, false);
        }
        if (isFrame) {
            return offset > file.size();
        }
    }
    return true;
}

} // namespace

std::optional<QImageIOHandler::Transformations> findExifTransformation(QByteArrayView file)
{
    constexpr int orientationTag = 0x112;
    constexpr std::array transformations = {QImageIOHandler::TransformationNone,
                                            QImageIOHandler::TransformationMirror,
                                            QImageIOHandler::TransformationRotate180,
                                            QImageIOHandler::TransformationFlip,
                                            QImageIOHandler::TransformationFlipAndRotate90,
                                            QImageIOHandler::TransformationRotate90,
                                            QImageIOHandler::TransformationMirrorAndRotate90,
                                            QImageIOHandler::TransformationRotate270};
    const QByteArrayView block = findExifBlock(file);
    const QByteArrayView tiff = block.startsWith(exifMarker) ? block.sliced(exifMarker.size()) : block;
    const auto readField = [&](qsizetype offset, int size) {
        return readUnsigned(tiff, offset, size, tiff.startsWith("MM"));
    };
    const qsizetype directoryOffset = readField(4, 4);
    for (qsizetype i = 0; i < readField(directoryOffset, 2); ++i) {
        const qsizetype entryOffset = directoryOffset + 2 + 12 * i;
        const qsizetype value = readField(entryOffset + 8, 2);
        if (readField(entryOffset, 2) == orientationTag && value >= 1 && value <= 8) {
            return transformations.at(value - 1);
        }
    }
    return std::nullopt;
}

bool isTruncatedImage(QByteArrayView file)
{
    if (file.startsWith("\xff\xd8")) { // a thumbnail before the first scan has its own end marker
        return file.lastIndexOf(QByteArrayView("\xff\xd9")) < parseJpegHeader(file).scanOffset;
    }
    return (file.startsWith("BM") && isTruncatedBmp(file)) ||
           (file.startsWith("GIF8") && isTruncatedGif(file));
}

} // namespace houghlens
