#pragma once

#include "engine/analysis/explanation.h"

#include <QImage>

// The paper's Figs. 1 and 7. They contain text, so they need a QGuiApplication.
namespace houghlens {

/// The vote map of the detection's level over the image.
QImage renderVotesFigure(const QImage& image, const Heatmap& voteMap, const Detection& detection);
QImage renderSupportFigure(const QImage& image, const Detection& detection);
/// With the box around the values above half the maximum.
QImage renderBackprojectionFigure(const QImage& image, const Heatmap& backprojection);
/// The explanation must have a second stage.
QImage renderSecondStageFigure(const QImage& image, const Explanation& explanation);
/// The detection beside its ten nearest training examples and their matched patches, and the three strongest
/// examples against it.
QImage renderNearestFigure(const QImage& image, const Explanation& explanation);

} // namespace houghlens
