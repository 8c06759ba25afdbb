#include "app/experiments/experiment.h"

namespace houghlens {
namespace {

/// The named attribute, or else the first that is a length or an angle.
std::string chooseAttribute(const ExperimentRequest& request)
{
    const std::string requestedName = request.attribute.toLower().toStdString();
    std::string chosen;
    transformExamples(request.training, [&](const Object& object) {
        for (const auto& attribute : object.attributes) {
            const bool isCandidate =
                requestedName.empty()
                    ? getAttributeKind(attribute.first, request.training.data.dataset->attributeKinds).type !=
                          AttributeKind::Plain
                    : attribute.first == requestedName;
            chosen = chosen.empty() && isCandidate ? attribute.first : chosen;
        }
    });
    if (chosen.empty()) {
        throw FileError(
            request.training.data.getTitle(),
            Cli::tr("There is no such attribute, length or angle to estimate. Measure one between "
                    "keypoints (--measure), or label a numeric column and name it with --estimate."));
    }
    if (std::ranges::none_of(evaluateWithoutDetections(request).outcomes, [&](const Outcome& outcome) {
            return outcome.groundTruth && outcome.groundTruth->attributes.contains(chosen);
        })) {
        throw FileError(
            request.test.getTitle(),
            Cli::tr("No test object has the attribute \"%1\". Label it there too.").arg(toQString(chosen)));
    }
    return chosen;
}

/// The mean and the median of the training examples. Lengths are for a box 1 pixel high.
std::array<double, 2> computeBaselines(const Model& model, const std::string& name)
{
    const AttributeKind& kind = model.classes.front().attributes.at(name);
    std::vector<double> values;
    for (const Example& example : model.examples) {
        if (const auto attribute = example.object.attributes.find(name);
            attribute != example.object.attributes.end()) {
            values.push_back(attribute->second /
                             (kind.type == AttributeKind::Length ? example.object.box.getHeight() : 1));
        }
    }
    const double median = kind.computeMedian(values);
    double shift = 0;
    for (const double value : values) {
        shift += (kind.type == AttributeKind::Angle ? std::remainder(value - median, kind.period)
                                                    : value - median) /
                 static_cast<double>(values.size());
    }
    return {median + shift, median};
}

} // namespace

void runPoseExperiment(const ExperimentRequest& request, Report& report, const Context& context)
{
    const std::string name = chooseAttribute(request);
    const auto model = train(request.training, context.createPhase({}, 0, 0.5)).model;
    const AttributeKinds& kinds = model->classes.front().attributes;
    const Detector detector(model);
    QStringList methods;
    std::deque<Estimator> estimators;
    for (const int count : {1, 5, 10, 25, 50}) {
        estimators.emplace_back(
            detector, EstimationOptions{.viewMethod = ViewMethod::Support, .attributeNeighbourCount = count});
        methods.append(Cli::tr("k = %1").arg(count));
    }
    std::vector<Evaluation> evaluations;
    for (const DatasetDetections& run :
         detectAndEstimate(model, estimators, request.test, context.createPhase({}, 0.5, 1))) {
        evaluations.push_back(evaluateRun(request, run));
    }
    // The baselines are scaled by the ground-truth box, which favours them.
    methods << Cli::tr("training mean") << Cli::tr("training median");
    for (const double value : computeBaselines(*model, name)) {
        evaluations.push_back(evaluations.front());
        for (Outcome& outcome : evaluations.back().outcomes) {
            outcome.attributes[name] =
                value * (kinds.at(name).type == AttributeKind::Length && outcome.groundTruth
                             ? outcome.groundTruth->box.getHeight()
                             : 1);
        }
    }

    const PrecisionRecall& score = evaluations.front().classes.front().score;
    report.addText(
        Cli::tr("%1 of %2 objects are detected.").arg(score.truePositiveCount).arg(score.objectCount));
    Table table{Cli::tr("Error of %1 on all true positives").arg(toQString(name)),
                {{Cli::tr("method"), Cli::tr("mean"), Cli::tr("median")}}};
    const auto chart = std::make_shared<LineChart>(Cli::tr("Error of %1 by recall").arg(toQString(name)),
                                                   Cli::tr("recall"), Cli::tr("mean absolute error"));
    for (qsizetype i = 0; i < methods.size(); ++i) {
        const auto computeError = [&](double threshold) {
            return computeAttributeErrors(evaluations[i].outcomes, kinds, threshold)[name];
        };
        QList<QPointF> points;
        for (int step = 1; step <= 20; ++step) {
            const CurvePoint point = score.findPointAtRecall(step / 20.0);
            points.append({point.recall, computeError(point.score).mean});
        }
        chart->addSeries(methods[i], points);
        table.rows.push_back({methods[i], formatFixed(computeError(noThreshold).mean, 2),
                              formatFixed(computeError(noThreshold).median, 2)});
    }
    report.addTable("summary", table);
    report.addChart("error-by-recall", chart);
}

} // namespace houghlens
