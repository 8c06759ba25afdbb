#include "app/common_options.h"
#include "ui/report/summary_text.h"

namespace houghlens {
namespace {

struct ConvertArguments {
    DataOptions data;
    QString format;
    QString outputPath;
    bool includesPartialImages = false;
};

void runConvert(const ConvertArguments& arguments, Console& console)
{
    const ExportSummary summary = exportLabels(
        openData(arguments.data, Purpose::Everything, console), arguments.format, arguments.outputPath,
        console.getContext(), arguments.includesPartialImages ? PartialImages::Include : PartialImages::Skip);
    console.print(formatExportSummary(summary, arguments.outputPath));
    if (!summary.losses.isEmpty()) {
        console.printWarning(Cli::tr("Not written, because %1 cannot hold them:").arg(arguments.format) +
                             "\n  " + summary.losses.join("\n  "));
    }
}

} // namespace

Command addConvertCommand(CLI::App& program)
{
    CLI::App& parser = addSubcommand(
        program, "convert", Cli::tr("Write the labels in another format, and list what it cannot hold"),
        "houghlens convert demo --to coco -o demo.json");
    const auto arguments = std::make_shared<ConvertArguments>();
    addDataOptions(parser, arguments->data);
    addChoiceOption(parser, "--to", arguments->format, getExportFormats(), Cli::tr("The format to write"))
        ->required();
    addOutputOption(parser, arguments->outputPath, "OUT",
                    Cli::tr("A new file for coco, and for cvat or csv if it ends in .xml or .csv; else a new "
                            "directory, which gets copies of the images"));
    parser.add_flag(
        "--partial", arguments->includesPartialImages,
        Cli::tr(
            "Also write partly labelled images, whose unlabelled objects a trainer would take as background")
            .toStdString());
    return {.parser = &parser, .run = [arguments](Console& console) { runConvert(*arguments, console); }};
}

} // namespace houghlens
