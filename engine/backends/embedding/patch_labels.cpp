#include "engine/backends/embedding/patch_labels.h"

#include <set>

namespace houghlens::embedding {
namespace {

/// Calls `visit(index, x, y)` for the patches whose centres lie in the box. A box under one patch wide or
/// high gets the nearest one.
template <class Visitor>
void forEachPatchInBox(const Box& inView, cv::Size gridSize, Visitor visit)
{
    const Box box = Box::fromCentre(inView.getCentre(), std::max(1.0, inView.getWidth()),
                                    std::max(1.0, inView.getHeight()));
    const auto findFirstIndex = [](double edge, int count) {
        return cvCeil(std::clamp(edge - 0.5, 0.0, static_cast<double>(count)));
    };
    for (int y = findFirstIndex(box.y0, gridSize.height); y < findFirstIndex(box.y1, gridSize.height); ++y) {
        for (int x = findFirstIndex(box.x0, gridSize.width); x < findFirstIndex(box.x1, gridSize.width);
             ++x) {
            visit(static_cast<std::size_t>(y) * gridSize.width + x, x, y);
        }
    }
}

Box mapBetweenRects(const Box& box, cv::Rect2d from, cv::Rect2d to)
{
    const cv::Point2d scale(to.width / from.width, to.height / from.height);
    return {to.x + (box.x0 - from.x) * scale.x, to.y + (box.y0 - from.y) * scale.y,
            to.x + (box.x1 - from.x) * scale.x, to.y + (box.y1 - from.y) * scale.y};
}

} // namespace

Box ImagePiece::mapToComposite(const Box& box) const
{
    return mapBetweenRects(box, region, target);
}

Box ImagePiece::mapToSource(const Box& box) const
{
    return mapBetweenRects(box, target, region);
}

Box ImagePiece::getBounds() const
{
    return mapBetweenRects({0, 0, 1, 1}, {0, 0, 1, 1}, target);
}

Box PatchTarget::predictBox(int x, int y) const
{
    const double width = std::exp(logWidth);
    const double height = std::exp(logHeight);
    const Point corner{x + 0.5 - u * width, y + 0.5 - v * height};
    return {corner.x, corner.y, corner.x + width, corner.y + height};
}

ImagePiece LabelledImage::findPiece(Point point) const
{
    if (pieces.empty()) {
        return {entry, fingerprint, {{}, size}, {{}, size}};
    }
    // The patches on the right and bottom borders may have their centres outside the image.
    const Point inside{std::clamp(point.x, 0.0, size.width - 0.5),
                       std::clamp(point.y, 0.0, size.height - 0.5)};
    return *std::find_if(pieces.rbegin(), pieces.rend() - 1,
                         [&](const ImagePiece& piece) { return piece.getBounds().contains(inside); });
}

std::vector<LabelledImage> mergeTrainingClasses(std::span<const TrainingClass> classes)
{
    std::vector<LabelledImage> images;
    std::map<const ImageEntry*, std::size_t> imageIndices;
    std::vector<std::set<std::size_t>> backgroundClasses;
    for (std::size_t classIndex = 0; classIndex < classes.size(); ++classIndex) {
        for (const TrainingImage& source : classes[classIndex].images) {
            const std::size_t index = imageIndices.try_emplace(source.entry, images.size()).first->second;
            images.resize(imageIndices.size());
            backgroundClasses.resize(images.size());
            LabelledImage& image = images[index];
            image.entry = source.entry;
            for (const Object& object : source.positives) {
                image.objects.push_back({.classIndex = classIndex, .object = object});
            }
            std::ranges::copy_if(
                source.classBoxes, std::back_inserter(image.ignoredBoxes),
                [&](const Box& box) { return std::ranges::count(source.positives, box, &Object::box) == 0; });
            std::ranges::copy(source.hardNegatives, std::back_inserter(image.hardNegatives));
            if (source.givesBackground) {
                backgroundClasses[index].insert(classIndex);
            }
        }
    }
    for (std::size_t i = 0; i < images.size(); ++i) {
        images[i].givesBackground = backgroundClasses[i].size() == classes.size();
    }
    return images;
}

std::vector<PatchLabel> labelPatches(const LabelledImage& image, cv::Size gridSize,
                                     const std::function<Box(const Box&)>& mapToGrid)
{
    using Kind = PatchLabel::Kind;

    std::vector<PatchLabel> labels(gridSize.area(),
                                   {.kind = image.givesBackground ? Kind::Background : Kind::Ignored});
    for (const auto& [boxes, kind] :
         {std::pair(&image.hardNegatives, Kind::HardNegative), {&image.ignoredBoxes, Kind::Ignored}}) {
        for (const Box& box : *boxes) {
            forEachPatchInBox(mapToGrid(box), gridSize,
                              [&, kind = kind](std::size_t index, int, int) { labels[index].kind = kind; });
        }
    }
    std::vector<double> costs(labels.size(), std::numeric_limits<double>::max());
    for (std::uint32_t object = 0; object < image.objects.size(); ++object) {
        const Box box = mapToGrid(image.objects[object].object.box.intersectWith(image.getBounds()));
        forEachPatchInBox(box, gridSize, [&](std::size_t index, int x, int y) {
            const double u = std::clamp((x + 0.5 - box.x0) / box.getWidth(), 0.0, 1.0);
            const double v = std::clamp((y + 0.5 - box.y0) / box.getHeight(), 0.0, 1.0);
            const double cost = std::sqrt(box.getArea()) * (0.25 + std::hypot(u - 0.5, v - 0.5));
            if (cost < costs[index]) {
                costs[index] = cost;
                labels[index] = {.kind = Kind::Foreground,
                                 .object = object,
                                 .target = {static_cast<float>(u), static_cast<float>(v),
                                            static_cast<float>(std::log(std::max(box.getWidth(), 0.05))),
                                            static_cast<float>(std::log(std::max(box.getHeight(), 0.05)))}};
            }
        });
    }
    return labels;
}

} // namespace houghlens::embedding
