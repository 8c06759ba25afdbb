#include "app/common_options.h"

#include "engine/storage/model_file.h"
#include "engine/workflows/evaluate.h"
#include "engine/workflows/presets.h"
#include "ui/report/error_text.h"

namespace houghlens {

void addDataOptions(CLI::App& parser, DataOptions& options)
{
    addTextOption(
        parser, "DATA", options.source.path, "",
        Cli::tr("A project, a data set's directory or label file, a directory of images, or one image"))
        ->required();
    addReaderOptions(parser, options);
}

void addReaderOptions(CLI::App& parser, DataOptions& options)
{
    addTextOption(parser, "--split", options.split, "NAME", Cli::tr("Use only this split of DATA"));
    addTextOption(parser, "--images", options.source.images, "DIR",
                  Cli::tr("The image directory, if it is not beside the labels"));
    addChoiceOption(parser, "--format", options.source.format, getFormatNames(),
                    Cli::tr("The format of the labels, where several are present"));

    const std::string group = Cli::tr("Derived labels").toStdString();
    addTextOption(parser, "--views", options.rules.views, "ANGLE:COUNT",
                  Cli::tr("Replace the views by bins of an angle, such as azimuth:16"))
        ->group(group);
    addListOption(parser, "--measure", options.rules.measures, "NAME=A,B",
                  Cli::tr("Add the distance between two keypoints as an attribute, such as ankles=3,7"))
        ->group(group);
    addListOption(parser, "--attribute", options.rules.attributes, "NAME=KIND",
                  Cli::tr("Declare an attribute as plain, a length, or an angle in degrees. With angle:SUM a "
                          "horizontal flip turns it into SUM minus the angle; 180 unless given"))
        ->group(group);
}

std::shared_ptr<const Dataset> openDataset(const DataSource& source, const LabelRules& rules,
                                           Console& console, std::size_t maxDiagnosticCount)
{
    auto dataset =
        std::make_shared<const Dataset>(deriveLabels(readDataset(source, console.getContext()), rules));
    if (dataset->format == "project" && toQString(dataset->path) != source.path) {
        console.printWarning(
            Cli::tr("Using the project %1, which holds the edited labels. --format reads the source "
                    "files instead.")
                .arg(toQString(dataset->path)));
    }
    for (const std::string& project : dataset->source.innerProjects) {
        console.printWarning(Cli::tr("Using the edited labels of the project %1.").arg(toQString(project)));
    }
    if (!dataset->source.conflicts.empty()) {
        console.printWarning(
            formatError(UnresolvedConflictsError(dataset->path, dataset->source.conflicts.size()),
                        FrontEnd::CommandLine));
    }
    const std::size_t diagnosticCount = dataset->diagnostics.size();
    for (std::size_t i = 0; i < std::min(maxDiagnosticCount, diagnosticCount); ++i) {
        console.printWarning(formatDiagnostic(dataset->diagnostics[i]));
    }
    if (maxDiagnosticCount > 0 && diagnosticCount > maxDiagnosticCount) {
        console.printWarning(Cli::tr("%n more problem(s); houghlens info lists them all.", nullptr,
                                     static_cast<int>(diagnosticCount - maxDiagnosticCount)));
    }
    return dataset;
}

DataPart openData(const DataOptions& options, Purpose purpose, Console& console)
{
    return selectPart(openDataset(options.source, options.rules, console), options.split, purpose,
                      console.getContext());
}

void addTrainingOptions(CLI::App& parser, TrainingOptions& options)
{
    QStringList presetHelp(Cli::tr("A set of settings; %1 unless given").arg(options.preset));
    for (const Preset& preset : getPresets()) {
        presetHelp.append(toQString(preset.name) + ": " + translateMessage(preset.description));
    }
    addChoiceOption(parser, "--preset", options.preset, getPresetNames(), presetHelp.join(u'\n'));
    CLI::Option* background =
        addTextOption(parser, "--background", options.backgroundPath, "DATA",
                      Cli::tr("More images to sample background from. Boxes of the class are avoided, and "
                              "unlabelled images count as empty"));
    addTextOption(parser, "--background-split", options.backgroundSplit, "NAME",
                  Cli::tr("The split of the background data"))
        ->needs(background);
    parser.add_flag(
        "--positives-only", options.positivesOnly,
        Cli::tr("Take no background from DATA, because it labels only some of its objects").toStdString());
    addIntegerOption(parser, "--examples", options.maxExamples, 1, INT32_MAX,
                     Cli::tr("Train on an evenly spaced subsample of at most this many examples per class"));
    addTextOption(
        parser, "--gallery-split", options.gallerySplit, "NAME",
        Cli::tr("Collect the gallery of views from this split of DATA, instead of from the training images"));
    addSettingOptions(parser, options.overrides, SettingSpec::Scope::Training);
}

TrainRequest makeTrainRequest(const DataOptions& data, const TrainingOptions& options,
                              const QStringList& classNames, Console& console)
{
    TrainRequest request{.classNames = classNames,
                         .positivesOnly = options.positivesOnly,
                         .settings = applyOverrides(presetSettings(options.preset), options.overrides),
                         .maxExamples = options.maxExamples};
    request.data = openData(data, Purpose::Training, console);
    if (options.backgroundPath) {
        request.background = openData({.source = {*options.backgroundPath}, .split = options.backgroundSplit},
                                      Purpose::Training, console);
    }
    if (options.gallerySplit) {
        request.gallery = selectPart(request.data.dataset, *options.gallerySplit, Purpose::Testing);
    }
    return request;
}

void addModelArgument(CLI::App& parser, QString& path)
{
    addTextOption(parser, "MODEL", path, "", Cli::tr("A model file that train wrote"))->required();
}

std::shared_ptr<const Model> openModel(const QString& path)
{
    return std::make_shared<const Model>(loadModel(path.toStdString()));
}

Detector openDetector(const QString& modelPath, const SettingOverrides& overrides)
{
    const std::shared_ptr<const Model> model = openModel(modelPath);
    return {model, applyOverrides(model->settings, overrides, SettingSpec::Scope::Detection)};
}

void addProtocolOption(CLI::App& parser, QString& protocolName)
{
    protocolName = getProtocolName(Protocol::Voc2007);
    addChoiceOption(parser, "--rule", protocolName, getProtocolNames(),
                    Cli::tr("The evaluation protocol; %1 unless given").arg(protocolName));
}

void addJsonFlag(CLI::App& parser, bool& printsJson)
{
    parser.add_flag("--json", printsJson, Cli::tr("Print the result as JSON").toStdString());
}

void addOutputOption(CLI::App& parser, QString& path, const char* valueName, const QString& help)
{
    addTextOption(parser, "-o,--output", path, valueName, help)->required();
}

} // namespace houghlens
