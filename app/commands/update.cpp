#include "engine/workflows/update.h"

#include "app/common_options.h"
#include "engine/storage/model_file.h"
#include "ui/report/summary_text.h"

namespace houghlens {
namespace {

struct UpdateArguments {
    QString modelPath;
    DataOptions data;
    UpdateRequest request;
    QString outputPath;
};

void addExampleListOption(CLI::App& parser, const std::string& name, std::vector<ExampleId>& examples,
                          const QString& help)
{
    const auto append = [&examples](const std::string& text) {
        for (const QString& number : toQString(text).split(u',')) {
            bool isNumber = false;
            examples.push_back(number.toUInt(&isNumber));
            if (!isNumber) {
                throw CLI::ValidationError(Cli::tr("must be example numbers, such as 3,17, not \"%1\".")
                                               .arg(toQString(text))
                                               .toStdString());
            }
        }
    };
    parser.add_option(name)->description(help.toStdString())->type_name("N[,N...]")->take_all()->each(append);
}

void runUpdate(const UpdateArguments& arguments, Console& console)
{
    UpdateRequest request = arguments.request;
    const bool addsData = !arguments.data.source.path.isEmpty();
    if (!addsData && request.examplesToMute.empty() && request.examplesToUnmute.empty()) {
        throw UsageError(Cli::tr("Give at least one of --add, --mute and --unmute."));
    }
    if (const auto both = std::ranges::find_first_of(request.examplesToMute, request.examplesToUnmute);
        both != request.examplesToMute.end()) {
        throw UsageError(Cli::tr("Example %1 is given to both --mute and --unmute.").arg(*both));
    }
    const std::shared_ptr<const Model> model = openModel(arguments.modelPath);
    if (addsData) {
        request.addedData = openData(arguments.data, Purpose::Training, console);
    }
    checkModelOutput(arguments.outputPath.toStdString());
    const UpdateResult result = updateModel(*model, request, console.getContext());
    console.getContext().throwIfStopped();
    saveModel(*result.model, arguments.outputPath.toStdString());
    console.print(formatUpdateSummary(result));
    console.print(Cli::tr("Wrote %1.").arg(arguments.outputPath));
}

} // namespace

Command addUpdateCommand(CLI::App& program)
{
    CLI::App& parser =
        addSubcommand(program, "update", Cli::tr("Add, mute or unmute examples without training again"),
                      "houghlens update vehicle.hlm --mute 3,17 -o vehicle.hlm");
    const auto arguments = std::make_shared<UpdateArguments>();
    addModelArgument(parser, arguments->modelPath);
    addOutputOption(parser, arguments->outputPath, "MODEL", Cli::tr("The model file to write"));
    CLI::Option* add =
        addTextOption(parser, "--add", arguments->data.source.path, "DATA",
                      Cli::tr("Add the labels that the model lacks; the default split is train"));
    addReaderOptions(parser, arguments->data);
    addListOption(parser, "--class", arguments->request.classNames, "NAME",
                  Cli::tr("Add only this class; repeat it for several. All classes unless given"))
        ->needs(add);
    addExampleListOption(
        parser, "--mute", arguments->request.examplesToMute,
        Cli::tr("Remove the votes of these examples. explain and audit --json give their numbers"));
    addExampleListOption(parser, "--unmute", arguments->request.examplesToUnmute,
                         Cli::tr("Restore the votes of these examples"));
    return {.parser = &parser,
            .run = [arguments](Console& console) { runUpdate(*arguments, console); },
            .needsBackbone = true};
}

} // namespace houghlens
