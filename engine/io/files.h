#pragma once

#include "engine/storage/files.h"

#include <QByteArray>
#include <QString>

// The functions of storage/files.h for Qt's string types.
namespace houghlens {

inline std::string_view toStringView(QByteArrayView bytes)
{
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

QByteArray readFile(const QString& path);
QByteArray peekFile(const QString& path, qint64 count = 4096);

/// Decodes UTF-8, or UTF-16 or UTF-32 with a byte order mark.
QString readText(const QString& path);

void writeFile(const QString& path, const QByteArray& bytes);
void checkOutputFile(const QString& path, const std::function<bool(const QByteArray& head)>& isReplaceable);
void makeDirectory(const QString& path);

} // namespace houghlens
