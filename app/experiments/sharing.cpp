#include "app/experiments/experiment.h"

namespace houghlens {

void runSharingExperiment(const ExperimentRequest& request, Report& report, const Context& context)
{
    requireTrainingViews(request.training);
    TrainRequest training = request.training;
    training.codebookOnly = true;
    const Sharing sharing = measureSharing(train(training, context.createPhase({}, 0, 0.6)).model,
                                           training.data, {}, context.createPhase({}, 0.6, 1));
    double ownShare = 0;
    for (std::size_t view = 0; view < sharing.views.size(); ++view) {
        ownShare += sharing.matrix[view][view] / static_cast<double>(sharing.views.size());
    }
    report.addText(
        Cli::tr("%1 of %2 examples are detected without their own votes. On average %3 of a "
                "support comes from the object's own view; %4 would be an even share.")
            .arg(sharing.detectedCount)
            .arg(sharing.objectCount)
            .arg(formatFixed(ownShare), formatFixed(1.0 / static_cast<double>(sharing.views.size()))));
    const auto chart = makeSharingChart(sharing);
    report.addChart("sharing", chart);
    report.addTable("summary", chart->getTable());
}

} // namespace houghlens
