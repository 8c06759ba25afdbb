#include "app/experiments/per_view_detector.h"
#include "engine/core/stopwatch.h"

namespace houghlens {
namespace {

constexpr std::size_t timedImageCount = 20;

/// Neighbouring views are merged into `count` groups; with 0 no example has a view.
TrainRequest mergeViews(const TrainRequest& training, const std::vector<std::string>& views,
                        std::size_t count)
{
    TrainRequest grouped = transformExamples(training, [&](Object& object) {
        const std::size_t index = std::ranges::find(views, object.view) - views.begin();
        object.view =
            count > 0 && index < views.size() ? std::to_string(index * count / views.size()) : std::string();
    });
    grouped.codebookOnly = true;
    return grouped;
}

} // namespace

void runCostExperiment(const ExperimentRequest& request, Report& report, const Context& context)
{
    const std::vector<std::string> views = requireTrainingViews(request.training);
    const DataPart timedImages = request.test.subsampleEvenly(timedImageCount);
    const auto measureMillisecondsPerImage = [&](const std::function<void()>& detect) {
        const Stopwatch stopwatch;
        detect();
        return 1000 * stopwatch.getElapsedSeconds() / static_cast<double>(timedImages.size());
    };
    std::vector<std::size_t> counts = {0};
    for (std::size_t count = 1; count < views.size(); count *= 2) {
        counts.push_back(count);
    }
    counts.push_back(views.size());

    const QStringList names = {Cli::tr("shared codebook"), Cli::tr("one-vs-the-rest"), Cli::tr("joint"),
                               Cli::tr("separate"), Cli::tr("one-vs-the-rest")};
    Table table{Cli::tr("Growing in seconds, and detection in milliseconds per image"), {{Cli::tr("views")}}};
    for (qsizetype i = 0; i < names.size(); ++i) {
        table.rows.front().append((i < 2 ? Cli::tr("growing %1") : Cli::tr("detecting %1")).arg(names[i]));
    }
    std::vector<QList<QPointF>> series(names.size());
    for (const std::size_t count : counts) {
        const Context part = context.createSubtask(table.rows.size() - 1, counts.size());
        const TrainRequest training = mergeViews(request.training, views, count);
        const TrainResult shared = train(training, part.createPhase({}, 0, 0.2));
        const auto timeVoting = [&](const std::string& voting) {
            const Detector detector = makeSupportViewDetector(shared.model, {{votingSettingName, voting}});
            return measureMillisecondsPerImage(
                [&] { detectImages(detector, timedImages, part.createPhase({}, 0.2, 0.2)); });
        };
        std::array<std::optional<double>, 5> values = {shared.stageSeconds.at(codebookStage), std::nullopt,
                                                       timeVoting("joint")};
        if (count > 0) {
            values[3] = timeVoting("separate");
            const PerViewDetector baseline(training, PerViewDetector::OneVsRest,
                                           part.createPhase({}, 0.2, 0.8));
            values[1] = baseline.getCodebookSeconds();
            values[4] = measureMillisecondsPerImage(
                [&] { baseline.detect(timedImages, part.createPhase({}, 0.8, 1)); });
        }
        QStringList& row = table.rows.emplace_back(QString::number(count));
        for (std::size_t i = 0; i < values.size(); ++i) {
            const std::optional<double> value = values.at(i);
            row.append(value ? formatFixed(*value, i < 2 ? 2 : 0) : QString());
            if (value) {
                series[i].append({static_cast<double>(count), *value});
            }
        }
    }
    const auto growing =
        std::make_shared<LineChart>(Cli::tr("Growing the codebooks"), Cli::tr("views"), Cli::tr("seconds"));
    const auto detecting = std::make_shared<LineChart>(Cli::tr("Detection"), Cli::tr("views"),
                                                       Cli::tr("milliseconds per image"));
    for (qsizetype i = 0; i < names.size(); ++i) {
        (i < 2 ? growing : detecting)->addSeries(names[i], series[i]);
    }
    report.addTable("summary", table);
    report.addChart("growing", growing);
    report.addChart("detection", detecting);
}

} // namespace houghlens
