#include "engine/backends/forest/training/training_steps.h"

#include "engine/backends/forest/detection/forest_vote_space.h"
#include "engine/backends/forest/trees/sampling.h"
#include "engine/evaluation/scoring.h"

namespace houghlens {
namespace {

using Item = TrainingImages::Item;

// Bounds on work and memory, so that training time levels off on large data sets.
constexpr double miningImageBudget = 150;
constexpr double calibrationImageBudget = 80;
constexpr double windowsPerSearchedImage = 300;
constexpr double sceneMegabytes = 700;
constexpr std::size_t minedBoxesPerImage = 4;

std::vector<Box> findProposalBoxes(const ClassDetector& detector, const Item& item, const YccPyramid& image,
                                   const Context& context)
{
    std::vector<Box> boxes;
    std::ranges::transform(
        detector.findProposals(*detector.castVotes(image, MuteSet(item.examples), context)),
        std::back_inserter(boxes), &Detection::box);
    return boxes;
}

/// The attribute that the verifier predicts: the angle that most examples of the class have.
std::string findCommonestAngle(const ClassDetector& detector)
{
    const ExampleSet& exampleSet = detector.getExampleSet();
    std::string commonest;
    std::ptrdiff_t maxCount = 0;
    for (const auto& entry : detector.getClass().attributes) {
        const auto count = std::ranges::count_if(exampleSet.examples, [&](const Example& example) {
            return &exampleSet.classes[example.classIndex] == &detector.getClass() &&
                   example.object.attributes.contains(entry.first);
        });
        if (entry.second.type == AttributeKind::Angle && count > maxCount) {
            commonest = entry.first;
            maxCount = count;
        }
    }
    return commonest;
}

SceneObject makeSceneObject(const ClassDetector& detector, ExampleId example, const std::string& angle)
{
    const Object& object = detector.getExampleSet().examples[example].object;
    SceneObject result{.box = object.box};
    for (const bool isFlipped : {false, true}) {
        PoseLabel& pose = result.pose.at(isFlipped ? 1 : 0);
        if (const std::size_t view = detector.getOriginViews()[Origin(example, isFlipped).code];
            view < detector.getClass().views.size()) {
            pose.view = view;
        }
        if (const auto value = object.attributes.find(angle); value != object.attributes.end()) {
            const AttributeKind& kind = detector.getClass().attributes.at(angle);
            pose.turn = (isFlipped ? kind.flipValue(value->second) : value->second) / kind.period;
        }
    }
    return result;
}

TrainingScene makeScene(const ClassDetector& detector, const Item& item, const YccPyramid& image,
                        const std::string& angle)
{
    TrainingScene scene{.image = image,
                        .ignored = item.plan->classBoxes,
                        .hardNegatives = item.plan->hardNegatives,
                        .givesBackground = item.plan->givesBackground};
    for (const ExampleId example : item.examples) {
        scene.objects.push_back(makeSceneObject(detector, example, angle));
        std::erase(scene.ignored, scene.objects.back().box);
    }
    return scene;
}

} // namespace

std::vector<Patches> mineHardNegatives(const ClassDetector& detector, const TrainingImages& images,
                                       std::size_t patchCount, std::uint64_t round, const Context& context)
{
    const ForestOptions& options = detector.getOptions();
    const auto items = images.sample([](const Item& item) { return item.plan->givesBackground; },
                                     {miningImageBudget}, round);
    const std::size_t patchesPerBox = std::clamp<std::size_t>(
        patchCount / (minedBoxesPerImage * std::max<std::size_t>(items.size(), 1)), 1, 100);
    std::vector<Patches> batches(items.size() * minedBoxesPerImage);
    images.visit(items, context, [&](std::size_t index, const Item& item, const YccPyramid& image) {
        const std::vector<Box>& classBoxes = item.plan->classBoxes;
        std::vector<Box> boxes = findProposalBoxes(detector, item, image, context);
        std::erase_if(boxes, [&](const Box& box) {
            return std::ranges::any_of(classBoxes, [&](const Box& other) {
                return box.intersectWith(other).getArea() > 0.2 * box.getArea();
            });
        });
        const PatchSampler sampler(image, detector.getClassForest().size, options.detection.edgesOnly);
        for (std::size_t i = 0; i < std::min(boxes.size(), minedBoxesPerImage); ++i) {
            batches[index * minedBoxesPerImage + i] =
                sampler.sampleBox(boxes[i], patchesPerBox,
                                  {static_cast<std::uint64_t>(options.seed), round, index, i}, classBoxes);
        }
    });
    return batches;
}

Verifier trainVerifierOnProposals(const ClassDetector& detector, const TrainingImages& images,
                                  const Context& context)
{
    const ForestOptions& options = detector.getOptions();
    const std::string angle = findCommonestAngle(detector);
    auto items = images.sample([](const Item& item) { return !item.isHeldOut && !item.examples.empty(); },
                               {.megabytes = 0.7 * sceneMegabytes}, 0);
    const std::size_t positiveImageCount = items.size();
    std::ranges::copy(images.sample([](const Item& item) { return !item.isHeldOut && item.examples.empty(); },
                                    {.megabytes = 0.3 * sceneMegabytes}, 0),
                      std::back_inserter(items));
    std::vector<const Item*> searchedItems = images.sample(
        [&](const Item& item) { return item.plan->givesBackground && std::ranges::count(items, &item) > 0; },
        {options.verifier.windows / windowsPerSearchedImage}, 1);
    std::ranges::sort(searchedItems);

    std::vector<TrainingScene> scenes(items.size());
    images.visit(items, context.createPhase(Message::tr("finding proposals in image"), 0, 0.15),
                 [&](std::size_t index, const Item& item, const YccPyramid& image) {
                     scenes[index] = makeScene(detector, item, image, angle);
                     if (std::ranges::binary_search(searchedItems, &item)) {
                         scenes[index].candidates = findProposalBoxes(detector, item, image, context);
                     }
                 });
    if (std::ranges::all_of(scenes, [](const TrainingScene& scene) { return scene.objects.empty(); })) {
        throw Error(Message::tr("All %1 images with examples of \"%2\" became unreadable during training.")
                        .arg(positiveImageCount, detector.getClass().name));
    }
    const ObjectSize& size = detector.getClassForest().size;
    Verifier verifier = trainVerifier(
        {scenes, size.meanWidth / size.height, detector.getClass().views.size(), options.horizontalFlip,
         static_cast<std::uint64_t>(options.seed)},
        options.verifier, context.createPhase(Message::tr("training the verifier, step"), 0.15, 1));
    verifier.angle = angle;
    return verifier;
}

std::vector<HeldOutScore> scoreHeldOutImages(const ClassDetector& detector, const TrainingImages& images,
                                             const Context& context)
{
    const auto items = images.sample(&Item::isHeldOut, {calibrationImageBudget}, 2);
    std::vector<std::vector<HeldOutScore>> scoresByImage(items.size());
    images.visit(items, context, [&](std::size_t index, const Item& item, const YccPyramid& image) {
        std::vector<Object> objects = item.plan->positives;
        for (const Box& box : item.plan->classBoxes) {
            if (std::ranges::count(objects, box, &Object::box) == 0) {
                objects.push_back({.box = box, .difficult = true});
            }
        }
        std::vector<ScoredBox> boxes;
        for (const Detection& detection :
             detector.findDetections(*detector.castVotes(image, MuteSet(item.examples), context), context)) {
            // In an image that gives no background, the ground truth is known only near its labels.
            if (item.plan->givesBackground || findMaxIouIndex(objects, detection.box, 0.1)) {
                boxes.push_back({detection.box, detection.getRawScore()});
            }
        }
        const std::vector<DetectionMatch> matches = matchDetections(boxes, objects, Protocol::Voc2007);
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            if (matches[i].status != MatchStatus::Ignored) {
                scoresByImage[index].push_back(
                    {boxes[i].score, matches[i].status == MatchStatus::TruePositive});
            }
        }
    });
    std::vector<HeldOutScore> scores;
    for (const std::vector<HeldOutScore>& imageScores : scoresByImage) {
        scores.insert(scores.end(), imageScores.begin(), imageScores.end());
    }
    return scores;
}

} // namespace houghlens
