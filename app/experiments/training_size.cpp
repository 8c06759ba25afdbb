#include "app/experiments/per_view_detector.h"
#include "engine/core/statistics.h"

namespace houghlens {
namespace {

/// Keeps an evenly spaced subsample of `count` examples of each view. The others become difficult, so
/// that they are not background either.
TrainRequest subsampleViews(const TrainRequest& training, const std::map<std::string, std::size_t>& totals,
                            std::size_t count)
{
    std::map<std::string, std::size_t> seen;
    return transformExamples(training, [&](Object& object) {
        const std::size_t rank = seen[object.view]++;
        const std::size_t total = totals.at(object.view);
        object.difficult = object.view.empty() || !isInEvenSubsample(rank, count, total);
    });
}

} // namespace

void runTrainingSizeExperiment(const ExperimentRequest& request, Report& report, const Context& context)
{
    requireTrainingViews(request.training);
    std::map<std::string, std::size_t> totals;
    transformExamples(request.training, [&](const Object& object) { ++totals[object.view]; });

    const QStringList names = {Cli::tr("joint"), Cli::tr("separate"), Cli::tr("one-vs-background")};
    Table table{Cli::tr("Score by the %1 protocol").arg(getProtocolName(request.protocol)),
                {QStringList{Cli::tr("examples per view, at most"), Cli::tr("examples")} + names}};
    std::vector<QList<QPointF>> series(names.size());
    constexpr std::array<std::size_t, 4> counts = {50, 25, 10, 5};
    for (const std::size_t count : counts) {
        const Context part = context.createSubtask(table.rows.size() - 1, counts.size());
        TrainRequest training = subsampleViews(request.training, totals, count);
        training.codebookOnly = true;
        const auto model = train(training, part.createPhase({}, 0, 0.05)).model;
        std::vector<DatasetDetections> runs = {
            detectImages(makeSupportViewDetector(model, {{votingSettingName, "joint"}}), request.test,
                         part.createPhase({}, 0.05, 0.15)),
            detectImages(makeSupportViewDetector(model, {{votingSettingName, "separate"}}), request.test,
                         part.createPhase({}, 0.15, 0.3))};
        runs.push_back(
            PerViewDetector(training, PerViewDetector::OneVsBackground, part.createPhase({}, 0.3, 0.5))
                .detect(request.test, part.createPhase({}, 0.5, 1)));

        QStringList& row = table.rows.emplace_back(
            QStringList{QString::number(count), QString::number(model->examples.size())});
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const double score = evaluateRun(request, runs[i]).computeMeanMetric();
            row.append(formatFixed(score));
            series[i].append({static_cast<double>(count), score});
        }
    }
    const auto chart = std::make_shared<LineChart>(table.title, Cli::tr("examples per view"),
                                                   getProtocolName(request.protocol));
    for (qsizetype i = 0; i < names.size(); ++i) {
        chart->addSeries(names[i], series[i]);
    }
    report.addTable("summary", table);
    report.addChart("training-size", chart);
}

} // namespace houghlens
