#pragma once

#include "engine/voting/mute_set.h"
#include "engine/voting/settings.h"
#include "engine/voting/training_set.h"
#include "engine/voting/vote_space.h"

// The interface between the engine and a kind of detector:
//
//     Backend --train, load--> Codebook --createVoter--> Voter --detect--> Detection, VoteSpace
//
// All of these are immutable and serve any number of threads.
namespace houghlens {

class SafetensorsReader;
class SafetensorsWriter;

struct DetectRequest {
    MuteSet muted;
    /// If false, a detection's support may lack its votes.
    bool withSupport = true;
    /// If false, DetectionResult::spaces is empty, and memory does not grow with the number of classes.
    bool withVoteSpaces = true;
};

/// Everything that a detector computed for one image.
struct DetectionResult {
    std::vector<Detection> detections; ///< Of all classes, best first, with boxes clipped to the image.
    std::vector<std::shared_ptr<const VoteSpace>> spaces; ///< By class index.

    /// The detection's support with its votes, which are recomputed from `spaces` if it lacks them.
    Support getCompleteSupport(const Detection& detection) const
    {
        return detection.support.votes.empty()
                   ? spaces.at(detection.classIndex)->computeSupport(detection.support.peak, {})
                   : detection.support;
    }
};

/// A labelled object to examine.
struct LabelQuery {
    std::size_t classIndex = 0;
    Box box;
    MuteSet muted;
    bool withSecondStage = false;
};

/// A second stage's prediction for one box.
struct PosePrediction {
    std::vector<double>
        viewScores; ///< By view index, proportional to probabilities; empty if it predicts none.
    std::map<std::string, double> attributes;
};

struct LabelEvidence {
    std::optional<Support> support; ///< Of the strongest hypothesis that fits the label's centre and size.
    double secondStageScore = 0;    ///< Of the box as it is labelled.
    /// As PosePrediction::viewScores, but only for the views that the second stage was trained on.
    std::vector<double> secondStageViewScores;
};

/// A stage that rescores the proposals of the votes. Training examples do not explain its term of the score.
struct SecondStage {
    std::string key; ///< Names its term and its files in an explanation.
    Message label;
    Message description;
};

enum class ViewMethod : std::uint8_t {
    Neighbours, ///< The majority among the most similar detections of the gallery (eq. 13).
    Support,    ///< The view with the largest share of the support.
    SecondStage ///< Voter::predictPose(); where that predicts no view, the same as Neighbours.
};

struct EstimationOptions {
    ViewMethod viewMethod = ViewMethod::Neighbours;
    int viewNeighbourCount = 35;
    int attributeNeighbourCount = 25;
};

/// A codebook prepared for detection with fixed settings.
class Voter {
public:
    virtual ~Voter() = default;

    /// The detections have raw scores, and are sorted by them within each class.
    virtual DetectionResult detect(const Pyramid& image, const DetectRequest& request,
                                   const Context& context) const = 0;

    /// Updates a result that has supports and vote spaces for more muted origins, without matching again. A
    /// back end may approximate here what detect() gives with them muted.
    virtual DetectionResult mute(const DetectionResult& result, const MuteSet& muted) const = 0;

    /// One result per query, from joint voting around its box.
    virtual std::vector<LabelEvidence> examineLabels(const Pyramid& image,
                                                     std::span<const LabelQuery> queries,
                                                     const Context& context) const = 0;

    virtual EstimationOptions getEstimationOptions() const = 0;

    /// Whether all classes and the background compete for each patch, so that their densities are comparable.
    virtual bool hasCompetingClasses() const { return false; }
    virtual std::optional<SecondStage> getSecondStage() const { return std::nullopt; }
    virtual PosePrediction predictPose(const Detection& /*detection*/) const { return {}; }
    /// Whether predictPose() gives the views and every attribute of a class.
    virtual bool isPosePredicted(std::size_t /*classIndex*/) const { return false; }
};

/// What a back end has learnt. Its occurrences are numbered from 0 across all classes.
class Codebook {
public:
    virtual ~Codebook() = default;

    /// w_o of each occurrence, for eq. 13.
    virtual std::span<const float> getOccurrenceWeights() const = 0;

    /// The region of `example`'s image that one of its occurrences was sampled from.
    virtual Box locateOccurrence(std::uint32_t occurrence, const Example& example) const = 0;

    /// The voter keeps this codebook alive. Throws an InvalidSettingError.
    virtual std::unique_ptr<const Voter> createVoter(std::shared_ptr<const ExampleSet> exampleSet,
                                                     const Settings& settings) const = 0;

    /// Writes tensors whose names start with the back end's name, and JSON under `metadataKey`.
    virtual void save(SafetensorsWriter& writer) const = 0;

    static constexpr const char* metadataKey = "parameters";
};

/// A detection in an image that its detector was not trained on.
struct HeldOutScore {
    double rawScore = 0;
    bool isTruePositive = false;
};

/// How well one class was detected in images that the detector was not trained on, at an IoU of 0.5.
struct CrossValidatedClass {
    std::size_t objectCount = 0; ///< In those images. If it is 0, the other fields are undefined.
    double averagePrecision = 0;
    double maxF1Score = 0;
};

/// The key in TrainingOutput::stageSeconds for building the codebook itself.
inline constexpr const char* codebookStage = "codebook";

struct TrainingOutput {
    ExampleSet exampleSet; ///< Without the classes and objects that gave no usable example.
    std::shared_ptr<const Codebook> codebook;
    std::vector<std::vector<HeldOutScore>> heldOutScores; ///< By class index.
    std::vector<std::uint64_t> imageFingerprints;         ///< Of every image that was used, in any order.
    /// By class index; empty for a back end that does not cross-validate.
    std::vector<CrossValidatedClass> crossValidation;
    std::size_t skippedImageCount = 0;
    std::map<std::string, double> stageSeconds;
};

/// A stored model violates a constraint.
class InvalidModelError : public Error {
public:
    InvalidModelError(std::string fieldName, std::string actualValue, std::string expectedValue);

    std::string field;
    std::string actual;
    std::string expected;
};

/// Returns `value`. Throws an InvalidModelError unless minimum <= value <= maximum.
double requireInRange(std::string_view field, double value, double minimum, double maximum);

class RetrainingRequiredError : public Error {
public:
    explicit RetrainingRequiredError(std::string backendName);

    std::string backend;
};

class Backend {
public:
    virtual ~Backend() = default;

    /// The value of Settings::backend.
    virtual std::string getName() const = 0;
    virtual std::span<const SettingSpec> getSettingSpecs() const = 0;
    virtual std::vector<Preset> getPresets() const = 0;

    /// The same input gives the same output at any thread count.
    virtual TrainingOutput train(const TrainingSet& trainingSet, const Settings& settings,
                                 const Context& context) const = 0;

    /// Adds the training set's objects to a trained codebook without retraining. Existing examples, classes
    /// and occurrences keep their numbers, and the output has no held-out scores. Throws a
    /// RetrainingRequiredError if the back end cannot do that.
    virtual TrainingOutput addExamples(const Codebook& codebook, const ExampleSet& exampleSet,
                                       const TrainingSet& trainingSet, const Context& context) const;

    /// The inverse of Codebook::save(). It validates every value, and throws an Error for an invalid one.
    virtual std::shared_ptr<const Codebook> loadCodebook(const SafetensorsReader& reader,
                                                         const ExampleSet& exampleSet) const = 0;
};

} // namespace houghlens
