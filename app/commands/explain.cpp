#include "app/common_options.h"
#include "engine/io/image_cache.h"
#include "engine/workflows/labelling.h"
#include "ui/report/explanation_report.h"

namespace houghlens {
namespace {

struct ExplainArguments {
    QString modelPath;
    ExplainRequest request;
    QString outputDirectory;
    std::optional<QString> dataPath;
    SettingOverrides overrides;
};

Point parsePoint(const QString& text)
{
    bool hasX = false;
    bool hasY = false;
    const Point point{text.section(u',', 0, 0).toDouble(&hasX), text.section(u',', 1).toDouble(&hasY)};
    if (!hasX || !hasY || !std::isfinite(point.x) || !std::isfinite(point.y)) {
        throw CLI::ValidationError(
            Cli::tr("needs a pair of numbers X,Y, not \"%1\".").arg(text).toStdString());
    }
    return point;
}

Box parseRegion(const QString& text)
{
    if (text.count(u',') == 3) {
        return Box::fromCorners(parsePoint(text.section(u',', 0, 1)), parsePoint(text.section(u',', 2)));
    }
    const qsizetype index = QStringList{"left", "right", "top", "bottom"}.indexOf(text.toLower());
    if (index < 0) {
        throw CLI::ValidationError(
            Cli::tr("must be left, right, top, bottom or X0,Y0,X1,Y1, not \"%1\".").arg(text).toStdString());
    }
    return boxHalves.at(index);
}

void runExplain(const ExplainArguments& arguments, Console& console)
{
    Detector detector = openDetector(arguments.modelPath, arguments.overrides);
    if (arguments.dataPath) {
        if (const auto relinked =
                relinkExamples(detector.getModel(), *openDataset({*arguments.dataPath}, {}, console, 0))) {
            detector = Detector(relinked, detector.getSettings());
        }
    }
    const ImageExplanation result = explainImage(detector, arguments.request, console.getContext());
    writeExplanation(result, arguments.request.imagePath, arguments.outputDirectory);
    if (const Explanation& explanation = result.explanation;
        loadExampleCrop(explanation.model->examples[explanation.nearest.front().example]).isNull()) {
        console.printWarning(Cli::tr("The training images were not found, so nearest.png lacks their "
                                     "pictures. Give the training data with --data."));
    }
    console.print(formatExplanation(result.explanation));
    console.print(Cli::tr("Wrote the figures and explanation.json to %1.").arg(arguments.outputDirectory));
}

} // namespace

Command addExplainCommand(CLI::App& program)
{
    CLI::App& parser = addSubcommand(
        program, "explain",
        Cli::tr("Write the votes, support, backprojection and nearest examples of one detection"),
        "houghlens explain vehicle.hlm demo/images/synthetic-test-001.jpg -o why");
    const auto arguments = std::make_shared<ExplainArguments>();
    ExplainRequest& request = arguments->request;
    addModelArgument(parser, arguments->modelPath);
    addTextOption(parser, "IMAGE", request.imagePath, "", Cli::tr("The image"))->required();
    addOutputOption(parser, arguments->outputDirectory, "DIR", Cli::tr("The output directory"));
    addTextOption(parser, "--data", arguments->dataPath, "DATA",
                  Cli::tr("The training data, if it has moved relative to the model"));
    CLI::Option* rank =
        addIntegerOption(parser, "--detection", request.rank, 0, 1'000'000,
                         Cli::tr("The rank of the detection among all classes, from 0 for the best"));
    parser.add_option("--at")
        ->description(Cli::tr("Explain the best detection that covers this pixel, or else the votes for it")
                          .toStdString())
        ->type_name("X,Y")
        ->excludes(rank)
        ->each([&request](const std::string& text) { request.point = parsePoint(toQString(text)); });
    parser.add_option("--region")
        ->description(Cli::tr("Restrict the backprojection and the nearest examples to a part of the box: "
                              "left, right, top, "
                              "bottom, or X0,Y0,X1,Y1 in fractions of its sides")
                          .toStdString())
        ->type_name("PART")
        ->each([&request](const std::string& text) { request.region = parseRegion(toQString(text)); });
    addSettingOptions(parser, arguments->overrides, SettingSpec::Scope::Detection);
    return {.parser = &parser,
            .run = [arguments](Console& console) { runExplain(*arguments, console); },
            .needsFonts = true,
            .needsBackbone = true};
}

} // namespace houghlens
