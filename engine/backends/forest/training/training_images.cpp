#include "engine/backends/forest/training/training_images.h"

#include "engine/core/random.h"

namespace houghlens {
namespace {

constexpr double referenceSearchedPixelCount = 500 * 375 * 1.5 * 1.5;
constexpr std::size_t imagesPerHeldOutImage = 10;
/// More would add little to a calibration with two parameters.
constexpr std::size_t maxHeldOutCount = 100;

} // namespace

TrainingImages::TrainingImages(std::vector<Item> items, const ObjectSize& size, std::uint64_t seed,
                               ImageLoader loadImage)
    : m_items(std::move(items)), m_size(size), m_seed(seed), m_loadImage(std::move(loadImage))
{
    for (const bool withExamples : {true, false}) {
        std::vector<Item*> group;
        for (Item& item : m_items) {
            // The verifier must be trained on every hard negative that the user marked.
            if (item.examples.empty() != withExamples && item.plan->hardNegatives.empty()) {
                group.push_back(&item);
            }
        }
        const std::size_t heldOutCount =
            std::min(maxHeldOutCount, (group.size() + imagesPerHeldOutImage / 2) / imagesPerHeldOutImage);
        for (Item* item : Random{seed, 3}.sampleInPlace(std::span(group), heldOutCount)) {
            item->isHeldOut = true;
        }
    }
}

double TrainingImages::getFirstScale(const Item& item) const
{
    return m_size.computeSearchScales(item.bounds, 1).front();
}

std::vector<const TrainingImages::Item*>
TrainingImages::sample(const std::function<bool(const Item&)>& predicate, Budget budget,
                       std::uint64_t stream) const
{
    std::vector<const Item*> items;
    for (const Item& item : m_items) {
        if (predicate(item)) {
            items.push_back(&item);
        }
    }
    // Sampling all items but one shuffles them.
    Random{m_seed, 4, stream}.sampleInPlace(std::span(items), std::max<std::size_t>(items.size(), 1) - 1);
    std::ranges::stable_partition(items, [](const Item* item) { return !item->plan->hardNegatives.empty(); });
    std::size_t count = 0;
    for (; count < items.size() && budget.referenceImageCount > 0 && budget.megabytes > 0; ++count) {
        const double scale = getFirstScale(*items[count]);
        const double area = items[count]->bounds.getArea();
        budget.referenceImageCount -= area * scale * scale / referenceSearchedPixelCount;
        // A pyramid takes two bytes per pixel of its finest octave.
        budget.megabytes -= 2e-6 * area * std::min(1.0, std::exp2(2 * std::ceil(std::log2(scale))));
    }
    items.resize(count);
    return items;
}

void TrainingImages::visit(std::span<const Item* const> items, const Context& context,
                           const Visitor& visitor) const
{
    std::vector<const ImageEntry*> entries(items.size());
    std::ranges::transform(items, entries.begin(), [](const Item* item) { return item->plan->entry; });
    const auto errors =
        forEachImage(entries, m_loadImage, context, [&](std::size_t index, const DecodedImage& image) {
            YccPyramid pyramid(image.pixels.getImage());
            pyramid.dropDetailAbove(getFirstScale(*items[index]));
            visitor(index, *items[index], pyramid);
        });
    reportSkippedImages(errors, context);
}

} // namespace houghlens
