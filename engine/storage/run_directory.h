#pragma once

#include "engine/dataset/training_run.h"

#include <string_view>

namespace houghlens {

/// Stored runs: one subdirectory per run number, with model.hlm and run.json. It need not exist.
class RunDirectory {
public:
    explicit RunDirectory(std::string path) : m_path(std::move(path)) {}

    /// The runs of any released format, by ascending number. A run without a valid run.json is omitted.
    std::vector<TrainingRun> listRuns() const;
    /// Also true after the run was removed.
    bool isNumberUsed(int number) const;
    std::string getModelPath(int number) const { return getRunPath(number) + "/model.hlm"; }

    /// Stores the run under the first unused number from `run.number`, and returns that number.
    int addRun(const TrainingRun& run, std::string_view modelBytes) const;
    /// Leaves the empty subdirectory, which keeps the number in use.
    void removeRun(int number) const;
    /// The number after the highest one in use.
    int getNextNumber() const;

    /// Moves the runs of `source` here. A run is deleted there only after it is synced here.
    void importRuns(const RunDirectory& source) const;

private:
    std::string getRunPath(int number) const { return m_path + '/' + std::to_string(number); }
    std::vector<int> listNumbers() const;

    std::string m_path;
};

} // namespace houghlens
