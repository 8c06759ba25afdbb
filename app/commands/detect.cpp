#include "engine/workflows/detect_to_file.h"

#include "app/common_options.h"
#include "engine/evaluation/outcomes.h"
#include "ui/report/summary_text.h"

#include <QRegularExpression>

namespace houghlens {
namespace {

struct DetectArguments {
    QString modelPath;
    DataOptions data;
    QString outputPath;
    std::optional<double> threshold;
    bool usesClassThresholds = false;
    Shard shard;
    SettingOverrides overrides;
};

/// 0/N is the same as N/N, so that job arrays may count from 0 or 1.
Shard parseShard(const QString& text)
{
    const QRegularExpressionMatch match = QRegularExpression(R"(^(\d{1,9})/(\d{1,9})$)").match(text);
    const std::size_t number = match.captured(1).toUInt();
    const std::size_t count = match.captured(2).toUInt();
    if (count == 0 || number > count) {
        throw CLI::ValidationError(
            Cli::tr("must be I/N with I from 1 to N, such as 2/8, not \"%1\".").arg(text).toStdString());
    }
    return {.index = (number + count - 1) % count, .count = count};
}

void runDetect(const DetectArguments& arguments, Console& console)
{
    const Detector detector = openDetector(arguments.modelPath, arguments.overrides);
    const DetectToFileRequest request{
        .data = openData(arguments.data, Purpose::Testing, console),
        .shard = arguments.shard,
        .threshold = arguments.usesClassThresholds ? std::nullopt
                                                   : std::optional(arguments.threshold.value_or(noThreshold)),
        .path = arguments.outputPath};
    const Stopwatch stopwatch;
    const DetectToFileResult detections = detectToFile(detector, request, console.getContext());
    console.print(
        Cli::tr("Wrote %n detection(s) to %1.", nullptr, static_cast<int>(detections.detectionCount))
            .arg(arguments.outputPath) +
        u' ' +
        Cli::tr("%n image(s) took %1 s.", nullptr, static_cast<int>(detections.imageCount))
            .arg(stopwatch.getElapsedSeconds(), 0, 'f', 2));
    if (detections.skippedImageCount > 0) {
        console.print(formatSkippedImages(detections.skippedImageCount));
    }
}

} // namespace

Command addDetectCommand(CLI::App& program)
{
    CLI::App& parser = addSubcommand(
        program, "detect", Cli::tr("Detect every class of a model; the default split is val, or else test"),
        "houghlens detect vehicle.hlm demo -o detections.json");
    const auto arguments = std::make_shared<DetectArguments>();
    addModelArgument(parser, arguments->modelPath);
    addDataOptions(parser, arguments->data);
    addOutputOption(parser, arguments->outputPath, "FILE", Cli::tr("The COCO results file to write"));
    CLI::Option* threshold =
        addRealOption(parser, "--threshold", arguments->threshold, "T",
                      Cli::tr("Write only detections with at least this score. Otherwise all are written"));
    parser
        .add_flag(
            "--class-thresholds", arguments->usesClassThresholds,
            Cli::tr("Write only detections that reach the threshold that training chose for their class")
                .toStdString())
        ->excludes(threshold);
    parser.add_option("--shard")
        ->description(
            Cli::tr("Take only every Nth image, starting with the Ith; evaluate takes the parts together")
                .toStdString())
        ->type_name("I/N")
        ->each([arguments](const std::string& text) { arguments->shard = parseShard(toQString(text)); });
    addSettingOptions(parser, arguments->overrides, SettingSpec::Scope::Detection);
    return {.parser = &parser,
            .run = [arguments](Console& console) { runDetect(*arguments, console); },
            .needsBackbone = true};
}

} // namespace houghlens
