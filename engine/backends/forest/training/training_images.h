#pragma once

#include "engine/backends/forest/features/ycc_pyramid.h"
#include "engine/backends/forest/trees/object_size.h"
#include "engine/voting/training_set.h"

namespace houghlens {

/// The readable training images of one class, for the stages that follow patch sampling.
class TrainingImages {
public:
    struct Item {
        const TrainingImage* plan = nullptr;
        Box bounds;
        /// The examples in this image. They are muted whenever the detector runs on it.
        std::vector<ExampleId> examples;
        /// Excluded from the verifier's training, so that it can calibrate the scores.
        bool isHeldOut = false;
    };

    /// Limits a sample of the images.
    struct Budget {
        double referenceImageCount = 1e9; ///< The search cost, in images of 500 x 375 pixels.
        double megabytes = 1e9;           ///< The size of their pyramids.
    };

    using Visitor = std::function<void(std::size_t index, const Item& item, const YccPyramid& image)>;

    /// Holds out a tenth of the images with examples, and a tenth of those without.
    TrainingImages(std::vector<Item> items, const ObjectSize& size, std::uint64_t seed,
                   ImageLoader loadImage);

    /// A random sample, within the budget, of the items that satisfy `predicate`. `stream` selects the random
    /// stream.
    std::vector<const Item*> sample(const std::function<bool(const Item&)>& predicate, Budget budget,
                                    std::uint64_t stream) const;

    /// forEachImage() over `items`. An image that has become unreadable is reported and skipped.
    void visit(std::span<const Item* const> items, const Context& context, const Visitor& visitor) const;

private:
    double getFirstScale(const Item& item) const;

    std::vector<Item> m_items;
    ObjectSize m_size;
    std::uint64_t m_seed;
    ImageLoader m_loadImage;
};

} // namespace houghlens
