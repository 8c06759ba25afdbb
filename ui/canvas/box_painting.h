#pragma once

#include "engine/dataset/dataset.h"
#include "engine/evaluation/scoring.h"

#include <QPainter>

namespace houghlens {

// How a detection and a labelled object look on every canvas.

/// `words` follow the score.
void paintDetection(QPainter& painter, const QTransform& view, const ScoredBox& detection,
                    const std::optional<DetectionMatch>& match, const QStringList& words, bool isSelected);

struct GroundTruthStyle {
    bool showsClass = false;
    bool isFalseNegative = false;
    QString cause; ///< Of a false negative; may be empty.
    bool isSelected = false;
};

void paintGroundTruth(QPainter& painter, const QTransform& view, const Object& object,
                      const GroundTruthStyle& style = {});

} // namespace houghlens
