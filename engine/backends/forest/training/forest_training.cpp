#include "engine/backends/forest/training/forest_training.h"

#include "engine/backends/forest/forest_codebook.h"
#include "engine/backends/forest/training/patch_collection.h"
#include "engine/backends/forest/training/training_steps.h"
#include "engine/core/stopwatch.h"

namespace houghlens {
namespace {

constexpr std::size_t minBackgroundPatchCount = 50;
/// A few trees find much the same false positives as many.
constexpr int miningTreeCount = 3;

/// Divides a context's progress range among stages, in proportion to their estimated costs.
class ProgressSchedule {
public:
    ProgressSchedule(Context context, double totalCost)
        : m_context(std::move(context)), m_totalCost(totalCost)
    {
    }

    Context startPhase(const Message& name, double cost)
    {
        m_spentCost += cost;
        return m_context.createPhase(name, (m_spentCost - cost) / m_totalCost, m_spentCost / m_totalCost);
    }

private:
    Context m_context;
    double m_totalCost;
    double m_spentCost = 0;
};

class ForestTrainer {
public:
    ForestTrainer(const TrainingSet& trainingSet, const ForestOptions& options, const Context& context)
        : m_trainingSet(trainingSet), m_options(options), m_context(context),
          m_schedule(context, static_cast<double>(trainingSet.classes.size()) *
                                  (samplingCost + options.miningRoundCount * miningCost + getGrowingCost() +
                                   getVerifierCost() + calibrationCost))
    {
        m_options.detection.voting = Voting::Joint;
        m_exampleSet->definedViews = trainingSet.definedViews;
    }

    TrainingOutput train()
    {
        std::optional<NoExamplesError> lastError;
        for (const TrainingClass& trainingClass : m_trainingSet.classes) {
            try {
                trainClass(trainingClass);
            } catch (const NoExamplesError& error) {
                lastError = error;
                if (m_trainingSet.classes.size() > 1) {
                    m_context.reportWarning(error.getMessage());
                }
            }
        }
        if (m_forests.empty()) {
            throw NoExamplesError(*lastError);
        }
        m_output.exampleSet = *m_exampleSet;
        m_output.codebook = std::make_shared<const ForestCodebook>(m_forests);
        m_output.skippedImageCount = m_unreadableEntries.size();
        return m_output;
    }

private:
    static constexpr double samplingCost = 1;
    static constexpr double miningCost = 1.5;
    static constexpr double calibrationCost = 1;
    double getGrowingCost() const { return 0.05 * m_options.growing.trees; }
    double getVerifierCost() const { return m_options.verifier.windows / 1e4; }

    void finishStage(const char* name) { m_output.stageSeconds[name] += m_stageClock.restart(); }

    /// A detector for the class in training, in its current state.
    std::shared_ptr<const ClassDetector>
    makeDetector(const std::shared_ptr<const ClassForest>& classForest) const
    {
        return std::make_shared<const ClassDetector>(classForest, m_exampleSet, m_forests.size(), m_options);
    }

    void trainClass(const TrainingClass& trainingClass)
    {
        std::vector<Box> boxes;
        for (const TrainingImage& image : trainingClass.images) {
            std::ranges::transform(image.positives, std::back_inserter(boxes), &Object::box);
        }
        const auto classForest = std::make_shared<ClassForest>();
        classForest->size = ObjectSize::fromBoxes(boxes, m_options.objectSize);
        PatchCollection collection = collectPatches(m_trainingSet, trainingClass, classForest->size,
                                                    m_options, m_schedule.startPhase({}, samplingCost));
        checkCollection(collection, trainingClass, boxes.size());
        const ExampleId firstExample = appendExamples(trainingClass.modelClass, collection);
        const TrainingImages images(std::move(collection.images), classForest->size, m_options.seed,
                                    m_trainingSet.loadImage);
        finishStage("sampling");

        growClassForest(classForest, std::move(collection.patches), images, firstExample);
        std::vector<HeldOutScore>& heldOutScores = m_output.heldOutScores.emplace_back();
        if (!m_trainingSet.codebookOnly) {
            if (m_options.verifier.windows > 0) {
                classForest->verifier = trainVerifierOnProposals(
                    *makeDetector(classForest), images, m_schedule.startPhase({}, getVerifierCost()));
                finishStage("verifier");
            }
            heldOutScores = scoreHeldOutImages(
                *makeDetector(classForest), images,
                m_schedule.startPhase(Message::tr("calibrating on image"), calibrationCost));
            finishStage("calibration");
        }
        m_forests.push_back(classForest);
    }

    void checkCollection(PatchCollection& collection, const TrainingClass& trainingClass,
                         std::size_t objectCount)
    {
        std::erase_if(collection.errors, [&](const auto& entry) { // one warning per image, not per class
            return !m_unreadableEntries.insert(trainingClass.images[entry.first].entry).second;
        });
        reportSkippedImages(collection.errors, m_context);
        const std::string& className = trainingClass.modelClass.name;
        if (collection.examples.empty()) {
            throw NoExamplesError(className, objectCount);
        }
        if (collection.skippedObjectCount > 0) {
            m_context.reportWarning(
                Message::tr("Skipped %n box(es) of \"%1\" that are blank or outside their image.", nullptr,
                            static_cast<int>(collection.skippedObjectCount))
                    .arg(className));
        }
        if (const std::size_t count = countPatches(collection.patches.background);
            count < minBackgroundPatchCount) {
            throw InsufficientBackgroundError(
                className, std::ranges::count_if(trainingClass.images, &TrainingImage::givesBackground),
                count, minBackgroundPatchCount);
        }
    }

    /// Moves the class's examples into the example set, renumbers those of the images, and returns the first
    /// id.
    ExampleId appendExamples(const ModelClass& modelClass, PatchCollection& collection)
    {
        const auto firstExample = static_cast<ExampleId>(m_exampleSet->examples.size());
        for (Example& example : collection.examples) {
            example.classIndex = m_exampleSet->classes.size();
            m_exampleSet->examples.push_back(std::move(example));
        }
        m_exampleSet->classes.push_back(modelClass);
        for (TrainingImages::Item& item : collection.images) {
            for (ExampleId& id : item.examples) {
                id += firstExample;
            }
        }
        std::ranges::copy(collection.fingerprints, std::back_inserter(m_output.imageFingerprints));
        return firstExample;
    }

    void growClassForest(const std::shared_ptr<ClassForest>& classForest, TrainingPatches patches,
                         const TrainingImages& images, ExampleId firstExample)
    {
        patches.firstExample = firstExample;
        GrowOptions miningOptions = m_options.growing;
        miningOptions.trees = std::min(miningOptions.trees, miningTreeCount);
        for (int round = 1; round <= m_options.miningRoundCount; ++round) {
            classForest->forest =
                growForest(patches, miningOptions, std::uint64_t{1} << (32U + round),
                           m_schedule.startPhase(Message::tr("growing mining tree"), 0.1 * miningCost));
            std::ranges::move(
                mineHardNegatives(
                    *makeDetector(classForest), images, m_options.backgroundPatchCount / 2, round,
                    m_schedule.startPhase(Message::tr("mining hard negatives in image"), 0.9 * miningCost)),
                std::back_inserter(patches.background));
        }
        finishStage("mining");
        classForest->forest =
            growForest(patches, m_options.growing, m_options.seed,
                       m_schedule.startPhase(Message::tr("growing tree"), getGrowingCost()));
        finishStage(codebookStage);
    }

    const TrainingSet& m_trainingSet;
    ForestOptions m_options;
    const Context& m_context;
    ProgressSchedule m_schedule;
    Stopwatch m_stageClock;
    std::shared_ptr<ExampleSet> m_exampleSet = std::make_shared<ExampleSet>();
    ClassForests m_forests;
    std::set<const ImageEntry*> m_unreadableEntries;
    TrainingOutput m_output;
};

} // namespace

TrainingOutput trainForests(const TrainingSet& trainingSet, const ForestOptions& options,
                            const Context& context)
{
    return ForestTrainer(trainingSet, options, context).train();
}

} // namespace houghlens
