#pragma once

#include "engine/analysis/estimator.h"
#include "engine/evaluation/scoring.h"

namespace houghlens {

/// The error types follow TIDE (Bolya et al., ECCV 2020).
enum class OutcomeKind : std::uint8_t {
    TruePositive,
    Duplicate,
    LocalizationError,
    WrongClass,
    Background,
    FalseNegative
};
inline constexpr std::size_t outcomeKindCount = 6;

/// A threshold that every score passes.
inline constexpr double noThreshold = std::numeric_limits<double>::lowest();

/// A detection that the protocol does not ignore, or a ground-truth object that no detection matches.
struct Outcome {
    OutcomeKind kind = OutcomeKind::FalseNegative;
    std::size_t image = 0; ///< The index in the data set.
    Box box;               ///< Of the detection; for a false negative, of the object.
    double score = 0;
    std::optional<Object>
        groundTruth;  ///< The matched object; for a false positive, the one that decides `kind`.
    std::string view; ///< As estimated.
    std::map<std::string, double> attributes;
    std::string className; ///< Of the detection or the false negative, as the data set spells it.

    /// Below `threshold` a true positive becomes a false negative, and a false positive is dropped.
    std::optional<OutcomeKind> getKindAt(double threshold) const;
};

using Outcomes = std::vector<Outcome>;

/// `detections` are those of `className` in one image. `estimates` has one for each of them, or none.
Outcomes computeOutcomes(const ImageEntry& entry, std::size_t image, const std::string& className,
                         std::span<const ScoredBox> detections, std::span<const Estimate> estimates,
                         Protocol protocol);

Outcomes selectClassOutcomes(const Outcomes& outcomes, const std::string& className);

/// Indexed by OutcomeKind.
using OutcomeCounts = std::array<std::size_t, outcomeKindCount>;
OutcomeCounts countOutcomes(const Outcomes& outcomes, double threshold);

struct ConfusionMatrix {
    /// By ground-truth row and predicted column, the indices of the outcomes.
    std::vector<std::vector<std::vector<std::size_t>>> cells;

    std::size_t getRowTotal(std::size_t row) const;
    /// Of the row's total.
    double getShare(std::size_t row, std::size_t column) const;
};

/// Counts the true positives that have a labelled and an estimated view.
struct ViewConfusion : ConfusionMatrix {
    std::vector<std::string> views;

    /// Over the rows that are not empty.
    double computeMeanDiagonal() const;
};

ViewConfusion computeViewConfusion(const Outcomes& outcomes, double threshold);

/// The paper compares views on VOC2006 up to this recall.
inline constexpr double paperViewRecall = 0.43;

/// The score threshold of each class, by name.
using ClassThresholds = std::map<std::string, double>;

/// Has one more row and column than `classNames`, for the background: the last row holds the detections that
/// match no object, and the last column the objects that match no detection. Each object and each detection
/// at or above its threshold is counted once.
struct ClassConfusion : ConfusionMatrix {
    std::vector<std::string> classNames;
};

/// Pairs each false positive, best first, with the unpaired false negative of another class that has the
/// highest IoU, if that is at least 0.5. `thresholds` has every class of `outcomes`.
ClassConfusion computeClassConfusion(const Outcomes& outcomes, const ClassThresholds& thresholds);

/// The number of detections minus the number of objects, averaged over the images.
struct CountError {
    double meanAbsolute = 0;
    double meanSigned = 0;
};

/// For the outcomes of one class. `imageCount` includes the images without any outcome.
CountError computeCountError(const Outcomes& outcomes, double threshold, std::size_t imageCount);

struct RecallCounts {
    std::size_t objectCount = 0;
    std::size_t truePositiveCount = 0;
    std::size_t viewEstimateCount = 0;
    std::size_t correctViewCount = 0;

    void add(const Outcome& outcome, double threshold);
    double getRecall() const;
    double getViewAccuracy() const;
};

/// For the levels that any object has.
std::map<Occlusion, RecallCounts> countByOcclusion(const Outcomes& outcomes, double threshold);

struct AttributeError {
    std::size_t count = 0;
    double mean = 0;
    double median = 0;
};

/// The absolute errors of true positives, for the attributes that are both labelled and estimated.
std::map<std::string, AttributeError> computeAttributeErrors(const Outcomes& outcomes,
                                                             const AttributeKinds& kinds, double threshold);

} // namespace houghlens
