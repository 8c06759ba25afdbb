#pragma once

#include "engine/dataset/dataset.h"

#include <string_view>

// The labels of one image in project format 2: a sequence of fields, each a tag, a size and a payload.
// Unknown tags are skipped and missing ones take their defaults. JSON would take seconds for a million
// objects.
namespace houghlens {

/// Every field but the name and the path.
std::string encodeImageRecord(const ImageEntry& entry);

/// Returns false if a field is truncated or has the wrong size.
bool decodeImageRecord(std::string_view record, ImageEntry& entry);

} // namespace houghlens
