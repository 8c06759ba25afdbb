#include "app/experiments/experiment.h"

namespace houghlens {

void runViewsExperiment(const ExperimentRequest& request, Report& report, const Context& context)
{
    requireTrainingViews(request.training);
    if (std::ranges::all_of(evaluateWithoutDetections(request).outcomes, [](const Outcome& outcome) {
            return !outcome.groundTruth || outcome.groundTruth->view.empty();
        })) {
        throw FileError(request.test.getTitle(), getNoViewsHint());
    }
    const auto model = train(request.training, context.createPhase({}, 0, 0.5)).model;
    const Detector detector(model);
    std::vector<std::pair<QString, QString>> names; // the file name suffix and the label
    std::deque<Estimator> estimators;
    const auto addMethod = [&](const QString& suffix, const QString& label, ViewMethod method,
                               int neighbourCount) {
        names.emplace_back(suffix, label);
        estimators.emplace_back(
            detector, EstimationOptions{.viewMethod = method, .viewNeighbourCount = neighbourCount});
    };
    for (const int count : {1, 35}) {
        addMethod(QString("k%1").arg(count), Cli::tr("eq. 13, k = %1").arg(count), ViewMethod::Neighbours,
                  count);
    }
    addMethod("support", Cli::tr("share of the support"), ViewMethod::Support, 1);
    if (const std::optional<SecondStage> stage = detector.getVoter().getSecondStage()) {
        const SettingSpec& spec = requireSettingSpec(model->settings, "view-method");
        addMethod(toQString(spec.formatValue(static_cast<int>(ViewMethod::SecondStage))),
                  translateMessage(stage->label), ViewMethod::SecondStage, 1);
    }

    const std::vector<DatasetDetections> runs =
        detectAndEstimate(model, estimators, request.test, context.createPhase({}, 0.5, 1));

    Table table{Cli::tr("Mean diagonal of the view confusion"),
                {{Cli::tr("method"), Cli::tr("all true positives"), Cli::tr("up to 43 % recall")}}};
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Evaluation evaluation = evaluateRun(request, runs[i]);
        const PrecisionRecall& score = evaluation.classes.front().score;
        const ViewConfusion confusion = computeViewConfusion(evaluation.outcomes, noThreshold);
        if (confusion.views.empty()) {
            throw FileError(request.test.getTitle(), getNoViewsHint());
        }
        if (i == 0) {
            report.addText(Cli::tr("%1 of %2 objects are detected. The gallery has %3 detections.")
                               .arg(score.truePositiveCount)
                               .arg(score.objectCount)
                               .arg(model->gallery.size()));
        }
        table.rows.push_back({names[i].second, formatFixed(confusion.computeMeanDiagonal()),
                              formatFixed(computeViewConfusion(evaluation.outcomes,
                                                               score.findPointAtRecall(paperViewRecall).score)
                                              .computeMeanDiagonal())});
        report.addChart("confusion-" + names[i].first, makeConfusionChart(confusion, names[i].second));
    }
    report.addTable("summary", table);
}

} // namespace houghlens
