#pragma once

#include "engine/backends/forest/class_forest.h"
#include "engine/detection/model.h"

namespace houghlens {

/// makeFixedModel() after `change` has been applied to its forest.
Model makeFixedModel(const std::function<void(ClassForest&)>& change);

const std::shared_ptr<const ClassForest>& getClassForest(const Model& model, std::size_t classIndex = 0);

} // namespace houghlens
