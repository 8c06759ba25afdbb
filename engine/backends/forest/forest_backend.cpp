#include "engine/backends/forest/forest_backend.h"

#include "engine/backends/forest/forest_codebook.h"
#include "engine/backends/forest/serialization.h"
#include "engine/backends/forest/settings_table.h"
#include "engine/backends/forest/training/forest_training.h"

namespace houghlens {
namespace {

class ForestBackend : public Backend {
public:
    std::string getName() const override { return "forest"; }
    std::span<const SettingSpec> getSettingSpecs() const override
    {
        return getForestSettingsTable().getSpecs();
    }

    std::vector<Preset> getPresets() const override
    {
        ForestOptions paper;
        paper.growing.usesEntropy = true;
        paper.detection.boxes = BoxEstimate::Backprojection;
        paper.detection.suppression = Suppression::RemoveFeatures;
        paper.detection.minRemainingShare = 0;

        ForestOptions accurate;
        accurate.objectSize = 52;
        accurate.backgroundPatchCount = 60000;
        accurate.horizontalFlip = true;
        accurate.miningRoundCount = 1;
        accurate.growing.trees = 8;
        accurate.growing.leafPatches = 50;
        accurate.verifier.windows = 340000;
        accurate.detection.iterations = 2;
        accurate.detection.gateTrees = 2;
        accurate.detection.maxima = 120;
        accurate.detection.levelsPerOctave = 3;
        accurate.detection.boxes = BoxEstimate::MeanBox;
        accurate.detection.suppression = Suppression::Iou;
        accurate.estimation.viewMethod = ViewMethod::SecondStage;

        ForestOptions fast = accurate;
        fast.backgroundPatchCount = 40000;
        fast.miningRoundCount = 0;
        fast.growing.trees = 4;
        fast.verifier = {.windows = 130000, .cells = 480, .isDeep = false};
        fast.detection.maxima = 70;
        fast.detection.halfOfPatches = true;

        const SettingsTable<ForestOptions>& table = getForestSettingsTable();
        return {{"forest", Message::tr("A Hough forest with a verifier; needs no download"),
                 table.makeSettings(getName(), accurate)},
                {"fast", Message::tr("A smaller forest that is quicker to train and to run"),
                 table.makeSettings(getName(), fast)},
                {"paper", Message::tr("The settings of the paper"), table.makeSettings(getName(), paper)}};
    }

    TrainingOutput train(const TrainingSet& trainingSet, const Settings& settings,
                         const Context& context) const override
    {
        return trainForests(trainingSet, getForestSettingsTable().readOptions(settings), context);
    }

    std::shared_ptr<const Codebook> loadCodebook(const SafetensorsReader& reader,
                                                 const ExampleSet& exampleSet) const override
    {
        return std::make_shared<const ForestCodebook>(readForests(reader, exampleSet));
    }
};

} // namespace

const Backend& getForestBackend()
{
    static const ForestBackend backend;
    return backend;
}

} // namespace houghlens
