#include "engine/backends/embedding/embedding_training.h"

#include "engine/backends/embedding/composites.h"
#include "engine/backends/embedding/cross_validation.h"
#include "engine/backends/embedding/embedding_codebook.h"
#include "engine/backends/embedding/image_budget.h"

#include "engine/backends/embedding/metric_training.h"
#include "engine/backends/embedding/refiner_training.h"
#include "engine/backends/embedding/symmetry_training.h"
#include "engine/backends/embedding/training_data.h"
#include "engine/core/statistics.h"
#include "engine/core/stopwatch.h"

#include <numbers>

namespace houghlens::embedding {
namespace {

/// Augmented copies are embedded while all views together have at most this many patches.
constexpr double maxPatchCountWithAugmentations = 50'000;
/// The embeddings of so many patches, 512 bytes each, stay in memory. Further images only give entries.
constexpr double maxRetainedPatchCount = 2'500'000;

constexpr int maxRefinerStepCount = 4500;

/// Throws a NoExamplesError if a class has no object in `images`.
ScalePlan planScales(std::span<const LabelledImage> images, const TrainingSet& trainingSet, int patchSize,
                     int patchBudget)
{
    std::vector<std::vector<double>> sidesByClass(trainingSet.classes.size());
    std::vector<double> imageAreas;
    for (const LabelledImage& image : images) {
        for (const LabelledObject& labelled : image.objects) {
            const Box box = labelled.object.box.intersectWith(image.getBounds());
            sidesByClass[labelled.classIndex].push_back(std::sqrt(box.getArea()));
        }
        if (!image.objects.empty()) {
            imageAreas.push_back(image.size.area());
        }
    }
    for (std::size_t i = 0; i < sidesByClass.size(); ++i) {
        if (sidesByClass[i].empty()) {
            std::size_t labelCount = 0;
            for (const TrainingImage& image : trainingSet.classes[i].images) {
                labelCount += image.positives.size();
            }
            throw NoExamplesError(trainingSet.classes[i].modelClass.name, labelCount);
        }
    }
    return ScalePlan::fromTrainingData(sidesByClass, computeQuantile(imageAreas, 0.5), patchSize,
                                       patchBudget);
}

/// Whether the objects were cut out and resized to one height, which hides their sizes in real scenes.
bool hasNormalizedSizes(std::span<const LabelledImage> images)
{
    std::vector<double> heights;
    for (const LabelledImage& image : images) {
        for (const LabelledObject& labelled :
             image.pieces.empty() ? std::span(image.objects) : std::span<const LabelledObject>()) {
            if (image.givesBackground && !image.isTightCropOf(labelled)) {
                return false;
            }
            heights.push_back(labelled.object.box.getHeight());
        }
    }
    return computeQuantile(heights, 0.75) < 1.2 * computeQuantile(heights, 0.25);
}

Orientation selectSymmetries(Orientation estimated, const ExampleSet& exampleSet, const ModelOptions& options)
{
    const auto resolve = [](AutomaticSwitch setting, bool estimate) {
        return setting == AutomaticSwitch::On || (setting == AutomaticSwitch::Automatic && estimate);
    };
    if (options.horizontalFlip == AutomaticSwitch::Off) {
        return {};
    }
    // Only the horizontal flip has a defined effect on views, attributes and keypoints.
    const bool hasPoses = std::ranges::any_of(exampleSet.examples, [](const Example& example) {
        return !example.object.view.empty() || !example.object.attributes.empty() ||
               !example.object.keypoints.empty();
    });
    return {.flipsX = resolve(options.horizontalFlip, estimated.flipsX),
            .flipsY = resolve(options.rotation, estimated.flipsY && !hasPoses),
            .swapsAxes = resolve(options.rotation, estimated.swapsAxes && !hasPoses)};
}

std::vector<Augmentation> selectAugmentations(double patchCount, Orientation symmetries)
{
    const std::array candidates = {Augmentation{std::sqrt(0.5), {.flipsX = true}},
                                   Augmentation{1, {.flipsX = true, .swapsAxes = true}},
                                   Augmentation{0.84, {.flipsY = true, .swapsAxes = true}},
                                   Augmentation{1.19, {.flipsX = true, .flipsY = true}}};
    std::vector<Augmentation> selected;
    double totalPatchCount = patchCount;
    for (Augmentation candidate : candidates) {
        candidate.orientation =
            Orientation::fromIndex(candidate.orientation.getIndex() & symmetries.getIndex());
        if (candidate.scaleFactor == 1 && candidate.orientation == Orientation()) {
            continue;
        }
        totalPatchCount += patchCount * candidate.scaleFactor * candidate.scaleFactor;
        if (totalPatchCount > maxPatchCountWithAugmentations) {
            break;
        }
        selected.push_back(candidate);
    }
    return selected;
}

/// Grows more slowly than the number of images, from 300 steps for 20 images or fewer.
int deriveStepCount(std::size_t imageCount)
{
    return std::clamp(cvRound(300 * std::pow(static_cast<double>(imageCount) / 20, 0.7)), 300, 2000);
}

class EmbeddingTrainer {
public:
    EmbeddingTrainer(const TrainingSet& trainingSet, const ModelOptions& options, const Context& context)
        : m_trainingSet(trainingSet), m_options(options),
          m_backbone(acquireBackbone({}, context.createPhase({}, 0, 0.02)))
    {
    }

    TrainingOutput train(const Context& context)
    {
        Stopwatch clock;
        planImages(context.createPhase(Message::tr("reading image"), 0.02, 0.04));
        embedImages(context.createPhase({}, 0.04, 0.6));
        m_output.stageSeconds["embedding"] = clock.restart();

        const int stepCount =
            m_options.stepCount > 0 ? m_options.stepCount : deriveStepCount(m_images.size());
        m_refiner = trainRefiner(
            m_views, {.stepCount = std::min(4 * stepCount, maxRefinerStepCount), .seed = getSeed()},
            context.createPhase(Message::tr("training the refiner, step"), 0.6, 0.72));
        m_output.stageSeconds["refiner"] = clock.restart();

        EmbeddingModel model =
            buildModel(listViewPointers(m_views), stepCount, context.createPhase({}, 0.72, 0.85));
        m_output.stageSeconds[codebookStage] = clock.restart();

        if (!m_trainingSet.codebookOnly) {
            // Together, the folds take as many steps as the model itself.
            const auto trainFold = [&](std::span<const TrainingView* const> views, const Context& phase) {
                return buildModel(views, cv::divUp(stepCount, validationFoldCount), phase);
            };
            CrossValidation validation =
                crossValidate(m_views, m_trainingSet.classes.size(), trainFold, m_options.refinementCount,
                              context.createPhase({}, 0.85));
            model.kernel = validation.kernel;
            m_output.heldOutScores = std::move(validation.scores);
            m_output.crossValidation = std::move(validation.classes);
            m_output.stageSeconds["cross-validation"] = clock.restart();
        }
        m_views.clear();
        appendImageEntries(model, m_excessImages, m_trainingSet.loadImage, context.createPhase({}, 1));
        if (hasNormalizedSizes(m_images)) {
            model.pipeline.scalePlan.scale *= std::numbers::sqrt2; // smaller objects must be expected
        }
        m_output.codebook = std::make_shared<const EmbeddingCodebook>(std::move(model));
        return std::move(m_output);
    }

private:
    std::uint64_t getSeed() const { return static_cast<std::uint64_t>(m_options.seed); }

    void planImages(const Context& context)
    {
        m_output.exampleSet.definedViews = m_trainingSet.definedViews;
        std::ranges::transform(m_trainingSet.classes, std::back_inserter(m_output.exampleSet.classes),
                               &TrainingClass::modelClass);
        m_images = mergeTrainingClasses(m_trainingSet.classes);
        m_output.skippedImageCount = readExamples(m_images, m_trainingSet, m_output.exampleSet, context);
        const int patchSize = m_backbone.embedder->getConfig().patchSize;
        m_pipeline = {.backbone = m_backbone.id,
                      .scalePlan = planScales(m_images, m_trainingSet, patchSize, m_options.patchBudget)};
        const PatchCounter counter{m_pipeline.scalePlan, patchSize};
        limitBackgroundImages(m_images, counter);
        std::ranges::transform(m_images, std::back_inserter(m_output.imageFingerprints),
                               &LabelledImage::fingerprint);
        m_excessImages = extractExcessImages(m_images, counter, maxRetainedPatchCount);
        assignFolds(m_images);

        std::ranges::move(planComposites(m_images, patchSize / m_pipeline.scalePlan.scale, getSeed()),
                          std::back_inserter(m_images));
        selectImagesWithPixels(m_images, counter);
        for (const LabelledImage& image : m_images) {
            m_patchCount += counter.countPatches(image);
        }
        for (const LabelledImage& image : m_excessImages) {
            m_excessPatchCount += counter.countPatches(image);
        }
    }

    void embedImages(const Context& context)
    {
        const Embedder& embedder = *m_backbone.embedder;
        const auto createPhase = [&](double start, double end) {
            return context.createPhase(Message::tr("embedding image"), start, end);
        };
        const auto requireExamples = [&](bool hasExamples) {
            if (!hasExamples) { // their images have vanished meanwhile
                throw NoExamplesError(m_output.exampleSet.classes.front().name,
                                      m_output.exampleSet.examples.size());
            }
        };
        PatchSample sample = samplePatches(m_images, m_pipeline.scalePlan, embedder, m_trainingSet.loadImage,
                                           createPhase(0, 0.2));
        requireExamples(!sample.features.empty());
        sample = selectBlocks(sample);
        m_pipeline.blocks = sample.blocks;
        m_pipeline.projection = Projection::fit(sample.features, static_cast<int>(sample.blocks.size()));
        m_views = embedTrainingViews(m_images, m_pipeline, {}, embedder, m_trainingSet.loadImage,
                                     createPhase(0.2, 0.8));

        requireExamples(std::ranges::any_of(m_views, [](const TrainingView& view) {
            return view.image->keepsPixels && !view.image->objects.empty();
        }));
        m_symmetry =
            estimateSymmetries(m_views, m_pipeline, embedder,
                               context.createPhase(Message::tr("testing symmetries, region"), 0.8, 0.85));
        m_symmetry.symmetries = selectSymmetries(m_symmetry.symmetries, m_output.exampleSet, m_options);
        m_augmentations = selectAugmentations(m_patchCount, m_symmetry.symmetries);
        for (std::size_t i = 0; i < m_augmentations.size(); ++i) {
            std::ranges::move(embedTrainingViews(
                                  m_images, m_pipeline, m_augmentations[i], embedder, m_trainingSet.loadImage,
                                  createPhase(0.85, 1).createSubtask(i, m_augmentations.size())),
                              std::back_inserter(m_views));
        }
    }

    /// Trains a metric on `views`, and samples their entries.
    EmbeddingModel buildModel(std::span<const TrainingView* const> views, int stepCount,
                              const Context& context) const
    {
        constexpr float metricShareOfKey = 0.7F;
        EmbeddingModel model{
            .pipeline = m_pipeline,
            .augmentations = m_augmentations,
            .steerer = m_symmetry.steerer,
            .encoder = {trainMetric(views, m_symmetry.steerer, m_symmetry.symmetries, stepCount, getSeed(),
                                    context.createPhase(Message::tr("training the metric, step"), 0, 0.8)),
                        metricShareOfKey},
            .sampling = EntrySampling::fromViews(views, m_symmetry.symmetries,
                                                 m_patchCount / (m_patchCount + m_excessPatchCount)),
            .refiner = m_refiner};
        appendEntries(model.table, views, model.encoder, model.steerer, model.sampling, getSeed(),
                      context.createPhase(Message::tr("sampling entries, view"), 0.8));
        model.table.centroids = computeCentroids(model.table.halfKeys);
        return model;
    }

    const TrainingSet& m_trainingSet;
    ModelOptions m_options;
    LoadedBackbone m_backbone;
    TrainingOutput m_output;
    std::vector<LabelledImage> m_images;
    std::vector<LabelledImage> m_excessImages;
    double m_patchCount = 0;
    double m_excessPatchCount = 0;
    FeaturePipeline m_pipeline;
    std::vector<TrainingView> m_views;
    SymmetryEstimate m_symmetry;
    std::vector<Augmentation> m_augmentations;
    std::optional<Refiner> m_refiner;
};

} // namespace

TrainingOutput trainEmbeddingModel(const TrainingSet& trainingSet, const ModelOptions& options,
                                   const Context& context)
{
    return EmbeddingTrainer(trainingSet, options, context).train(context);
}

} // namespace houghlens::embedding
