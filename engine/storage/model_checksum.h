#pragma once

#include "engine/nn/safetensors.h"

// safetensors has no checksum, so a model stores one in its metadata: the CRC-32 of the other metadata and of
// the tensors' data, each preceded by its name, in name order.
namespace houghlens {

std::string serializeWithChecksum(SafetensorsWriter writer);

/// Throws an InvalidModelError on a mismatch. A file without a checksum passes.
void verifyModelChecksum(const SafetensorsReader& reader);

} // namespace houghlens
