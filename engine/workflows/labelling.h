#pragma once

#include "engine/workflows/detect.h"

// Operations of the labelling workflow beyond editing a box.
namespace houghlens {

/// The data set's own view set; or else the views that it uses, filled up to 8 if they are standard views.
ViewSet getAvailableViews(const Dataset& dataset);

/// Edited entries, by image index.
using ImageEdits = std::map<std::size_t, ImageEntry>;

/// Extends `edits`. If they introduce a class, the other reviewed images become unreviewed for it. If they
/// remove the last object of a class, no image remains unreviewed for it.
void updateClassReview(const Dataset& dataset, ImageEdits& edits);

/// The label that a training example came from, by its id; null if the image no longer has it.
const Object* findExampleObject(const Example& example, const ImageEntry& entry);

/// The index of that label's image, if the data set still has the label.
std::optional<std::size_t> findExampleImage(const Example& example, const Dataset& dataset);

/// Looks for the missing images in a directory. Returns the path of each that it finds.
std::map<std::size_t, std::string> relinkImages(const Dataset& dataset, const QString& directory);

/// A copy of the model whose examples have the views that the data set now gives them. Null if none differs.
std::shared_ptr<const Model> updateExampleViews(const Model& model, const Dataset& dataset);

/// A copy of the model whose examples point to the images of the same name in `dataset`, where their own
/// files are missing. Null if that changes none.
std::shared_ptr<const Model> relinkExamples(const Model& model, const Dataset& dataset);

/// The indices of the detections with a score of at least `threshold` that match no box of the image.
/// `className` is the data set's spelling of the class that they all have.
std::vector<std::size_t> findUnlabelledDetections(std::span<const ScoredBox> detections,
                                                  const ImageEntry& entry, const std::string& className,
                                                  double threshold);

/// The model's uncertainty on an image: the summed Bernoulli variance of its detections' scores.
double computeUncertainty(const ImageDetections& image);

} // namespace houghlens
