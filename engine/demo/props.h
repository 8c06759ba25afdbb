#pragma once

#include "engine/demo/mesh.h"

// The clutter of the demo. Each piece stands on the origin.
namespace houghlens::demo {

/// Its front faces the negative y axis and reaches from x = 0 to `width`.
Mesh makeBuilding(Random& random, float width);

Mesh makeTree(Random& random);

/// A bush, fence, sign, skip or the like. Some have wheels, windows or gloss, to mislead a detector.
Mesh makeStreetProp(Random& random);

} // namespace houghlens::demo
