#include "app/common_options.h"
#include "ui/report/evaluation_report.h"

namespace houghlens {
namespace {

struct EvaluateArguments {
    DataOptions data;
    QStringList detectionPaths;
    QStringList classNames;
    QString protocolName;
    std::optional<double> threshold;
    std::optional<QString> reportDirectory;
    bool includesTrainingImages = false;
    bool printsJson = false;
};

void runEvaluate(const EvaluateArguments& arguments, Console& console)
{
    const DataPart data = openData(arguments.data, Purpose::Testing, console);
    const Evaluation evaluation = evaluateFiles(
        data, arguments.detectionPaths, arguments.classNames, parseProtocol(arguments.protocolName),
        console.getContext(),
        arguments.includesTrainingImages ? TrainingImagePolicy::Include : TrainingImagePolicy::Exclude);
    const Report report = makeEvaluationReport(evaluation, data, arguments.threshold);
    if (arguments.reportDirectory) {
        report.write(*arguments.reportDirectory);
    }
    if (arguments.printsJson) {
        console.print(serializeEvaluation(evaluation, data, arguments.threshold));
    } else {
        console.print(report.toPlainText());
    }
}

} // namespace

Command addEvaluateCommand(CLI::App& program)
{
    CLI::App& parser = addSubcommand(
        program, "evaluate",
        Cli::tr("Score detections against the ground truth; the default split is that of detect"),
        "houghlens evaluate demo detections.json");
    const auto arguments = std::make_shared<EvaluateArguments>();
    addDataOptions(parser, arguments->data);
    addListOption(parser, "DETECTIONS", arguments->detectionPaths, "",
                  Cli::tr("A COCO results file, or the parts of one run"))
        ->required()
        ->expected(1, -1)
        ->allow_extra_args();
    addListOption(parser, "--class", arguments->classNames, "NAME",
                  Cli::tr("Score this class; repeat it for several. Without it, all classes of DATA are "
                          "scored, unless the detections have only one"));
    addProtocolOption(parser, arguments->protocolName);
    addRealOption(parser, "--threshold", arguments->threshold, "T",
                  Cli::tr("The score threshold for error types, class confusion and count error. Without it, "
                          "each class takes the score where its recall equals its precision"));
    addTextOption(parser, "--report", arguments->reportDirectory, "DIR",
                  Cli::tr("Also write report.html, tables and figures to this directory"));
    parser.add_flag("--include-training-images", arguments->includesTrainingImages,
                    Cli::tr("Also score the images that the model was trained on").toStdString());
    addJsonFlag(parser, arguments->printsJson);
    return {.parser = &parser,
            .run = [arguments](Console& console) { runEvaluate(*arguments, console); },
            .needsFonts = true};
}

} // namespace houghlens
