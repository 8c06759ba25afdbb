#pragma once

#include "engine/backends/forest/detection/verification.h"
#include "engine/voting/backend.h"

namespace houghlens {

/// Decodes the verifier's view and angle logits. `viewScores` has one value for each view of the class.
PosePrediction decodePose(const VerifierOutput& output, const Verifier& verifier,
                          const ModelClass& modelClass, const ViewSet& definedViews);

} // namespace houghlens
