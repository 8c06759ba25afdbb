#include "engine/workflows/train.h"

#include "app/common_options.h"
#include "engine/storage/model_file.h"
#include "ui/report/summary_text.h"

namespace houghlens {
namespace {

struct TrainArguments {
    DataOptions data;
    QString outputPath;
    QStringList classNames;
    bool embedsCrops = false;
    TrainingOptions training = {.preset = "default"};
};

void runTrain(const TrainArguments& arguments, Console& console)
{
    TrainRequest request =
        makeTrainRequest(arguments.data, arguments.training, arguments.classNames, console);
    request.embedsCrops = arguments.embedsCrops;
    checkModelOutput(arguments.outputPath.toStdString());

    const TrainResult result = train(request, console.getContext());
    console.getContext().throwIfStopped();
    saveModel(*result.model, arguments.outputPath.toStdString());
    console.print(formatTrainingSummary(result));
    if (!result.crossValidation.empty()) {
        console.print(formatCrossValidation(result));
    }
    console.print(Cli::tr("Wrote %1.").arg(arguments.outputPath));
}

} // namespace

Command addTrainCommand(CLI::App& program)
{
    CLI::App& parser =
        addSubcommand(program, "train", Cli::tr("Train a detector; the default split is train"),
                      "houghlens train demo -o vehicle.hlm");
    const auto arguments = std::make_shared<TrainArguments>();
    addDataOptions(parser, arguments->data);
    addOutputOption(parser, arguments->outputPath, "MODEL", Cli::tr("The model file to write"));
    addListOption(parser, "--class", arguments->classNames, "NAME",
                  Cli::tr("Train this class; repeat it for several. All classes unless given"));
    parser.add_flag("--embed-crops", arguments->embedsCrops,
                    Cli::tr("Store a small picture of every example in the model, so that it can be "
                            "explained without its data")
                        .toStdString());
    addTrainingOptions(parser, arguments->training);
    return {.parser = &parser,
            .run = [arguments](Console& console) { runTrain(*arguments, console); },
            .needsBackbone = true};
}

} // namespace houghlens
