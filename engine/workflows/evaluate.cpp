#include "engine/workflows/evaluate.h"

#include "engine/io/messages.h"
#include "engine/workflows/results_import.h"

#include <set>

namespace houghlens {
namespace {

/// The confusion matrix grows with the square of this.
constexpr std::size_t maxScoredClassCount = 2000;

/// By the data set's class name and image index.
using DetectionsByClass = std::map<std::string, std::map<std::size_t, ImageDetections>>;

DetectionsByClass groupDetectionsByClass(const std::vector<ImageDetections>& images, const Dataset& dataset)
{
    std::map<std::string, std::string> datasetClassNames;
    DetectionsByClass groups;
    for (const ImageDetections& image : images) {
        for (std::size_t i = 0; i < image.boxes.size(); ++i) {
            const std::string& name = image.boxes[i].className;
            if (!datasetClassNames.contains(name)) {
                datasetClassNames[name] = findClass(dataset, toQString(name));
            }
            ImageDetections& group = groups[datasetClassNames[name]][image.image];
            group.boxes.push_back(image.boxes[i]);
            if (i < image.estimates.size()) {
                group.estimates.push_back(image.estimates[i]);
            }
        }
    }
    return groups;
}

/// Also sets the image counts of `evaluation`.
ImageIndices selectScoredImages(const DataPart& data, const std::vector<ImageDetections>& detections,
                                TrainingImagePolicy policy, Evaluation& evaluation)
{
    std::map<std::size_t, bool> isTrainedOn;
    for (const ImageDetections& image : detections) {
        isTrainedOn[image.image] = image.trainedOn;
    }
    ImageIndices scored;
    for (const std::size_t image : data.images) {
        if (data.dataset->images[image].review != Review::Reviewed) {
            ++evaluation.unreviewedImageCount;
        } else if (!isTrainedOn.contains(image)) {
            ++evaluation.unprocessedImageCount;
        } else if (isTrainedOn[image] && policy == TrainingImagePolicy::Exclude) {
            ++evaluation.excludedTrainingImageCount;
        } else {
            evaluation.trainingImageCount += isTrainedOn[image] ? 1 : 0;
            scored.push_back(image);
        }
    }
    evaluation.imageCount = scored.size();
    return scored;
}

/// pycocotools ranks tied scores by the ids of their images, which are numbers or strings.
ImageIndices sortByImageId(ImageIndices images, const Dataset& dataset)
{
    const std::vector<std::string> ids = dataset.computeImageIds(images);
    const bool areNumbers = std::ranges::all_of(images, [&](std::size_t image) {
        return ids[image].find_first_not_of("0123456789") == std::string::npos;
    });
    std::ranges::sort(images, {}, [&](std::size_t image) {
        return std::pair(areNumbers ? ids[image].size() : 0, std::string_view(ids[image]));
    });
    return images;
}

void appendClassEvaluation(Evaluation& evaluation, const std::string& className, const Dataset& dataset,
                           const ImageIndices& imageIndices,
                           const std::map<std::size_t, ImageDetections>& detectionsByImage)
{
    const ImageDetections noDetections;
    const auto previousOutcomeCount = std::ssize(evaluation.outcomes);
    std::vector<ImageToScore> images;
    for (const std::size_t index : imageIndices) {
        const ImageEntry& entry = dataset.images[index];
        if (!entry.isReviewedFor(className)) {
            continue;
        }
        const ImageDetections& detections =
            detectionsByImage.contains(index) ? detectionsByImage.at(index) : noDetections;
        images.push_back({detections.boxes, entry.getClassObjects(className)});
        std::ranges::move(computeOutcomes(entry, index, className, detections.boxes, detections.estimates,
                                          evaluation.protocol),
                          std::back_inserter(evaluation.outcomes));
    }
    std::ranges::stable_sort(evaluation.outcomes.begin() + previousOutcomeCount, evaluation.outcomes.end(),
                             {}, &Outcome::image);
    evaluation.classes.push_back({className, scoreImages(images, evaluation.protocol)});
}

} // namespace

QStringList getProtocolNames()
{
    return {"voc2007", "voc2006", "voc2012", "coco", "uiuc"};
}

QString getProtocolName(Protocol protocol)
{
    return getProtocolNames().at(static_cast<int>(protocol));
}

Protocol parseProtocol(const QString& name)
{
    const qsizetype index = getProtocolNames().indexOf(name.toLower());
    if (index < 0) {
        std::vector<std::string> validNames;
        std::ranges::transform(getProtocolNames(), std::back_inserter(validNames), &QString::toStdString);
        throw UnknownNameError(UnknownNameError::Kind::Protocol, name.toStdString(), std::move(validNames));
    }
    return static_cast<Protocol>(index);
}

double Evaluation::computeMeanMetric() const
{
    double sum = 0;
    int classCount = 0;
    for (const ClassEvaluation& result : classes) {
        if (result.score.objectCount > 0) {
            sum += result.score.metric;
            ++classCount;
        }
    }
    return sum / std::max(classCount, 1);
}

const ClassEvaluation* Evaluation::findClassEvaluation(const std::string& className) const
{
    const auto match = std::ranges::find(classes, className, &ClassEvaluation::className);
    return match == classes.end() ? nullptr : &*match;
}

ClassThresholds Evaluation::getThresholds(std::optional<double> threshold) const
{
    ClassThresholds thresholds;
    double sum = 0;
    for (const auto& [className, score] : classes) {
        if (!threshold && score.objectCount > 0 && !score.curve.empty()) {
            thresholds[className] = score.findEqualErrorPoint().score;
            sum += thresholds[className];
        }
    }
    const double fallback =
        threshold.value_or(sum / static_cast<double>(std::max<std::size_t>(thresholds.size(), 1)));
    for (const ClassEvaluation& result : classes) {
        thresholds.try_emplace(result.className, fallback);
    }
    return thresholds;
}

std::vector<CountError> Evaluation::computeCountErrors(const ClassThresholds& thresholds) const
{
    std::vector<CountError> errors(classes.size());
    std::ranges::transform(classes, errors.begin(), [&](const ClassEvaluation& result) {
        return computeCountError(selectClassOutcomes(outcomes, result.className),
                                 thresholds.at(result.className), imageCount);
    });
    return errors;
}

NoGroundTruthError::NoGroundTruthError(const QString& dataTitle, std::vector<std::string> names)
    : FileError(
          dataTitle,
          Message::tr("No reviewed image has a ground-truth object of \"%1\", so there is nothing to score.")
              .arg(joinWithCommas(names))),
      classNames(std::move(names))
{
}

OnlyTrainingImagesError::OnlyTrainingImagesError(const QString& dataTitle)
    : FileError(
          dataTitle,
          Message::tr("The model was trained on all of these images, so their score would be optimistic. "
                      "Training with the preset default reports a cross-validated AP instead."))
{
}

Message describeTrainingOverlap(std::size_t trainingImageCount)
{
    return Message::tr("The model was trained on %n of the scored images, so this score is optimistic.",
                       nullptr, static_cast<int>(trainingImageCount));
}

Evaluation evaluateDetections(const DataPart& data, const std::vector<ImageDetections>& detections,
                              const std::vector<std::string>& classNames, Protocol protocol,
                              const Context& context, TrainingImagePolicy policy)
{
    if (classNames.size() > maxScoredClassCount) {
        throw FileError(data.getTitle(), Message::tr("There are %1 classes to score, above the limit of %2.")
                                             .arg(classNames.size(), maxScoredClassCount));
    }
    const Dataset& dataset = *data.dataset;
    Evaluation evaluation{.protocol = protocol};
    ImageIndices scoredImages = selectScoredImages(data, detections, policy, evaluation);
    if (protocol == Protocol::Coco) {
        scoredImages = sortByImageId(std::move(scoredImages), dataset);
    }
    if (scoredImages.empty() && evaluation.excludedTrainingImageCount > 0) {
        throw OnlyTrainingImagesError(data.getTitle());
    }

    std::set<std::string> scoredClassNames;
    std::vector<std::string> classesWithoutObjects;
    for (const std::string& name : classNames) {
        if (const std::string datasetName = findClass(dataset, toQString(name)); datasetName.empty()) {
            classesWithoutObjects.push_back(name);
        } else {
            scoredClassNames.insert(datasetName);
        }
    }
    DetectionsByClass groups = groupDetectionsByClass(detections, dataset);
    for (const std::string& className : scoredClassNames) {
        context.throwIfStopped();
        appendClassEvaluation(evaluation, className, dataset, scoredImages, groups[className]);
        if (evaluation.classes.back().score.objectCount == 0) {
            classesWithoutObjects.push_back(className);
        }
    }

    if (std::ranges::all_of(evaluation.classes,
                            [](const ClassEvaluation& result) { return result.score.objectCount == 0; })) {
        throw NoGroundTruthError(data.getTitle(), classNames);
    }
    if (!classesWithoutObjects.empty()) {
        context.reportWarning(
            Message::tr("Classes without ground-truth objects are left out of the mean: %1.")
                .arg(joinWithCommas(classesWithoutObjects)));
    }
    if (evaluation.unreviewedImageCount > 0) {
        context.reportWarning(Message::tr("%n image(s) with missing or invalid labels are not scored.",
                                          nullptr, static_cast<int>(evaluation.unreviewedImageCount)));
    }
    if (evaluation.unprocessedImageCount > 0) {
        context.reportWarning(
            Message::tr("%n image(s) that were unreadable or not part of the run are not scored.", nullptr,
                        static_cast<int>(evaluation.unprocessedImageCount)));
    }
    if (evaluation.excludedTrainingImageCount > 0) {
        context.reportWarning(Message::tr("%n training image(s) are not scored.", nullptr,
                                          static_cast<int>(evaluation.excludedTrainingImageCount)));
    }
    if (evaluation.trainingImageCount > 0) {
        context.reportWarning(describeTrainingOverlap(evaluation.trainingImageCount));
    }
    return evaluation;
}

Evaluation evaluateFiles(const DataPart& data, const QStringList& files, const QStringList& classNames,
                         Protocol protocol, const Context& context, TrainingImagePolicy policy)
{
    const ImportedResults results = importResults(data, files, classNames, context);
    return evaluateDetections(data, results.images, results.classNames, protocol, context, policy);
}

} // namespace houghlens
