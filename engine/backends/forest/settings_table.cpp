#include "engine/backends/forest/settings_table.h"

namespace houghlens {
namespace {

void addTrainingSettings(SettingsTable<ForestOptions>& table)
{
    constexpr auto scope = SettingSpec::Scope::Training;
    constexpr auto growing = &ForestOptions::growing;
    constexpr auto verifier = &ForestOptions::verifier;
    table.addNumber<&ForestOptions::seed>(scope, "seed", Message::tr("Seed"), 0, INT32_MAX,
                                          Message::tr("The same seed and data give the same model file."));
    table.addNumber<&ForestOptions::objectSize>(
        scope, "object-size", Message::tr("Object size"), 0, 160,
        Message::tr(
            "Examples are scaled so that a typical one has the area of a square this many pixels wide; 0 "
            "derives it from the boxes. A larger size keeps more detail and misses small objects."));
    table.addNumber<&ForestOptions::patchesPerExample>(
        scope, "patches", Message::tr("Patches per example"), 1, 2000,
        Message::tr("Patches sampled from each example. Each takes 2 kB while training."));
    table.addNumber<&ForestOptions::backgroundPatchCount>(
        scope, "background-patches", Message::tr("Background patches"), 100, 500000,
        Message::tr("Background patches sampled for each class."));
    table.addChoice<&ForestOptions::horizontalFlip>(
        scope, flipSettingName, Message::tr("Horizontal flip"), {"off", "on"},
        Message::tr("Also train on the horizontally flipped examples. Turn it off for objects, such as "
                    "letters, that become something else when flipped."));
    table.addNumber<&ForestOptions::miningRoundCount>(
        scope, "mining-rounds", Message::tr("Hard negative mining rounds"), 0, 10,
        Message::tr("Rounds in which patches of the strongest false positives are added to the background."));
    table.addNumber<verifier, &VerifierOptions::windows>(
        scope, "verifier-windows", Message::tr("Verifier training windows"), 0, 10000000,
        Message::tr("The maximum number of windows that the verifier is trained on; 0 trains no verifier. "
                    "Training time is nearly proportional."));
    table.addNumber<verifier, &VerifierOptions::cells>(
        scope, "verifier-cells", Message::tr("Verifier input cells"), 64, 4096,
        Message::tr(
            "The area of the verifier's window, in cells of 2 x 2 pixels. Its time is proportional."));
    table.addChoice<verifier, &VerifierOptions::isDeep>(
        scope, "verifier-depth", Message::tr("Verifier depth"), {"shallow", "deep"},
        Message::tr("Four convolutions or five. The fifth adds a third to the verifier's time."));
    table.addChoice<&ForestOptions::detection, &DetectOptions::edgesOnly>(
        scope, "patch-centres", Message::tr("Patch centres"), {"all", "edges"},
        Message::tr(
            "Use every patch, or only those centred on an edge, which is about three times as fast."));
    table.addNumber<growing, &GrowOptions::trees>(
        scope, "trees", Message::tr("Trees"), 1, 100,
        Message::tr("Trees per class. Training and detection time are proportional."));
    table.addNumber<growing, &GrowOptions::maxDepth>(scope, "depth", Message::tr("Max depth"), 1, 40,
                                                     Message::tr("The maximum depth of a tree."));
    table.addNumber<growing, &GrowOptions::leafPatches>(
        scope, "leaf-patches", Message::tr("Min patches to split"), 2, 1000,
        Message::tr("A node with fewer patches becomes a leaf."));
    table.addChoice<growing, &GrowOptions::usesEntropy>(
        scope, "impurity", Message::tr("Class impurity"), {"gini", "entropy"},
        Message::tr("The measure of class uncertainty that splits reduce."));
    table.addNumber<growing, &GrowOptions::tests>(
        scope, "tests", Message::tr("Tests per node"), 32, 65536,
        Message::tr("Random tests evaluated at each node. Growing time is proportional."));
}

void addDetectionSettings(SettingsTable<ForestOptions>& table)
{
    constexpr auto scope = SettingSpec::Scope::Detection;
    constexpr auto detection = &ForestOptions::detection;
    constexpr auto estimation = &ForestOptions::estimation;
    table.addChoice<detection, &DetectOptions::voting>(
        scope, votingSettingName, Message::tr("Voting"), {"joint", "separate"},
        Message::tr("Let all examples vote together, or each view in a map of its own."));
    table.addNumber<detection, &DetectOptions::sigma>(
        scope, "sigma", Message::tr("Kernel sigma"), 1, 10,
        Message::tr("Width of the Gaussian that smooths the votes, in pixels at the model's size. The "
                    "support radius is three times this."));
    table.addNumber<detection, &DetectOptions::maxima>(
        scope, "maxima", Message::tr("Max proposals per image"), 1, 1000,
        Message::tr("Local maxima of the votes that become proposals, per image and class. With a verifier, "
                    "large images get up to ten times as many."));
    table.addNumber<detection, &DetectOptions::levelsPerOctave>(
        scope, "levels", Message::tr("Scales per octave"), 1, 12,
        Message::tr("Scales searched from one object size to its double. Detection time is proportional."));
    table.addNumber<detection, &DetectOptions::minHeight>(
        scope, "min-height", Message::tr("Min object height"), 0, 10000,
        Message::tr(
            "Height in pixels of the smallest object to search for; 0 derives it from the training boxes."));
    table.addNumber<detection, &DetectOptions::minForeground>(
        scope, "min-foreground", Message::tr("Min foreground probability"), 0, 1,
        Message::tr("Leaves with a lower proportion of positives do not vote."));
    table.addNumber<detection, &DetectOptions::gateTrees>(
        scope, "gate-trees", Message::tr("Gate trees"), 0, 100,
        Message::tr("A patch skips the remaining trees if this many first trees give it no vote; 0 sends all "
                    "patches down all trees."));
    table.addChoice<detection, &DetectOptions::halfOfPatches>(
        scope, "matched-patches", Message::tr("Matched patches"), {"all", "half"},
        Message::tr("Match all patches, or every second one, which halves the time of matching and voting."));
    table.addChoice<detection, &DetectOptions::boxes>(
        scope, "boxes", Message::tr("Box estimate"), {"mean", "backprojection", "examples"},
        Message::tr("Take each box from the mean training box, the thresholded backprojection, or the sizes "
                    "of the examples that voted."));
    table.addNumber<detection, &DetectOptions::iterations>(
        scope, "looks", Message::tr("Refinement iterations"), 0, 6,
        Message::tr("How often the verifier scores and refines a box. 0 uses the votes alone, with scores "
                    "that are not calibrated."));
    table.addChoice<detection, &DetectOptions::suppression>(
        scope, "suppression", Message::tr("Non-maximum suppression (NMS)"), {"centre", "features", "overlap"},
        Message::tr("Suppress a hypothesis whose centre is in a better one's box, remove the better one's "
                    "features from it, or merge boxes by IoU."));
    table.addNumber<detection, &DetectOptions::minRemainingShare>(
        scope, "min-remaining", Message::tr("Min remaining share"), 0, 1,
        Message::tr("Feature removal deletes a hypothesis that keeps no more than this share of its votes; 0 "
                    "only lowers its score."));
    table.addChoice<estimation, &EstimationOptions::viewMethod>(
        scope, "view-method", Message::tr("View estimate"), {"neighbours", "support", "verifier"},
        Message::tr("Take the view from the most similar detections of the gallery, from the support's "
                    "largest share, or from the verifier."));
    table.addNumber<estimation, &EstimationOptions::viewNeighbourCount>(
        scope, "view-neighbours", Message::tr("View neighbours"), 1, 1000,
        Message::tr("The similar detections whose majority gives the view; 1 takes the nearest."));
    table.addNumber<estimation, &EstimationOptions::attributeNeighbourCount>(
        scope, "attribute-neighbours", Message::tr("Attribute neighbours"), 1, 1000,
        Message::tr("The nearest training examples whose median gives each attribute and keypoint."));
}

} // namespace

const SettingsTable<ForestOptions>& getForestSettingsTable()
{
    static const SettingsTable<ForestOptions> table = [] {
        SettingsTable<ForestOptions> result;
        addTrainingSettings(result);
        addDetectionSettings(result);
        return result;
    }();
    return table;
}

} // namespace houghlens
