#include "engine/backends/embedding/cross_validation.h"

#include "engine/backends/embedding/image_detection.h"
#include "engine/core/parallel.h"
#include "engine/core/statistics.h"
#include "engine/evaluation/scoring.h"

namespace houghlens::embedding {
namespace {

constexpr std::size_t maxImagesPerFold = 70;
/// No further fold starts once so many images have been held out.
constexpr std::size_t sufficientImageCount = 40;
/// Another kernel replaces the default only if its mean AP is this much higher, plus a term for the noise of
/// a few objects.
constexpr double minKernelGain = 0.002;

/// The default first.
std::vector<VotingKernel> listKernelCandidates()
{
    // Rigid, crowded objects suit tight kernels, and textures and objects of every size wide ones.
    return {VotingKernel(),
            {.positionSigma = 0.12F, .sizeSharpness = 1.5F, .ringWeight = 0.5F},
            {.positionSigma = 0.2F, .sizeSharpness = 0.4F, .ringWeight = 1.5F}};
}

struct HeldOutImage {
    const LabelledImage* image = nullptr;
    std::vector<std::vector<Detection>> detectionsByKernel;
};

std::vector<MatchedLevel> matchViews(std::span<const TrainingView* const> views, const EmbeddingModel& model,
                                     const EntryMatcher& matcher, const Context& context)
{
    const std::vector<std::uint8_t> mask = model.table.computeMask({});
    std::vector<MatchedLevel> levels;
    for (const TrainingView* view : views) {
        MatchedLevel level = encodeLevel(view->view, view->pixels, view->getFeatures(), model.encoder);
        level.matches = matcher.match(level.keys, mask, context);
        levels.push_back(std::move(level));
    }
    return levels;
}

/// Detections that may be of an unlabelled object are left out.
ImageToScore collectClass(const LabelledImage& image, std::span<const Detection> detections,
                          std::size_t classIndex)
{
    ImageToScore result;
    for (const LabelledObject& labelled : image.objects) {
        if (labelled.classIndex == classIndex) {
            result.objects.push_back(labelled.object);
        }
    }
    for (const Detection& detection : detections) {
        const auto overlaps = [&](const Box& box) { return computeIou(box, detection.box) > 0.1; };
        const bool isOnLabel = std::ranges::any_of(result.objects, overlaps, &Object::box);
        if (detection.classIndex == classIndex &&
            (isOnLabel || (image.givesBackground && std::ranges::none_of(image.ignoredBoxes, overlaps)))) {
            result.detections.push_back({detection.box, detection.getRawScore()});
        }
    }
    return result;
}

/// Returns the mean over the classes of the COCO AP, and fills `result`.
double scoreKernel(std::span<const HeldOutImage> heldOut, std::span<const std::vector<bool>> knownClasses,
                   std::size_t kernelIndex, CrossValidation& result)
{
    double apSum = 0;
    int scoredClassCount = 0;
    for (std::size_t classIndex = 0; classIndex < result.classes.size(); ++classIndex) {
        std::vector<ImageToScore> images;
        for (std::size_t i = 0; i < heldOut.size(); ++i) {
            if (!knownClasses[i][classIndex]) {
                continue;
            }
            const ImageToScore& image = images.emplace_back(
                collectClass(*heldOut[i].image, heldOut[i].detectionsByKernel[kernelIndex], classIndex));
            const auto matches = matchDetections(image.detections, image.objects, Protocol::Voc2012);
            for (std::size_t k = 0; k < matches.size(); ++k) {
                result.scores[classIndex].push_back(
                    {image.detections[k].score, matches[k].status == MatchStatus::TruePositive});
            }
        }
        const PrecisionRecall score = scoreImages(images, Protocol::Voc2012);
        if (score.objectCount == 0) {
            continue;
        }
        CrossValidatedClass& validated = result.classes[classIndex];
        validated = {.objectCount = score.objectCount, .averagePrecision = score.metric};
        for (const CurvePoint& point : score.curve) {
            validated.maxF1Score =
                std::max(validated.maxF1Score,
                         2 * point.precision * point.recall / (point.precision + point.recall + 1e-9));
        }
        apSum += scoreImages(images, Protocol::Coco).metric;
        ++scoredClassCount;
    }
    return apSum / std::max(scoredClassCount, 1);
}

} // namespace

void assignFolds(std::span<LabelledImage> images)
{
    std::map<std::size_t, std::set<std::size_t>> imagesByClass;
    std::set<std::size_t> allImages;
    for (std::size_t i = 0; i < images.size(); ++i) {
        allImages.insert(i);
        for (const LabelledObject& labelled : images[i].objects) {
            imagesByClass[labelled.classIndex].insert(i);
        }
    }
    std::vector<std::set<std::size_t>> groups;
    groups.reserve(imagesByClass.size() + 1);
    for (const auto& entry : imagesByClass) {
        groups.push_back(entry.second);
    }
    std::ranges::stable_sort(groups, {}, &std::set<std::size_t>::size);
    groups.push_back(allImages);
    std::set<std::size_t> assigned;
    for (std::set<std::size_t>& group : groups) {
        std::erase_if(group, [&](std::size_t image) { return !assigned.insert(image).second; });
        std::size_t rank = 0;
        for (const std::size_t image : group) {
            images[image].fold = rank++ * validationFoldCount / group.size();
        }
    }
}

CrossValidation crossValidate(std::span<const TrainingView> views, std::size_t classCount,
                              const FoldTrainer& trainFold, int refinementCount, const Context& context)
{

    const std::vector<VotingKernel> kernels = listKernelCandidates();
    std::vector<HeldOutImage> heldOut;
    std::vector<std::vector<bool>>
        knownClasses; // for each held-out image, those that its fold was trained on
    for (std::size_t fold = 0; fold < validationFoldCount && heldOut.size() < sufficientImageCount; ++fold) {
        std::vector<const TrainingView*> trainingViews;
        std::map<const LabelledImage*, std::vector<const TrainingView*>> levelsByImage;
        std::vector<bool> isClassKnown(classCount);
        for (const TrainingView& view : views) {
            if (view.image->fold != fold) {
                trainingViews.push_back(&view);
                for (const LabelledObject& labelled : view.image->objects) {
                    isClassKnown[labelled.classIndex] = true;
                }
            } else if (!view.pixels.getImage().empty() && view.image->pieces.empty()) {
                levelsByImage[view.image].push_back(&view);
            }
        }
        if (levelsByImage.empty() || std::ranges::count(isClassKnown, true) == 0) {
            continue;
        }
        const Context subtask = context.createSubtask(fold, validationFoldCount);
        const EmbeddingModel model = trainFold(trainingViews, subtask.createPhase({}, 0, 0.7));
        const EntryMatcher matcher(model.table.halfKeys, model.table.centroids);
        const std::size_t first = heldOut.size();
        std::size_t rank = 0;
        for (const auto& entry : levelsByImage) {
            if (isInEvenSubsample(rank++, maxImagesPerFold, levelsByImage.size())) {
                heldOut.push_back({entry.first});
            }
        }
        knownClasses.resize(heldOut.size(), isClassKnown);
        const Context phase = subtask.createPhase(Message::tr("cross-validating, image"), 0.7);
        parallelFor(heldOut.size() - first, [&](std::size_t i) {
            HeldOutImage& image = heldOut[first + i];
            const std::vector<MatchedLevel> levels =
                matchViews(levelsByImage.at(image.image), model, matcher, phase);
            for (const VotingKernel& kernel : kernels) {
                image.detectionsByKernel.push_back(
                    ImageVotes(model, kernel, classCount, levels).findDetections(refinementCount, phase));
            }
            phase.reportStep(heldOut.size() - first);
        });
    }

    CrossValidation best;
    double apToBeat = -1;
    for (std::size_t i = 0; i < kernels.size(); ++i) {
        CrossValidation result{.kernel = kernels[i]};
        result.scores.resize(classCount);
        result.classes.resize(classCount);
        if (const double ap = scoreKernel(heldOut, knownClasses, i, result); ap > apToBeat) {
            best = std::move(result);
            apToBeat = ap + (i == 0 ? minKernelGain + 0.2 / static_cast<double>(heldOut.size() + 1) : 0);
        }
    }
    return best;
}

} // namespace houghlens::embedding
