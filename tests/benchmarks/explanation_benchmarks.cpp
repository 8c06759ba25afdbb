// Whether explanations are true and short: on blood smears with a tenth of the classes made wrong.
#include "engine/analysis/nearest_examples.h"
#include "engine/core/random.h"
#include "engine/core/statistics.h"
#include "engine/io/dataset_reader.h"
#include "engine/workflows/audit.h"
#include "engine/workflows/evaluate.h"
#include "engine/workflows/presets.h"
#include "engine/workflows/update.h"
#include "tests/support/testing.h"

#include <benchmark/benchmark.h>

namespace houghlens {
namespace {

constexpr std::size_t plantedImageCount = 70;
/// Weaker detections are below every class's threshold.
constexpr double minExaminedScore = 0.2;
constexpr double minConfidentScore = 0.7;

using PlantedLabels = std::set<std::pair<std::string, ObjectId>>;

DataPart readWholeDataset(const QString& name)
{
    return selectPart(std::make_shared<const Dataset>(readDataset({findRealData(name)})), {},
                      Purpose::Everything);
}

/// Calls `edit` for a seeded tenth of the labels.
DataPart editTenth(DataPart data, const std::function<void(const ImageEntry&, Object&, Random&)>& edit)
{
    const auto dataset = std::make_shared<Dataset>(*data.dataset);
    for (const std::size_t image : data.images) {
        for (Object& object : dataset->images[image].objects) {
            if (Random random{image, static_cast<std::uint64_t>(object.id)}; random.drawBernoulli(0.1)) {
                edit(dataset->images[image], object, random);
            }
        }
    }
    data.dataset = dataset;
    return data;
}

/// The score of the best detection of the same class and box; 0 if there is none.
double findScore(const DetectionResult& result, const Detection& detection)
{
    const auto match = std::ranges::find_if(result.detections, [&](const Detection& other) {
        return other.classIndex == detection.classIndex && computeIou(other.box, detection.box) > 0.5;
    });
    return match == result.detections.end() ? 0 : match->score;
}

double computeCorrelation(const std::vector<double>& left, const std::vector<double>& right)
{
    const cv::Mat1d a(cv::Mat1d(left) - cv::mean(left)[0]);
    const cv::Mat1d b(cv::Mat1d(right) - cv::mean(right)[0]);
    return a.dot(b) / (cv::norm(a) * cv::norm(b));
}

struct ExplanationStatistics {
    double wrongClassCount = 0;
    double plantedFirstCount = 0;
    double halvedCount = 0;
    std::vector<double> topFiveShares;
    std::vector<double> changesByMuting;
    std::vector<double> changesByRetraining;
};

/// `models` are the one with the planted examples, the same with them muted, and one trained without them.
ExplanationStatistics examineDetections(const std::array<std::shared_ptr<const Model>, 3>& models,
                                        const DataPart& data)
{
    ExplanationStatistics statistics;
    std::mutex mutex;
    visitImages(data, {}, [&](std::size_t i, const DecodedImage& image) {
        const DetectionResult planted = Detector(models[0]).detect(image.pixels);
        const DetectionResult muted = Detector(models[1]).detect(image.pixels);
        const DetectionResult retrained = Detector(models[2]).detect(image.pixels);
        const std::scoped_lock lock(mutex);
        for (const Detection& detection : planted.detections) {
            if (detection.score < minExaminedScore) {
                break;
            }
            const std::vector<NearExample> nearest = nearestExamples(detection.support);
            statistics.changesByMuting.push_back(findScore(muted, detection) - detection.score);
            statistics.changesByRetraining.push_back(findScore(retrained, detection) - detection.score);
            if (detection.score >= minConfidentScore) {
                double& share = statistics.topFiveShares.emplace_back();
                for (std::size_t rank = 0; rank < std::min<std::size_t>(5, nearest.size()); ++rank) {
                    share += nearest[rank].share;
                }
            }
            const std::optional<std::size_t> object = findMaxIouIndex(data[i].objects, detection.box);
            if (object &&
                data[i].objects[*object].className != models[0]->classes[detection.classIndex].name) {
                ++statistics.wrongClassCount;
                statistics.plantedFirstCount +=
                    models[1]->mutedExamples.contains(nearest.front().example) ? 1 : 0;
                statistics.halvedCount += findScore(muted, detection) <= detection.score / 2 ? 1 : 0;
            }
        }
    });
    return statistics;
}

void explainPlantedLabels(benchmark::State& state)
{
    const DataPart clean = readWholeDataset("bccd/train.json").subsampleEvenly(plantedImageCount);
    const DataPart validation = readWholeDataset("bccd/val.json");
    PlantedLabels labels;
    const DataPart planted = editTenth(clean, [&](const ImageEntry& image, Object& object, Random& random) {
        std::vector<std::string> others = clean.dataset->classes;
        std::erase(others, object.className);
        object.className = others[random.drawIndex(others.size())];
        labels.emplace(image.name, object.id);
    });
    const DataPart withoutPlanted =
        editTenth(clean, [](const ImageEntry&, Object& object, Random&) { object.difficult = true; });
    while (state.KeepRunning()) {
        const auto model = train({.data = planted, .settings = presetSettings("default")}).model;
        UpdateRequest muting;
        for (ExampleId id = 0; id < model->examples.size(); ++id) {
            if (labels.contains({model->examples[id].imageName, model->examples[id].object.id})) {
                muting.examplesToMute.push_back(id);
            }
        }
        const std::array models = {
            model, updateModel(*model, muting).model,
            train({.data = withoutPlanted, .settings = presetSettings("default")}).model};
        const ExplanationStatistics statistics = examineDetections(models, validation);
        const std::vector<LabelIssue> issues = auditLabels(model, planted).labels;
        const auto isPlanted = [&](const LabelIssue& issue) {
            return labels.contains({planted.dataset->images[issue.image].name, issue.objectId});
        };
        state.counters = {
            {"planted", static_cast<double>(labels.size())},
            {"planted_in_first_audit_rows",
             static_cast<double>(std::ranges::count_if(std::span(issues).first(labels.size()), isPlanted))},
            {"wrong_class_detections", statistics.wrongClassCount},
            {"first_example_planted", statistics.plantedFirstCount},
            {"halved_by_muting", statistics.halvedCount},
            {"median_top_five_share", computeQuantile(statistics.topFiveShares, 0.5)},
            {"muting_retraining_correlation",
             computeCorrelation(statistics.changesByMuting, statistics.changesByRetraining)}};
        for (std::size_t i = 0; i < models.size(); ++i) {
            state.counters[std::array{"ap_planted", "ap_muted", "ap_retrained"}.at(i)] =
                evaluateDetections(validation, detectImages(Detector(models.at(i)), validation).images,
                                   model->getClassNames(), Protocol::Voc2012)
                    .computeMeanMetric();
        }
    }
}

BENCHMARK(explainPlantedLabels)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace houghlens
