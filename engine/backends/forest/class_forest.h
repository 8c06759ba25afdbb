#pragma once

#include "engine/backends/forest/trees/forest.h"
#include "engine/backends/forest/trees/object_size.h"
#include "engine/backends/forest/verifier/verifier.h"

namespace houghlens {

/// What the forest back end learns for one class. Its origins are ids in the model's ExampleSet.
struct ClassForest {
    ObjectSize size;
    Forest forest;
    Verifier verifier;
};

/// By class index.
using ClassForests = std::vector<std::shared_ptr<const ClassForest>>;

} // namespace houghlens
