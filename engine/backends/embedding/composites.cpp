#include "engine/backends/embedding/composites.h"

#include "engine/core/random.h"

#include <opencv2/imgproc.hpp>

namespace houghlens::embedding {
namespace {

constexpr double compositeSideInPatches = 26;
constexpr std::size_t maxCompositesPerFold = 32;
/// The most context that is pasted with an object on each side, relative to the side of a square of its area.
constexpr double maxContextMargin = 0.4;

struct PastedObject {
    const LabelledImage* image = nullptr;
    const LabelledObject* labelled = nullptr;
};

std::vector<PastedObject> findObjectsWithoutContext(std::span<const LabelledImage> images)
{
    std::map<std::size_t, std::pair<std::vector<PastedObject>, std::size_t>> objectsAndTotalByClass;
    for (const LabelledImage& image : images) {
        for (const LabelledObject& labelled : image.objects) {
            auto& [objects, totalCount] = objectsAndTotalByClass[labelled.classIndex];
            ++totalCount;
            if (!image.givesBackground || image.isTightCropOf(labelled)) {
                objects.push_back({&image, &labelled});
            }
        }
    }
    std::vector<PastedObject> result;
    for (const auto& [classIndex, objectsAndTotal] : objectsAndTotalByClass) {
        if (2 * objectsAndTotal.first.size() > objectsAndTotal.second) {
            std::ranges::copy(objectsAndTotal.first, std::back_inserter(result));
        }
    }
    return result;
}

/// Labels of `source` within the piece become ignored regions, except for `example`.
void addPiece(LabelledImage& composite, const LabelledImage& source, cv::Rect region, cv::Rect target,
              const LabelledObject* example = nullptr)
{
    const ImagePiece& piece =
        composite.pieces.emplace_back(ImagePiece{source.entry, source.fingerprint, region, target});
    std::vector<Box> ignoredBoxes = source.ignoredBoxes;
    for (const LabelledObject& labelled : source.objects) {
        if (&labelled != example) {
            ignoredBoxes.push_back(labelled.object.box);
        }
    }
    for (const Box& box : ignoredBoxes) {
        if (const Box visible = piece.mapToComposite(box).intersectWith(piece.getBounds());
            !visible.isEmpty()) {
            composite.ignoredBoxes.push_back(visible);
        }
    }
    if (example != nullptr) {
        Box& box = composite.objects.emplace_back(*example).object.box;
        box = piece.mapToComposite(box).intersectWith(piece.getBounds());
    }
}

/// Covers the composite with rows of crops. Their seams keep those of pasted objects from being informative.
void addBackground(LabelledImage& composite, std::span<const LabelledImage* const> sources, Random& random)
{
    const int side = composite.size.width;
    const auto drawLength = [&] { return cvCeil(side * random.drawUniform(0.3, 0.7)); };
    for (int y = 0, rowHeight = 0; y < side; y += rowHeight) {
        rowHeight = std::min(side - y, drawLength());
        for (int x = 0; x < side;) {
            const LabelledImage& source = *sources[random.drawIndex(sources.size())];
            const cv::Size size(std::min({side - x, source.size.width, drawLength()}),
                                std::min(rowHeight, source.size.height));
            const auto left = static_cast<int>(random.drawIndex(source.size.width - size.width + 1));
            const auto top = static_cast<int>(random.drawIndex(source.size.height - size.height + 1));
            addPiece(composite, source, {{left, top}, size}, {{x, y}, size});
            rowHeight = size.height; // the next row covers what earlier, taller crops have left
            x += size.width;
        }
    }
}

/// An object beside another gets little context on its left and right, which would cover that one.
cv::Rect drawContextRegion(const PastedObject& object, bool isCrowded, Random& random)
{
    const Box& box = object.labelled->object.box;
    const auto drawMargin = [&](bool isHorizontal) {
        return random.drawUniform(0, isHorizontal && isCrowded ? 0.05 : maxContextMargin) *
               std::sqrt(box.getArea());
    };
    const Box region = roundOutward(Box{box.x0 - drawMargin(true), box.y0 - drawMargin(false),
                                        box.x1 + drawMargin(true), box.y1 + drawMargin(false)}
                                        .intersectWith(object.image->getBounds()));
    return cv::Rect2d(region.x0, region.y0, region.getWidth(), region.getHeight());
}

/// Touches or overlaps the left or right side of `neighbour`.
cv::Point drawAdjacentPosition(const Box& neighbour, cv::Size size, Random& random)
{
    const double overlap = random.drawUniform(0, 0.4) * neighbour.getWidth();
    const double x = random.drawBernoulli(0.5) ? neighbour.x1 - overlap : neighbour.x0 + overlap - size.width;
    return cv::Point2d(x, neighbour.getCentre().y - size.height * random.drawUniform(0.35, 0.65));
}

/// Consumes objects from the back of `objects` until one finds no position. Many form groups, so that the
/// metric learns to separate neighbours.
void pasteObjects(LabelledImage& composite, std::vector<PastedObject>& objects, Random& random)
{
    constexpr int attemptCount = 30;
    constexpr double maxCoveredShare = 0.4;
    const cv::Rect bounds({}, composite.size);
    for (int attempt = 0; attempt < attemptCount && !objects.empty(); ++attempt) {
        const bool isCrowded = !composite.objects.empty() && random.drawBernoulli(0.5);
        const cv::Rect region = drawContextRegion(objects.back(), isCrowded, random);
        const double scale = std::exp2(random.drawUniform(-0.5, 0.2));
        cv::Rect target(0, 0, cvCeil(region.width * scale), cvCeil(region.height * scale));
        if (isCrowded) {
            target += drawAdjacentPosition(composite.objects.back().object.box, target.size(), random);
        } else {
            target.x = cvRound(random.drawUniform(0, bounds.width - target.width));
            target.y = cvRound(random.drawUniform(0, bounds.height - target.height));
        }
        const Box area = ImagePiece{.target = target}.getBounds();
        const auto staysVisible = [&](const LabelledObject& other) {
            const bool isNeighbour = isCrowded && &other == &composite.objects.back();
            return other.object.box.intersectWith(area).getArea() <=
                   (isNeighbour ? maxCoveredShare : 0) * other.object.box.getArea();
        };
        if ((target & bounds) == target && std::ranges::all_of(composite.objects, staysVisible)) {
            addPiece(composite, *objects.back().image, region, target, objects.back().labelled);
            objects.pop_back();
            attempt = 0;
        }
    }
}

} // namespace

std::vector<LabelledImage> planComposites(std::span<const LabelledImage> images, double patchSide,
                                          std::uint64_t seed)
{
    const int side = cvCeil(compositeSideInPatches * patchSide);
    std::map<std::size_t, std::vector<PastedObject>> objectsByFold;
    for (const PastedObject& object : findObjectsWithoutContext(images)) {
        const Box& box = object.labelled->object.box;
        if (std::max(box.getWidth(), box.getHeight()) < 0.8 * side) {
            objectsByFold[object.image->fold].push_back(object);
        }
    }
    std::vector<LabelledImage> composites;
    for (auto& [fold, objects] : objectsByFold) {
        std::vector<const LabelledImage*> sources;
        for (const LabelledImage& image : images) {
            const bool isLargeEnough = std::min(image.size.width, image.size.height) >= patchSide;
            if (image.fold == fold && image.givesBackground && image.objects.empty() && isLargeEnough) {
                sources.push_back(&image);
            }
        }
        Random random{seed, fold, 4};
        random.sampleInPlace(std::span(objects), objects.size() - 1);
        for (std::size_t i = 0; i < maxCompositesPerFold && !objects.empty() && !sources.empty(); ++i) {
            LabelledImage composite{
                .size = {side, side}, .fold = fold, .scaleFactor = std::exp2(random.drawUniform(-0.4, 0.5))};
            addBackground(composite, sources, random);
            pasteObjects(composite, objects, random);
            composites.push_back(std::move(composite));
        }
    }
    return composites;
}

std::optional<Pyramid> loadPixels(const LabelledImage& image, const ImageLoader& loadImage,
                                  const Context& context)
try {
    const auto loadUnchanged = [&](const ImageEntry& entry, std::uint64_t fingerprint) {
        DecodedImage decoded = loadImage(entry);
        if (decoded.fingerprint != fingerprint) {
            throw FileError(entry.path, Message::tr("The file changed during training. Train again."));
        }
        return std::move(decoded.pixels);
    };
    if (image.pieces.empty()) {
        return loadUnchanged(*image.entry, image.fingerprint);
    }
    cv::Mat4b pixels(image.size);
    for (const ImagePiece& piece : image.pieces) {
        cv::resize(loadUnchanged(*piece.entry, piece.fingerprint).getImage()(piece.region),
                   pixels(piece.target), piece.target.size(), 0, 0, cv::INTER_AREA);
    }
    return Pyramid(pixels);
} catch (const FileError& error) {
    reportSkippedImages({{0, error}}, context);
    return std::nullopt;
}

} // namespace houghlens::embedding
