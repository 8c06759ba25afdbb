#pragma once

#include <QByteArray>

#include <opencv2/core.hpp>

namespace houghlens {

/// A matrix in NumPy's .npy format, version 1.0.
QByteArray encodeNpy(const cv::Mat1f& values);

} // namespace houghlens
