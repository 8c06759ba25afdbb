#include "engine/storage/run_directory.h"

#include "engine/storage/files.h"
#include "engine/storage/object_json.h"
#include "engine/storage/v1/project_reader.h"

#include <charconv>
#include <filesystem>

namespace houghlens {
namespace {

constexpr const char* runFileName = "/run.json";

std::optional<TrainingRun> readRunFile(const std::string& path)
try {
    const std::string text = readBytes(path);
    const nlohmann::json json = parseStoredJson(text);
    if (!json.contains("format")) {
        return v1::parseRun(text);
    }
    return TrainingRun{.record = parseRunRecord(json),
                       .options = json.value("options", ""),
                       .command = json.value("command", ""),
                       .trainingDataChecksums =
                           json.value("checksums", std::map<std::string, std::uint32_t>())};
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
} catch (const FileError&) {
    return std::nullopt;
}

} // namespace

std::vector<int> RunDirectory::listNumbers() const
{
    std::vector<int> numbers;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(m_path, error)) {
        const std::string name = entry.path().filename();
        int number = 0;
        std::from_chars(name.data(), name.data() + name.size(), number);
        if (number > 0 && number < 1'000'000'000 && name == std::to_string(number)) {
            numbers.push_back(number);
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

std::vector<TrainingRun> RunDirectory::listRuns() const
{
    std::vector<TrainingRun> runs;
    for (const int number : listNumbers()) {
        if (std::optional<TrainingRun> run = readRunFile(getRunPath(number) + runFileName)) {
            run->number = number;
            runs.push_back(std::move(*run));
        }
    }
    return runs;
}

bool RunDirectory::isNumberUsed(int number) const
{
    std::error_code error;
    return std::filesystem::exists(getRunPath(number), error);
}

int RunDirectory::getNextNumber() const
{
    const std::vector<int> numbers = listNumbers();
    return numbers.empty() ? 1 : numbers.back() + 1;
}

int RunDirectory::addRun(const TrainingRun& run, std::string_view modelBytes) const
{
    createDirectories(m_path);
    int number = run.number;
    std::error_code error;
    // Creating the subdirectory reserves the number, also against other processes.
    while (!std::filesystem::create_directory(getRunPath(number), error)) {
        if (!isNumberUsed(number)) {
            throw FileAccessError(getRunPath(number), FileAccessError::Operation::CreateDirectory, error);
        }
        ++number;
    }
    nlohmann::json json = toJson(run.record);
    json.update({{"format", 2},
                 {"options", run.options},
                 {"command", run.command},
                 {"checksums", run.trainingDataChecksums}});
    try {
        writeBytesAtomically(getModelPath(number), modelBytes);
        writeBytesAtomically(getRunPath(number) + runFileName, serializeJson(json));
        syncToDisk(m_path);
    } catch (const FileError&) {
        std::filesystem::remove_all(getRunPath(number), error);
        throw;
    }
    return number;
}

void RunDirectory::removeRun(int number) const
{
    for (const std::string& path : {getRunPath(number) + runFileName, getModelPath(number)}) {
        std::error_code error;
        std::filesystem::remove(path, error);
        if (error) {
            throw FileAccessError(path, FileAccessError::Operation::Delete, error);
        }
    }
}

void RunDirectory::importRuns(const RunDirectory& source) const
{
    const std::vector<TrainingRun> existingRuns = listRuns(); // includes those of an interrupted import
    for (const TrainingRun& run : source.listRuns()) {
        const std::string modelPath = source.getModelPath(run.number);
        if (peekBytes(modelPath, 1).empty()) {
            continue;
        }
        if (std::ranges::count(existingRuns, run.record, &TrainingRun::record) == 0) {
            addRun(run, readBytes(modelPath));
        }
        source.removeRun(run.number);
    }
}

} // namespace houghlens
