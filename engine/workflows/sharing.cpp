#include "engine/workflows/sharing.h"

#include "engine/workflows/detect.h"
#include "engine/workflows/ground_truth_support.h"

#include <numeric>

namespace houghlens {

Sharing measureSharing(const std::shared_ptr<const Model>& model, const DataPart& data,
                       std::optional<std::size_t> classIndex, const Context& context)
{
    requireViews(classIndex ? std::span(model->classes).subspan(*classIndex, 1) : model->classes);
    const auto hasViews = [](const ModelClass& candidate) { return !candidate.views.empty(); };
    Sharing result{.classIndex = classIndex.value_or(std::ranges::find_if(model->classes, hasViews) -
                                                     model->classes.begin())};
    const ModelClass& modelClass = model->classes[result.classIndex];
    requireClass(*data.dataset, QString::fromStdString(modelClass.name));
    const std::vector<GroundTruthObject> objects = findObjectsWithView(data, *model, result.classIndex);
    const std::vector<std::uint8_t> originViews = model->computeOriginViews();
    result.objectCount = objects.size();

    // Fixed-point sums do not depend on the order in which threads finish.
    constexpr double fixedPointScale = 1e12;
    std::vector<std::vector<std::int64_t>> sums(modelClass.views.size(),
                                                std::vector<std::int64_t>(originViews.size()));
    std::mutex mutex;
    visitGroundTruthSupports(makeJointDetector(model), *data.dataset, objects, decodeImage,
                             context.createPhase(Message::tr("measuring vote sharing, image")),
                             [&](std::size_t index, const DecodedImage&, const Support& support) {
                                 const double density = support.computeDensity();
                                 std::vector<std::int64_t>& row =
                                     sums[modelClass.findViewIndex(objects[index].object.view)];
                                 const std::scoped_lock lock(mutex);
                                 ++result.detectedCount;
                                 for (const Vote& vote : support.votes) {
                                     row[vote.origin.code] +=
                                         std::llround(fixedPointScale * vote.contribution / density);
                                 }
                             });

    std::vector<std::size_t> detectedViews;
    for (std::size_t view = 0; view < sums.size(); ++view) {
        if (std::ranges::max(sums[view]) > 0) {
            detectedViews.push_back(view);
        }
    }
    if (detectedViews.empty()) {
        throw FileError(data.getTitle(),
                        Message::tr("No object with one of the model's views (%1) was detected. Label the "
                                    "views, or use the data set that the model was trained on.")
                            .arg(joinWithCommas(modelClass.views)));
    }
    for (const std::size_t view : detectedViews) {
        result.views.push_back(modelClass.views[view]);
        std::vector<double>& originShares =
            result.originShares.emplace_back(sums[view].begin(), sums[view].end());
        std::vector<double>& viewShares = result.matrix.emplace_back(detectedViews.size());
        for (std::size_t code = 0; code < originShares.size(); ++code) {
            if (const auto column = std::ranges::find(detectedViews, originViews[code]);
                column != detectedViews.end()) {
                viewShares[column - detectedViews.begin()] += originShares[code];
            }
        }
        const double total = std::max(1.0, std::accumulate(viewShares.begin(), viewShares.end(), 0.0));
        for (std::vector<double>* shares : {&originShares, &viewShares}) {
            std::ranges::transform(*shares, shares->begin(), [&](double share) { return share / total; });
        }
    }
    return result;
}

} // namespace houghlens
