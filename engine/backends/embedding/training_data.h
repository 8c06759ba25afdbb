#pragma once

#include "engine/backends/embedding/block_selection.h"
#include "engine/backends/embedding/embedding_model.h"

// Decodes, embeds and labels training images.
namespace houghlens::embedding {

/// Sets each image's size and fingerprint, appends an example for each object, and erases the unreadable
/// images, the objects outside their image and those that are already examples. Returns the number of
/// unreadable images.
std::size_t readExamples(std::vector<LabelledImage>& images, const TrainingSet& trainingSet,
                         ExampleSet& exampleSet, const Context& context);

/// Patches of a few of the images, half of them foreground, with the features of every candidate block.
PatchSample samplePatches(std::span<const LabelledImage> images, const ScalePlan& scalePlan,
                          const Embedder& embedder, const ImageLoader& loadImage, const Context& context);

/// Every level of every image under `augmentation`, or without one as detection embeds them. The views point
/// into `images`.
std::vector<TrainingView> embedTrainingViews(std::span<const LabelledImage> images,
                                             const FeaturePipeline& pipeline,
                                             const std::optional<Augmentation>& augmentation,
                                             const Embedder& embedder, const ImageLoader& loadImage,
                                             const Context& context);

/// Embeds the images in batches, and samples entries from them as training did.
void appendImageEntries(EmbeddingModel& model, std::span<const LabelledImage> images,
                        const ImageLoader& loadImage, const Context& context);

std::vector<const TrainingView*> listViewPointers(std::span<const TrainingView> views);

} // namespace houghlens::embedding
