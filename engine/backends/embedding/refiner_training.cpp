#include "engine/backends/embedding/refiner_training.h"

namespace houghlens::embedding {
namespace {

bool areMostlyTightCrops(std::span<const TrainingView> views)
{
    int excessCount = 0;
    for (const TrainingView& view : views) {
        if (view.isFinestLevel && view.image->pieces.empty()) {
            for (const LabelledObject& labelled : view.image->objects) {
                excessCount += view.image->isTightCropOf(labelled) ? 1 : -1;
            }
        }
    }
    return excessCount > 0;
}

} // namespace

std::optional<Refiner> trainRefiner(std::span<const TrainingView> views,
                                    const RefinerTrainingOptions& options, const Context& context)
{
    if (areMostlyTightCrops(views)) {
        return std::nullopt;
    }
    // The sides, in patches, of the boxes that a level refines. The finest level also takes the smaller ones.
    constexpr double minSide = 4;
    constexpr double maxSide = 18;
    std::vector<EmbeddedImage> images;
    std::vector<RefinerExample> examples;

    for (const TrainingView& view : views) {
        if (view.pixels.getImage().empty()) {
            continue;
        }

        const std::size_t previousCount = examples.size();
        for (const LabelledObject& labelled : view.image->objects) {
            const Box box = view.view.mapToView(labelled.object.box.intersectWith(view.image->getBounds()));
            const double side = std::sqrt(box.getArea());
            if (side < maxSide && (side > minSide || view.isFinestLevel)) {
                examples.push_back({images.size(), multiplyCoordinates(box, view.view.patchSize),
                                    static_cast<int>(labelled.classIndex)});
            }
        }
        if (examples.size() > previousCount) {
            images.push_back(Refiner::makeInput(view.pixels, view.getFeatures()));
        }
    }
    return examples.empty() ? std::nullopt
                            : std::optional(Refiner::train(images, examples, options, context));
}

} // namespace houghlens::embedding
