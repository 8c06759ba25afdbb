#pragma once

#include <QColor>
#include <QImage>

#include <opencv2/core.hpp>

namespace houghlens {

/// The perceptually uniform Inferno map, for a value from 0 to 1.
QColor getHeatColour(double value);

/// Values from 0 to `maxValue` in heat colours. Below an `opacity` of 1 the low values fade first,
/// so that a photograph under them stays clear.
QImage renderHeatImage(const cv::Mat1f& values, float maxValue, double opacity);

/// Orange where a value is positive and blue where it is negative, transparent at 0.
QImage renderSignedImage(const cv::Mat1f& values, float maxMagnitude);

// Overlay colours. They are drawn on photographs, so they do not follow the palette. They are safe for
// common colour vision deficiencies.
namespace overlay {
inline constexpr QColor plain(86, 180, 233);
inline constexpr QColor truePositive(0, 214, 150);
inline constexpr QColor falsePositive(255, 110, 60);
inline constexpr QColor ignored(190, 190, 190);
inline constexpr QColor groundTruth(255, 255, 255);
inline constexpr QColor falseNegative(240, 228, 66);
inline constexpr QColor support(255, 60, 90);
inline constexpr QColor patch(130, 230, 255);
inline constexpr QColor backprojectionBox(70, 130, 255);
inline constexpr QColor positive(255, 150, 0);
inline constexpr QColor negative(0, 110, 255);
} // namespace overlay

} // namespace houghlens
