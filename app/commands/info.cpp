#include "app/common_options.h"
#include "ui/report/dataset_report.h"
#include "ui/report/summary_text.h"

namespace houghlens {
namespace {

struct InfoArguments {
    DataOptions data;
    bool printsJson = false;
};

void runInfo(const InfoArguments& arguments, Console& console)
{
    const DataOptions& options = arguments.data;
    const auto dataset = openDataset(options.source, options.rules, console, 0);
    const DatasetStatistics statistics = computeDatasetStatistics(
        selectPart(dataset, options.split, Purpose::Everything), console.getContext());
    if (arguments.printsJson) {
        console.print(serializeDatasetStatistics(statistics, *dataset));
        return;
    }
    QStringList runDescriptions;
    std::ranges::transform(RunStore(*dataset).listRuns(), std::back_inserter(runDescriptions), formatRun);
    console.print(formatDatasetStatistics(statistics, *dataset, runDescriptions));
}

} // namespace

Command addInfoCommand(CLI::App& program)
{
    CLI::App& parser =
        addSubcommand(program, "info", Cli::tr("Show what a data set holds, and every problem found in it"),
                      "houghlens info demo");
    const auto arguments = std::make_shared<InfoArguments>();
    addDataOptions(parser, arguments->data);
    addJsonFlag(parser, arguments->printsJson);
    return {.parser = &parser, .run = [arguments](Console& console) { runInfo(*arguments, console); }};
}

} // namespace houghlens
