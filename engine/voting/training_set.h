#pragma once

#include "engine/dataset/image_loading.h"
#include "engine/voting/example_set.h"

namespace houghlens {

/// What one image contributes to the training of one class.
struct TrainingImage {
    const ImageEntry* entry = nullptr;
    std::vector<Object> positives;
    /// Every box of the class, with difficult objects and ignore regions. Background must not touch them.
    std::vector<Box> classBoxes;
    bool givesBackground = false;
    std::vector<Box> hardNegatives;
};

struct TrainingClass {
    ModelClass modelClass;
    std::vector<TrainingImage> images;
};

/// Encodes a crop as JPEG, on any threads. If it is null, examples get no crops.
using CropEncoder = std::function<std::string(const cv::Mat4b&)>;

/// The input of Backend::train(). It points into data sets that the caller keeps alive.
struct TrainingSet {
    std::vector<TrainingClass> classes; ///< Each has at least one positive.
    ViewSet definedViews;
    ImageLoader loadImage;
    CropEncoder encodeCrop;
    bool codebookOnly = false; ///< Skip second stages and held-out scoring, as the paper's baselines do.
};

/// An example of class 0 with its crop. `object.box` must intersect the image.
Example makeExample(const DecodedImage& image, const std::string& imageName, const Object& object,
                    const CropEncoder& encodeCrop);

/// A class has no positive to train on.
class NoExamplesError : public Error {
public:
    NoExamplesError(std::string name, std::size_t labelCount);

    std::string className;
    std::size_t objectCount; ///< Labelled and not difficult; all of them were unusable.
};

class InsufficientBackgroundError : public Error {
public:
    InsufficientBackgroundError(std::string name, std::size_t sourceCount, std::size_t sampledCount,
                                std::size_t requiredCount);

    std::string className;
    std::size_t imageCount; ///< That may give background.
    std::size_t patchCount;
    std::size_t minPatchCount;
};

/// An operation needs views, and no training example has one.
class MissingViewsError : public Error {
public:
    explicit MissingViewsError(std::vector<std::string> names);

    std::vector<std::string> classNames;
};

class TooManyViewsError : public Error {
public:
    TooManyViewsError(std::string name, std::size_t count);

    std::string className;
    std::size_t viewCount;
};

/// Throws a MissingViewsError unless some class has views.
void requireViews(std::span<const ModelClass> classes);

} // namespace houghlens
