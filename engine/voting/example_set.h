#pragma once

#include "engine/dataset/dataset.h"

namespace houghlens {

/// An index into ExampleSet::examples. Examples are appended and never removed, so it is stable.
using ExampleId = std::uint32_t;

/// The training example that a codebook entry was sampled from, and whether it was flipped horizontally.
struct Origin {
    std::uint32_t code = 0;

    Origin() = default;
    Origin(ExampleId example, bool flipped) : code(2 * example + (flipped ? 1 : 0)) {}

    ExampleId getExample() const { return code / 2; }
    bool isFlipped() const { return code % 2 == 1; }
    auto operator<=>(const Origin&) const = default;
};

/// Two boxes of one class in one image with a higher IoU are the same label, up to rounding.
inline constexpr double minIouOfSameLabel = 0.98;

/// A labelled object that a model was trained on: theta in the paper.
struct Example {
    std::string imageName;
    Object object; ///< `object.id` identifies the label within its image.
    Box cropInImage;
    std::string crop;              ///< A small JPEG of `cropInImage`; empty unless the model embeds crops.
    std::uint64_t fingerprint = 0; ///< Of its image file.
    std::size_t classIndex = 0;    ///< Into ExampleSet::classes.
    std::string imagePath; ///< Absolute, or empty. A model file holds it relative to its own directory.

    bool operator==(const Example&) const = default;
};

struct ModelClass {
    static constexpr std::size_t maxViewCount = 64;

    ClassId id = 0; ///< In the training data set.
    std::string name;
    std::vector<std::string> views; ///< Those of its examples, in display order.
    AttributeKinds attributes;      ///< Those that any of its examples has.
    /// The median share of a support that its strongest view gives. Densities of separate voting are divided
    /// by it, so that one calibration serves both voting schemes.
    double ownViewShare = 1;

    /// Returns views.size() for an unknown view.
    std::size_t findViewIndex(const std::string& view) const
    {
        return std::ranges::find(views, view) - views.begin();
    }

    bool operator==(const ModelClass&) const = default;
};

/// The classes and training examples that a codebook refers to.
struct ExampleSet {
    std::vector<ModelClass> classes;
    std::vector<Example> examples;
    ViewSet definedViews; ///< The data set's own, for their flipped names.

    /// For each Origin::code, the index of its view in its class; the class's view count if it has none.
    std::vector<std::uint8_t> computeOriginViews() const;

    /// The examples in the image with this fingerprint; with `objectId`, only those of that label.
    std::vector<ExampleId> findExamples(std::uint64_t imageFingerprint,
                                        std::optional<ObjectId> objectId = {}) const;

    bool operator==(const ExampleSet&) const = default;
};

} // namespace houghlens
