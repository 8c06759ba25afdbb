#pragma once

#include "engine/backends/forest/trees/growing.h"
#include "engine/backends/forest/verifier/verifier_training.h"
#include "engine/voting/backend.h"

namespace houghlens {

enum class BoxEstimate : std::uint8_t {
    MeanBox,        ///< The mean training box, moved and scaled to the maximum.
    Backprojection, ///< The tightest box around the thresholded backprojection (section 3.3).
    ExampleSizes    ///< The sizes of the examples that voted, weighted by their votes.
};

enum class Suppression : std::uint8_t {
    CentreInBox,    ///< Drop a hypothesis whose centre is inside a better one's box (section 4.1).
    RemoveFeatures, ///< Take the accepted detection's features away from the other hypotheses (section 4.1).
    Iou             ///< Merge boxes by IoU. It suits the verifier's refined boxes.
};

struct DetectOptions {
    bool edgesOnly = true; ///< Use only patches centred on an edge, in training too.
    Voting voting = Voting::Joint;
    double sigma = 2.5; ///< Of the Gaussian kernel, in pixels at the model's size.
    int maxima = 20;    ///< Hypotheses considered in an image.
    int levelsPerOctave = 4;
    double minHeight =
        0; ///< Of the smallest object to look for, in pixels; 0 derives it from the training boxes.
    double minForeground = 0.5; ///< Leaves below this proportion do not vote.
    int gateTrees = 0;          ///< A patch is dropped if this many first trees give it no vote; 0 keeps all.
    bool halfOfPatches = false; ///< Match only the patches of a checkerboard pattern.
    BoxEstimate boxes = BoxEstimate::ExampleSizes;
    int iterations = 3; ///< Passes of the verifier, if there is one, over each box.
    Suppression suppression = Suppression::CentreInBox;
    double minRemainingShare =
        0.5; ///< Feature removal deletes a hypothesis that keeps no more of its density.
};

/// settings_table.cpp names, bounds and describes each field. The initializers are the values that stored
/// models take for a missing setting, so they must never change.
struct ForestOptions {
    int seed = 1;
    int objectSize = 0;
    int patchesPerExample = 100;
    int backgroundPatchCount = 20000;
    bool horizontalFlip = false;
    int miningRoundCount = 0;
    GrowOptions growing;
    VerifierOptions verifier;
    DetectOptions detection;
    EstimationOptions estimation;
};

} // namespace houghlens
