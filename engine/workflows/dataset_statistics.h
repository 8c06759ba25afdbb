#pragma once

#include "engine/workflows/selection.h"

namespace houghlens {

/// What a data set holds, and all that is wrong with it.
struct DatasetStatistics {
    using Counts = std::map<std::string, std::size_t>;

    std::size_t imageCount = 0;
    std::size_t unreviewedImageCount = 0;
    std::size_t objectCount = 0; ///< Difficult ones included.
    std::size_t difficultObjectCount = 0;
    Counts classes;
    Counts views;
    Counts occlusion;
    Counts attributes;
    std::vector<Diagnostic> diagnostics;
};

/// Counts the labels, and decodes every image to check it against them.
DatasetStatistics computeDatasetStatistics(const DataPart& data, const Context& context = {});

} // namespace houghlens
