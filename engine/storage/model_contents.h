#pragma once

#include "engine/detection/model.h"

// The keys and tensors of model format 2. They are released: add to them, and never change one. A reader
// gives a missing key its default and ignores unknown keys and tensors.
namespace houghlens {

void writeModelContents(const Model& model, const std::string& directory, SafetensorsWriter& writer);

/// Throws an Error or an exception of the JSON library. The result still needs validateModel().
Model readModelContents(const SafetensorsReader& reader, const std::string& directory);

/// Checks everything but the codebook, which its back end checks. Throws an InvalidModelError.
void validateModel(const Model& model);

} // namespace houghlens
