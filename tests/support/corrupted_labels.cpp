#include "tests/support/corrupted_labels.h"

#include "engine/core/random.h"
#include "engine/io/dataset_reader.h"
#include "engine/workflows/audit.h"
#include "engine/workflows/presets.h"
#include "tests/support/testing.h"

namespace houghlens {
namespace {

DataPart selectTrainingSplit(Dataset dataset)
{
    return selectPart(std::make_shared<const Dataset>(std::move(dataset)), {}, Purpose::Training);
}

/// `corrupt` returns whether it changed the object.
double measureAuditRecall(const QString& datasetName, TrainRequest request, Random random,
                          const std::function<bool(Object&, const ImageEntry&, Random&)>& corrupt)
{
    Dataset dataset = readDataset({findRealData(datasetName)});
    std::vector<std::pair<std::size_t, std::size_t>> cars;
    for (const std::size_t image : dataset.splits.at("train")) {
        const std::vector<Object>& objects = dataset.images[image].objects;
        for (std::size_t i = 0; i < objects.size(); ++i) {
            if (objects[i].className == "car" && !objects[i].difficult) {
                cars.emplace_back(image, i);
            }
        }
    }
    std::vector<std::pair<std::size_t, Box>> corrupted;
    for (const auto& [image, index] : random.sampleInPlace(std::span(cars), cars.size() - 1)) {
        ImageEntry& entry = dataset.images[image];
        if (corrupted.size() < cars.size() / 20 && corrupt(entry.objects[index], entry, random)) {
            corrupted.emplace_back(image, entry.objects[index].box);
        }
    }
    request.data = selectTrainingSplit(std::move(dataset));
    request.classNames = QStringList{"car"};
    const std::vector<LabelIssue> issues = auditLabels(train(request).model, request.data).labels;
    const auto rankedCount =
        std::ranges::count_if(std::span(issues).first(issues.size() / 10), [&](const LabelIssue& issue) {
            return std::ranges::count(corrupted, std::pair(issue.image, issue.box)) > 0;
        });
    return static_cast<double>(rankedCount) / static_cast<double>(corrupted.size());
}

} // namespace

double measureWrongViewRecall(const QString& preset, std::uint64_t seed)
{
    const TrainRequest request{.background = selectTrainingSplit(readDataset({findRealData("voc2007")})),
                               .settings = presetSettings(preset)};
    return measureAuditRecall(
        "cars-8-views", request, {seed}, [](Object& car, const ImageEntry&, Random& random) {
            car.view = quantizeAzimuth(
                getViewAzimuth(car.view).value() + 45 * static_cast<double>(1 + random.drawIndex(7)), 8);
            car.attributes.clear();
            return true;
        });
}

double measureMovedBoxRecall(const QString& preset, std::uint64_t seed)
{
    return measureAuditRecall(
        "voc2007", {.settings = presetSettings(preset)}, {seed},
        [](Object& car, const ImageEntry& entry, Random& random) {
            for (int attempt = 0; attempt < 200; ++attempt) {
                const double x = random.drawUniform(0, entry.labelledWidth - car.box.getWidth());
                const double y = random.drawUniform(0, entry.labelledHeight - car.box.getHeight());
                const Box location{x, y, x + car.box.getWidth(), y + car.box.getHeight()};
                if (std::ranges::none_of(entry.getClassObjects("car"), [&](const Object& other) {
                        return other.box.intersects(location);
                    })) {
                    car.box = location;
                    return true;
                }
            }
            return false;
        });
}

} // namespace houghlens
