#pragma once

#include "engine/evaluation/scoring.h"

#include <QColor>
#include <QString>

namespace houghlens {

/// How a match status looks everywhere: it differs in word, sign and line as well as in colour.
struct MatchStyle {
    QString word;
    QString sign;
    QColor colour;
    Qt::PenStyle line = Qt::SolidLine;

    /// An empty `match` stands for a detection in an image without labels.
    static MatchStyle fromStatus(const std::optional<DetectionMatch>& match);
};

/// Such as "left", or "left ✗ (labelled right)" if `conflictingView` is not empty.
QString formatEstimatedView(const std::string& view, const std::string& conflictingView);

} // namespace houghlens
