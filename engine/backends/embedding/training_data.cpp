#include "engine/backends/embedding/training_data.h"

#include "engine/backends/embedding/composites.h"
#include "engine/core/parallel.h"
#include "engine/core/statistics.h"

namespace houghlens::embedding {
namespace {

constexpr std::size_t sampledImageCount = 32;
constexpr std::size_t sampledPatchesPerKind = 3000;
void setViewIndices(std::span<LabelledImage> images, const ExampleSet& exampleSet)
{
    const std::vector<std::uint8_t> originViews = exampleSet.computeOriginViews();
    for (LabelledImage& image : images) {
        for (LabelledObject& labelled : image.objects) {
            for (const bool isFlipped : {false, true}) {
                const std::uint8_t view = originViews[Origin(labelled.example, isFlipped).code];
                if (view < exampleSet.classes[labelled.classIndex].views.size()) {
                    labelled.viewIndices.at(isFlipped ? 1 : 0) = view;
                }
            }
        }
    }
}

} // namespace

std::size_t readExamples(std::vector<LabelledImage>& images, const TrainingSet& trainingSet,
                         ExampleSet& exampleSet, const Context& context)
{
    std::vector<std::vector<Example>> examplesByImage(images.size());
    std::multimap<std::uint64_t, const Example*> examplesByFingerprint;
    for (const Example& example : exampleSet.examples) {
        examplesByFingerprint.emplace(example.fingerprint, &example);
    }
    std::atomic<int> outsideCount = 0;
    std::vector<const ImageEntry*> entries(images.size());
    std::ranges::transform(images, entries.begin(), &LabelledImage::entry);
    const auto errors = forEachImage(
        entries, trainingSet.loadImage, context, [&](std::size_t i, const DecodedImage& decoded) {
            LabelledImage& image = images[i];
            image.size = decoded.pixels.getImage().size();
            image.fingerprint = decoded.fingerprint;
            outsideCount +=
                static_cast<int>(std::erase_if(image.objects, [&](const LabelledObject& labelled) {
                    return !labelled.object.box.intersects(decoded.pixels.getBounds());
                }));
            std::erase_if(image.objects, [&](const LabelledObject& labelled) {
                const auto [first, last] = examplesByFingerprint.equal_range(image.fingerprint);
                const bool isExample = std::any_of(first, last, [&](const auto& entry) {
                    return entry.second->classIndex == labelled.classIndex &&
                           computeIou(entry.second->object.box, labelled.object.box) > minIouOfSameLabel;
                });
                if (isExample) {
                    image.ignoredBoxes.push_back(labelled.object.box);
                }
                return isExample;
            });
            for (const LabelledObject& labelled : image.objects) {
                examplesByImage[i].push_back(
                    makeExample(decoded, image.entry->name, labelled.object, trainingSet.encodeCrop));
                examplesByImage[i].back().classIndex = labelled.classIndex;
            }
        });
    reportSkippedImages(errors, context);
    if (outsideCount > 0) {
        context.reportWarning(Message::tr("Skipped %n box(es) outside their image.", nullptr, outsideCount));
    }
    for (std::size_t i = 0; i < images.size(); ++i) {
        for (std::size_t k = 0; k < examplesByImage[i].size(); ++k) {
            images[i].objects[k].example = exampleSet.examples.size();
            exampleSet.examples.push_back(std::move(examplesByImage[i][k]));
        }
    }
    std::erase_if(images, [](const LabelledImage& image) { return image.size.empty(); });
    setViewIndices(images, exampleSet);
    return errors.size();
}

PatchSample samplePatches(std::span<const LabelledImage> images, const ScalePlan& scalePlan,
                          const Embedder& embedder, const ImageLoader& loadImage, const Context& context)
{
    std::vector<const LabelledImage*> sources;
    for (const LabelledImage& image : images) {
        if (!image.objects.empty() && image.pieces.empty()) {
            sources.push_back(&image);
        }
    }
    subsampleEvenly(sources, sampledImageCount);
    PatchSample sample{.blocks = listCandidateBlocks(embedder.getConfig().blockCount)};
    std::vector<PatchSample> parts(sources.size());
    parallelFor(sources.size(), [&](std::size_t i) {
        const LabelledImage& image = *sources[i];
        const std::optional<Pyramid> pixels = loadPixels(image, loadImage, context);
        if (!pixels) {
            return;
        }
        // The unprojected features of a large level would take too much memory.
        const std::vector<ImageView> levels =
            scalePlan.listLevels(image.size, embedder.getConfig().patchSize);
        const ImageView& view = *std::find_if(levels.begin(), levels.end() - 1, [](const ImageView& level) {
            return level.getGridSize().area() <= 10'000;
        });
        const cv::Mat1f features =
            embedder.embedImage(view.render(*pixels), {.blocks = sample.blocks}, context).features;
        const std::vector<PatchLabel> labels =
            labelPatches(image, view.getGridSize(), [&](const Box& box) { return view.mapToView(box); });
        std::array<std::vector<int>, 2> rowsByKind;
        for (int row = 0; row < features.rows; ++row) {
            rowsByKind.at(labels[row].isForeground() ? 0 : 1).push_back(row);
        }
        Random random{i};
        for (std::vector<int>& rows : rowsByKind) {
            for (const int row :
                 random.sampleInPlace(std::span(rows), sampledPatchesPerKind / sources.size())) {
                parts[i].features.push_back(features.row(row));
                parts[i].classIndices.push_back(
                    labels[row].isForeground()
                        ? static_cast<int>(image.objects[labels[row].object].classIndex)
                        : -1);
            }
        }
        context.reportStep(sources.size());
    });
    for (std::size_t i = 0; i < parts.size(); ++i) {
        sample.features.push_back(parts[i].features);
        std::ranges::copy(parts[i].classIndices, std::back_inserter(sample.classIndices));
        sample.imageIndices.resize(sample.classIndices.size(), i);
    }
    return sample;
}

std::vector<TrainingView> embedTrainingViews(std::span<const LabelledImage> images,
                                             const FeaturePipeline& pipeline,
                                             const std::optional<Augmentation>& augmentation,
                                             const Embedder& embedder, const ImageLoader& loadImage,
                                             const Context& context)
{
    const Augmentation transform = augmentation.value_or(Augmentation());
    std::vector<std::vector<TrainingView>> viewsByImage(images.size());
    parallelFor(images.size(), [&](std::size_t i) {
        const std::optional<Pyramid> source = loadPixels(images[i], loadImage, context);
        if (!source) {
            return;
        }
        for (ImageView view : pipeline.scalePlan.listLevels(images[i].size, embedder.getConfig().patchSize,
                                                            transform.scaleFactor * images[i].scaleFactor)) {
            view.orientation = transform.orientation;
            const cv::Mat4b pixels = view.render(*source);
            TrainingView result{.image = &images[i],
                                .view = view,
                                .isAugmented = augmentation.has_value(),
                                .isFinestLevel = viewsByImage[i].empty()};
            pipeline.embedView(embedder, pixels, context).features.convertTo(result.halfFeatures, CV_16F);
            if (!augmentation && images[i].keepsPixels) {
                result.pixels = Pyramid(pixels);
            }
            viewsByImage[i].push_back(std::move(result));
        }
        context.reportStep(images.size());
    });
    std::vector<TrainingView> views;
    for (std::vector<TrainingView>& imageViews : viewsByImage) {
        std::ranges::move(imageViews, std::back_inserter(views));
    }
    return views;
}

void appendImageEntries(EmbeddingModel& model, std::span<const LabelledImage> images,
                        const ImageLoader& loadImage, const Context& context)
{
    constexpr std::size_t batchSize = 32;
    std::vector<std::optional<Augmentation>> variants = {std::nullopt};
    variants.insert(variants.end(), model.augmentations.begin(), model.augmentations.end());
    const std::size_t taskCount = variants.size() * cv::divUp(images.size(), batchSize);
    for (std::size_t task = 0; task < taskCount; ++task) {
        const Context subtask = context.createSubtask(task, taskCount);
        const auto remaining = images.subspan(task / variants.size() * batchSize);
        const std::vector<TrainingView> views =
            embedTrainingViews(remaining.first(std::min(batchSize, remaining.size())), model.pipeline,
                               variants[task % variants.size()], *model.pipeline.acquireEmbedder(subtask),
                               loadImage, subtask.createPhase(Message::tr("embedding image"), 0, 0.95));
        appendEntries(model.table, listViewPointers(views), model.encoder, model.steerer, model.sampling,
                      model.table.entries.size(),
                      subtask.createPhase(Message::tr("sampling entries, view"), 0.95));
    }
}

std::vector<const TrainingView*> listViewPointers(std::span<const TrainingView> views)
{
    std::vector<const TrainingView*> pointers(views.size());
    std::ranges::transform(views, pointers.begin(), [](const TrainingView& view) { return &view; });
    return pointers;
}

} // namespace houghlens::embedding
