#pragma once

#include "app/option_binding.h"
#include "app/setting_options.h"
#include "engine/detection/detector.h"
#include "engine/io/dataset_reader.h"
#include "engine/workflows/derived_labels.h"
#include "engine/workflows/training_plan.h"

// Options that several subcommands take, each with the function that reads them.
namespace houghlens {

struct DataOptions {
    DataSource source;
    QString split;
    LabelRules rules;
};

void addDataOptions(CLI::App& parser, DataOptions& options);
/// The same without the argument DATA.
void addReaderOptions(CLI::App& parser, DataOptions& options);
/// Prints at most `maxDiagnosticCount` of the reader's diagnostics.
std::shared_ptr<const Dataset> openDataset(const DataSource& source, const LabelRules& rules,
                                           Console& console, std::size_t maxDiagnosticCount = 10);
DataPart openData(const DataOptions& options, Purpose purpose, Console& console);

struct TrainingOptions {
    QString preset; ///< Initialized to the subcommand's default.
    std::optional<QString> backgroundPath;
    QString backgroundSplit;
    bool positivesOnly = false;
    std::size_t maxExamples = SIZE_MAX;
    std::optional<QString> gallerySplit;
    SettingOverrides overrides;
};

void addTrainingOptions(CLI::App& parser, TrainingOptions& options);
TrainRequest makeTrainRequest(const DataOptions& data, const TrainingOptions& options,
                              const QStringList& classNames, Console& console);

void addModelArgument(CLI::App& parser, QString& path);
std::shared_ptr<const Model> openModel(const QString& path);
Detector openDetector(const QString& modelPath, const SettingOverrides& overrides);

/// Also sets `protocolName` to the default.
void addProtocolOption(CLI::App& parser, QString& protocolName);
void addJsonFlag(CLI::App& parser, bool& printsJson);
void addOutputOption(CLI::App& parser, QString& path, const char* valueName, const QString& help);

} // namespace houghlens
