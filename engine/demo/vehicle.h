#pragma once

#include "engine/demo/mesh.h"

namespace houghlens::demo {

/// A saloon, hatchback, estate, van or pickup of random proportions and paint. It stands on the
/// origin and points along x.
Mesh makeVehicle(Random& random);

} // namespace houghlens::demo
