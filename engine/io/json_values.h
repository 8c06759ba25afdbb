#pragma once

#include "engine/dataset/dataset.h"

#include <QJsonArray>
#include <QJsonObject>

namespace houghlens {

/// [x, y, width, height], as in COCO, to a hundredth of a pixel.
QJsonArray toCocoBox(const Box& box);

/// Nothing unless the value is four finite numbers.
std::optional<Box> fromCocoBox(const QJsonValue& json);
/// Some tools write numbers in quotes.
std::optional<double> numberFromJson(const QJsonValue& json);

/// Rounded to `steps` for each unit, unless that is 0.
QJsonObject numbersToJson(const std::map<std::string, double>& numbers, double steps = 0);
std::map<std::string, double> numbersFromJson(const QJsonValue& json);

/// An id is kept as text, and written as a number if it is one.
QJsonValue idToJson(const std::string& id);
std::string idFromJson(const QJsonValue& json);

/// The fields that are not among `known`, each as JSON text.
Extras extrasFromJson(const QJsonObject& json, const QStringList& known);
QJsonObject extrasToJson(const Extras& extras);

/// Throws a FileError with the line of the fault.
QJsonDocument readJson(const QString& path);
/// `text` starts on line `firstLine` of the file at `path`, which errors name.
QJsonDocument parseJson(const QString& text, const QString& path, int firstLine);

} // namespace houghlens
