#pragma once

#include <QJsonObject>

#include <functional>

namespace houghlens {

/// Calls `visit` for each object of a file that holds one JSON array of objects. Memory does not grow with
/// the file, so its size has no limit. Returns false if the file does not start with an array.
bool forEachObjectInJsonArray(const QString& path, const std::function<void(const QJsonObject&)>& visit);

} // namespace houghlens
