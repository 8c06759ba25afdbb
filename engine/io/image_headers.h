#pragma once

#include <QByteArrayView>
#include <QImageIOHandler>

#include <optional>

// What Qt's image plugins do not report about an encoded image.
namespace houghlens {

/// The EXIF orientation of a JPEG, PNG or WebP file; empty if it states none.
std::optional<QImageIOHandler::Transformations> findExifTransformation(QByteArrayView file);

/// Whether a JPEG, BMP or GIF file ends before its pixels do. Qt decodes such files without an error.
bool isTruncatedImage(QByteArrayView file);

} // namespace houghlens
