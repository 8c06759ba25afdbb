#include "app/experiments/experiment.h"

#include "app/common_options.h"

namespace houghlens {
namespace {

struct ExperimentArguments {
    QString name;
    DataOptions data;
    QString outputDirectory;
    std::optional<QString> testPath;
    QString testSplit;
    std::size_t maxTestImageCount = SIZE_MAX;
    QString attribute;
    QString protocolName;
    QString className;
    TrainingOptions training = {.preset = "paper"};
};

DataPart openTestData(const ExperimentArguments& arguments, const DataPart& training, Console& console)
{
    const auto dataset = arguments.testPath
                             ? openDataset({*arguments.testPath}, arguments.data.rules, console)
                             : training.dataset;
    const DataPart test = selectPart(dataset, arguments.testSplit, Purpose::Testing, console.getContext());
    if (test.dataset == training.dataset && test.images == training.images) {
        throw UsageError(Cli::tr(
            "The test images would be the training images. Give others with --test or --test-split."));
    }
    return test.subsampleEvenly(arguments.maxTestImageCount);
}

void runExperimentCommand(const ExperimentArguments& arguments, Console& console)
{
    const std::vector<Experiment> experiments = getExperiments();
    const Experiment& experiment = *std::ranges::find(experiments, arguments.name, &Experiment::name);
    const QStringList classNames =
        arguments.className.isEmpty() ? QStringList() : QStringList(arguments.className);
    ExperimentRequest request{.training =
                                  makeTrainRequest(arguments.data, arguments.training, classNames, console),
                              .protocol = parseProtocol(arguments.protocolName),
                              .attribute = arguments.attribute};
    if (experiment.usesTestData) {
        request.test = openTestData(arguments, request.training.data, console);
    }
    Report::checkDirectory(arguments.outputDirectory);

    const Report report = runExperiment(experiment, request, console.getContext());
    report.write(arguments.outputDirectory);
    console.print(report.toPlainText());
    console.print(u'\n' +
                  Cli::tr("Wrote report.html, tables and figures to %1.").arg(arguments.outputDirectory));
}

} // namespace

Command addExperimentCommand(CLI::App& program)
{
    CLI::App& parser =
        addSubcommand(program, "experiment", Cli::tr("Run one of the paper's experiments on one class"),
                      "houghlens experiment views demo -o views");
    QStringList names;
    QStringList descriptions;
    for (const Experiment& experiment : getExperiments()) {
        names.append(experiment.name);
        descriptions.append(experiment.name + ": " + experiment.title);
    }
    const auto arguments = std::make_shared<ExperimentArguments>();
    addChoiceOption(parser, "NAME", arguments->name, names, descriptions.join(u'\n'))->required();
    addDataOptions(parser, arguments->data);
    addOutputOption(parser, arguments->outputDirectory, "DIR",
                    Cli::tr("The directory for the report, tables and figures"));
    addTextOption(parser, "--test", arguments->testPath, "DATA",
                  Cli::tr("The data to test on; DATA unless given"));
    addTextOption(parser, "--test-split", arguments->testSplit, "NAME",
                  Cli::tr("Its split; val, or else test, unless given"));
    addIntegerOption(parser, "--test-images", arguments->maxTestImageCount, 1, INT32_MAX,
                     Cli::tr("Test on an evenly spaced subsample of at most this many images"));
    addTextOption(parser, "--estimate", arguments->attribute, "NAME",
                  Cli::tr("The attribute for the pose experiment; the first length or angle unless given"));
    addProtocolOption(parser, arguments->protocolName);
    addTextOption(parser, "--class", arguments->className, "NAME",
                  Cli::tr("The class; it may be left out when there is only one"));
    addTrainingOptions(parser, arguments->training);
    return {.parser = &parser,
            .run = [arguments](Console& console) { runExperimentCommand(*arguments, console); },
            .needsFonts = true,
            .needsBackbone = true};
}

} // namespace houghlens
