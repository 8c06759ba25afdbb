#pragma once

#include "engine/storage/project_tables.h"

// The frozen readers of format-1 projects and runs. They give the values that the format-2 readers give.
namespace houghlens::v1 {

ProjectDescription readProjectDescription(Database& database);
void readProjectImages(Database& database, Dataset& dataset);
void dropProjectTables(Database& database);

/// Parses a run.json.
TrainingRun parseRun(std::string_view text);

} // namespace houghlens::v1
