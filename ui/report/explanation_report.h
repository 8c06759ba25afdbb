#pragma once

#include "engine/workflows/explain.h"

#include <QJsonObject>

namespace houghlens {

/// The content of explanation.json.
QJsonObject serializeExplanation(const Explanation& explanation, const QString& imagePath);

/// The class, the score and the five nearest examples.
QString formatExplanation(const Explanation& explanation);

/// Writes explanation.json, the figures and the arrays. Throws a FileError, before it writes anything, if
/// that would overwrite a file that is not part of an earlier explanation. It needs a QGuiApplication.
void writeExplanation(const ImageExplanation& result, const QString& imagePath, const QString& directoryPath);

} // namespace houghlens
