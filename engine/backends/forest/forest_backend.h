#pragma once

#include "engine/voting/backend.h"

namespace houghlens {

/// One Hough forest per class, optionally followed by a verifier network.
const Backend& getForestBackend();

} // namespace houghlens
