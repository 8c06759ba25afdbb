#include "app/common_options.h"
#include "engine/demo/demo_data.h"

namespace houghlens {
namespace {

struct DemoArguments {
    QString outputDirectory;
    DemoSize size;
};

void runDemo(const DemoArguments& arguments, Console& console)
{
    writeDemo(arguments.outputDirectory, arguments.size, console.getContext());
    console.print(Cli::tr("Wrote %1 training and %2 test images of synthetic vehicles to %3.")
                      .arg(arguments.size.trainingImages)
                      .arg(arguments.size.testImages)
                      .arg(arguments.outputDirectory));
}

} // namespace

Command addDemoCommand(CLI::App& program)
{
    CLI::App& parser = addSubcommand(
        program, "demo", Cli::tr("Write the built-in synthetic data set, with the splits train and test"),
        "houghlens demo -o demo");
    const auto arguments = std::make_shared<DemoArguments>();
    DemoSize& size = arguments->size;
    addOutputOption(parser, arguments->outputDirectory, "DIR", Cli::tr("The output directory"));
    addIntegerOption(parser, "--train", size.trainingImages, 1, 10000,
                     Cli::tr("The number of training images; %1 unless given").arg(size.trainingImages));
    addIntegerOption(parser, "--test", size.testImages, 1, 10000,
                     Cli::tr("The number of test images; %1 unless given").arg(size.testImages));
    return {.parser = &parser, .run = [arguments](Console& console) { runDemo(*arguments, console); }};
}

} // namespace houghlens
