#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace houghlens {

/// The summary of one training.
struct RunRecord {
    std::string time; ///< ISO 8601.
    std::vector<std::string> classNames;
    std::string settings; ///< As JSON.
    std::int64_t exampleCount = 0;

    bool operator==(const RunRecord&) const = default;
};

/// A training whose model is stored, with what is needed to repeat it.
struct TrainingRun {
    int number = 0; ///< From 1 within its project. A number is never reused.
    RunRecord record;
    std::string options; ///< The preset, and the settings that differ from it.
    std::string command;
    std::map<std::string, std::uint32_t> trainingDataChecksums; ///< By class name.
};

} // namespace houghlens
