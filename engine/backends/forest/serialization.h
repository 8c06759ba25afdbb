#pragma once

#include "engine/backends/forest/class_forest.h"
#include "engine/voting/backend.h"

// The forest's part of model format 2. Tensor names and JSON keys are released: add to them, never change
// them.
namespace houghlens {

void writeForests(const ClassForests& forests, SafetensorsWriter& writer);

/// Checks every index and value, so that matching and voting are safe.
ClassForests readForests(const SafetensorsReader& reader, const ExampleSet& exampleSet);

} // namespace houghlens
