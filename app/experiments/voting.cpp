#include "app/experiments/per_view_detector.h"

namespace houghlens {

void runVotingExperiment(const ExperimentRequest& request, Report& report, const Context& context)
{
    requireTrainingViews(request.training);
    TrainRequest baseline = request.training;
    baseline.settings = applyOverrides(baseline.settings, {{"boxes", "mean"}, {"suppression", "centre"}});
    const auto model = train(request.training, context.createPhase({}, 0, 0.05)).model;
    const auto chart = makePrecisionRecallChart(toQString(model->classes.front().name), request.protocol);
    Table table{Cli::tr("Detection"),
                {{Cli::tr("voting"), Cli::tr("boxes"), Cli::tr("NMS"), getProtocolName(request.protocol),
                  Cli::tr("recall")}}};
    const auto addResult = [&](const QStringList& names, const DatasetDetections& run) {
        const PrecisionRecall score = evaluateRun(request, run).classes.front().score;
        table.rows.push_back(
            names + QStringList{formatFixed(score.metric), formatFixed(score.findPointAtRecall(1).recall)});
        addCurve(*chart, names.mid(0, 2).join(", "), score, request.protocol);
    };

    // The paper pairs each box estimate with an NMS method.
    const std::vector<std::pair<std::string, std::string>> variants = {
        {"mean", "centre"}, {"backprojection", "features"}, {"examples", "centre"}};
    for (const std::string voting : {"joint", "separate"}) {
        for (const auto& [boxes, suppression] : variants) {
            const Detector detector = makeSupportViewDetector(model, {{votingSettingName, voting},
                                                                      {"boxes", boxes},
                                                                      {"suppression", suppression},
                                                                      {"looks", "0"}});
            const Context part =
                context.createPhase({}, 0.05, 0.45).createSubtask(table.rows.size() - 1, 2 * variants.size());
            addResult({toQString(voting), toQString(boxes), toQString(suppression)},
                      detectImages(detector, request.test, part));
        }
    }

    addResult({Cli::tr("one-vs-the-rest"), "mean", "centre"},
              PerViewDetector(baseline, PerViewDetector::OneVsRest, context.createPhase({}, 0.45, 0.6))
                  .detect(request.test, context.createPhase({}, 0.6, 1)));
    report.addTable("summary", table);
    report.addChart("precision-recall", chart);
}

} // namespace houghlens
