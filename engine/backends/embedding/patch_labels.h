#pragma once

#include "engine/backends/embedding/image_view.h"
#include "engine/voting/training_set.h"

namespace houghlens::embedding {

/// Where a patch lies in its object's box, and the box's size in patches.
struct PatchTarget {
    float u = 0; ///< From 0 at the left edge to 1 at the right.
    float v = 0;
    float logWidth = 0;
    float logHeight = 0;

    /// The box that a patch with this target at (x, y) belongs to, in patches.
    Box predictBox(int x, int y) const;
};

struct PatchLabel {
    enum class Kind : std::uint8_t { Ignored, Background, HardNegative, Foreground };

    Kind kind = Kind::Ignored;
    std::uint32_t object =
        0; ///< An index into LabelledImage::objects. This and `target` are for foreground only.
    PatchTarget target;

    bool isForeground() const { return kind == Kind::Foreground; }
    bool isBackground() const { return kind == Kind::Background || kind == Kind::HardNegative; }
};

struct LabelledObject {
    std::size_t classIndex = 0;
    Object object;
    ExampleId example = 0;
    /// The index of its view in its class, as it is and flipped horizontally; -1 without a view.
    std::array<int, 2> viewIndices = {-1, -1};

    int getViewIndex(bool isFlipped) const { return viewIndices.at(isFlipped ? 1 : 0); }
};

/// A region of an image that is copied into a composite.
struct ImagePiece {
    const ImageEntry* entry = nullptr;
    std::uint64_t fingerprint = 0;
    cv::Rect region;
    cv::Rect target; ///< In the composite. The region is resized to it.

    Box mapToComposite(const Box& box) const;
    Box mapToSource(const Box& box) const;
    Box getBounds() const;
};

/// What one image contributes to the training of all classes.
struct LabelledImage {
    const ImageEntry* entry = nullptr;
    std::vector<LabelledObject> objects;
    std::vector<Box> ignoredBoxes; ///< Of any class; neither examples nor background.
    std::vector<Box> hardNegatives;
    bool givesBackground = true;
    cv::Size size; ///< This and `fingerprint` are set once it has been decoded.
    std::uint64_t fingerprint = 0;
    std::size_t fold = 0;     ///< The one that holds it out in cross-validation.
    bool keepsPixels = false; ///< For the refiner and for cross-validation.
    /// Only a composite has these, in drawing order, and it has no `entry`.
    std::vector<ImagePiece> pieces;
    double scaleFactor = 1; ///< Relative to the model's scale. Only a composite has another.

    Box getBounds() const
    {
        return {0, 0, static_cast<double>(size.width), static_cast<double>(size.height)};
    }

    bool isTightCropOf(const LabelledObject& labelled) const
    {
        return labelled.object.box.getArea() > 0.8 * getBounds().getArea();
    }

    /// The image that a point shows: itself as one piece, unless it is a composite.
    ImagePiece findPiece(Point point) const;
};

/// Merges the per-class plans by image, in a deterministic order.
std::vector<LabelledImage> mergeTrainingClasses(std::span<const TrainingClass> classes);

/// A label for each patch of a grid. A patch in several boxes goes to the smallest and most central
/// one.
std::vector<PatchLabel> labelPatches(const LabelledImage& image, cv::Size gridSize,
                                     const std::function<Box(const Box&)>& mapToGrid);

} // namespace houghlens::embedding
