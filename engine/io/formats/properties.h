#pragma once

#include "engine/dataset/dataset.h"

#include <QJsonObject>

// COCO, CVAT, LabelMe and VOC all let an object have named values. Our view, occlusion, flags and
// numeric attributes travel in those.
namespace houghlens {

/// Marks the extras that were such named values.
inline constexpr const char* unknownPropertyPrefix = "attribute:";

/// False if the value has no place in an Object.
bool applyProperty(Object& object, const QString& name, const QString& value);

/// Applies them all, and keeps those that have no place among the extras.
void applyProperties(Object& object, const QJsonObject& properties);

QJsonObject getProperties(const Object& object);

/// A value as XML and CSV write it.
QString formatProperty(const QJsonValue& value);

/// Takes the unknown properties out of `extras`, and returns them without their prefix.
Extras takeUnknownProperties(Extras& extras);

} // namespace houghlens
