#pragma once

#include "engine/evaluation/outcomes.h"
#include "engine/workflows/detect.h"

namespace houghlens {

/// The identifiers in options and JSON, in the order of Protocol.
QStringList getProtocolNames();
QString getProtocolName(Protocol protocol);
/// Throws an UnknownNameError.
Protocol parseProtocol(const QString& name);

struct ClassEvaluation {
    std::string className; ///< As the data set spells it.
    PrecisionRecall score; ///< If its objectCount is 0, its metric is undefined and not part of the mean.
};

struct Evaluation {
    Protocol protocol = Protocol::Voc2007;
    std::size_t imageCount = 0;         ///< Of the scored images.
    std::size_t trainingImageCount = 0; ///< How many of them the model was trained on.
    /// The images that are not scored: because the model was trained on them, because it was not run on them
    /// or could not read them, and because they are not reviewed.
    std::size_t excludedTrainingImageCount = 0;
    std::size_t unprocessedImageCount = 0;
    std::size_t unreviewedImageCount = 0;
    std::vector<ClassEvaluation> classes; ///< Sorted by name. At least one has objects.
    Outcomes outcomes;                    ///< Of all classes, ordered by class and then by image.

    /// The mean of PrecisionRecall::metric over the classes that have objects: the mean AP.
    double computeMeanMetric() const;
    /// Null if the class is not scored.
    const ClassEvaluation* findClassEvaluation(const std::string& className) const;

    /// `threshold` for every class; without one, the score at which each class's recall equals its precision.
    /// A class without such a point takes the mean of the others.
    ClassThresholds getThresholds(std::optional<double> threshold = {}) const;
    /// For each of `classes`.
    std::vector<CountError> computeCountErrors(const ClassThresholds& thresholds) const;
};

/// None of the classes to score has a ground-truth object in the data.
class NoGroundTruthError : public FileError {
public:
    NoGroundTruthError(const QString& dataTitle, std::vector<std::string> names);

    std::vector<std::string> classNames;
};

/// The model was trained on every image that could be scored.
class OnlyTrainingImagesError : public FileError {
public:
    explicit OnlyTrainingImagesError(const QString& dataTitle);
};

enum class TrainingImagePolicy : std::uint8_t { Exclude, Include };

/// The warning that the model was trained on some of the scored images.
Message describeTrainingOverlap(std::size_t trainingImageCount);

/// Scores detections against the reviewed images of `data` that have an element in `detections`. `classNames`
/// are the classes to score, in any spelling that findClass() accepts, such as Model::getClassNames(). Throws
/// a NoGroundTruthError or an OnlyTrainingImagesError.
Evaluation evaluateDetections(const DataPart& data, const std::vector<ImageDetections>& detections,
                              const std::vector<std::string>& classNames, Protocol protocol,
                              const Context& context = {},
                              TrainingImagePolicy policy = TrainingImagePolicy::Exclude);

/// The same for results files, which are parts of one run. See importResults() for `classNames`.
Evaluation evaluateFiles(const DataPart& data, const QStringList& files, const QStringList& classNames,
                         Protocol protocol, const Context& context = {},
                         TrainingImagePolicy policy = TrainingImagePolicy::Exclude);

} // namespace houghlens
