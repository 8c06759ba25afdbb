#pragma once

#include "engine/dataset/dataset.h"
#include "engine/storage/database.h"

// The tables of project format 2. ImageEntry::path is relative to the image directory here.
namespace houghlens {

/// Everything in a project but its images and splits.
struct ProjectDescription {
    Dataset dataset;                    ///< Its imageDirectory is absolute, as of the last commit.
    std::string relativeImageDirectory; ///< From the project's directory.
};

void createProjectTables(Database& database, const std::vector<RunRecord>& runRecords);
void writeProjectDescription(Database& database, const Dataset& dataset,
                             const std::string& relativeImageDirectory);
/// An empty `relativePath` keeps the stored path of the image.
void writeProjectImage(Database& database, const ImageEntry& entry, const std::string& relativePath);
void writeProjectSplits(Database& database, const Dataset& dataset);
void writeSourceChecksums(Database& database, const LabelSource& source);

ProjectDescription readProjectDescription(Database& database);
/// Appends the images, without validating their values.
void readProjectImages(Database& database, Dataset& dataset);

} // namespace houghlens
