#pragma once

#include "engine/detection/model.h"

namespace houghlens::v1 {

inline constexpr std::string_view modelMagic = "HoughLens model\n";

/// Converts a file of model format 1, which starts with `modelMagic`. Throws an Error. The result still needs
/// validateModel().
Model upgradeModel(std::string_view bytes);

} // namespace houghlens::v1
