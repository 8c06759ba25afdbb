#pragma once

#include "engine/workflows/train.h"

#include <opencv2/core.hpp>

// Data and models with known truth. Each is made once, when first asked for.
namespace houghlens {

/// The path of a file or directory that all tests of a CTest run share. The first test that needs it creates
/// it.
QString createOnce(const QString& name, const std::function<void(const QString&)>& create);

/// Smooth random colours with edges in every direction.
cv::Mat4b makeRandomTexture(cv::Size size, std::uint64_t seed);

/// A small copy of the synthetic demo.
QString getSmallDemoDirectory();
DataPart getSmallDemo(const QString& split);

/// Writes a project for the small demo's images and returns its path. `change` is first applied to
/// each, the 36 training images counting first.
QString writeEditedDemo(const QString& directory,
                        const std::function<void(std::size_t, ImageEntry&)>& change);

/// The preset paper with fewer trees, or the preset forest with a short training.
Settings makeQuickSettings(bool verified);
std::shared_ptr<const Model> getSmallModel(bool verified);
/// The same, as a file.
QString getSmallModelFile(bool verified);

/// Two trees of one leaf each, so that every patch votes alike:
///
///     tree  foreground  occurrence  offset   example  view   box
///     0     0.8         0           (4, 0)   0        left   80 x 40
///                       1           (-4, 0)  1        right  40 x 40
///     1     0.6         2           (4, 1)   0
///
/// The votes weigh 0.8 / 2 / 2 = 0.2 in the first tree and 0.6 / 1 / 2 = 0.3 in the second.
Model makeFixedModel();

} // namespace houghlens
