#pragma once

#include "engine/workflows/sharing.h"

#include <QJsonObject>

namespace houghlens {

QString formatSharing(const Sharing& sharing, const Model& model);
QJsonObject serializeSharing(const Sharing& sharing, const Model& model);

} // namespace houghlens
