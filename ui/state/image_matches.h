#pragma once

#include "engine/evaluation/scoring.h"

namespace houghlens {

/// The detections of one image, matched to its ground truth class by class.
struct ImageMatches {
    /// The objects and ignore regions of the classes, ordered by class.
    std::vector<Object> groundTruth;
    std::vector<std::size_t> objectClassIndices; ///< For each of `groundTruth`.
    /// For each of `groundTruth`, the rank of its true positive; SIZE_MAX if it has none.
    std::vector<std::size_t> truePositiveRanks;
    /// For each detection; empty if the image is not reviewed or the data set lacks the class.
    std::vector<std::optional<DetectionMatch>> matches;
    std::vector<bool> isClassReviewed; ///< By class index.
    Protocol protocol = Protocol::Voc2007;

    /// Whether none of the first `detectionCount` detections matches a scored object.
    bool isFalseNegative(std::size_t object, std::size_t detectionCount) const;
};

/// `detections` are sorted by descending score. They and `classNames` have the model's spelling.
ImageMatches matchImage(const Dataset& dataset, std::size_t image, std::span<const ScoredBox> detections,
                        const std::vector<std::string>& classNames, Protocol protocol);

/// The leading `detections` with a score of at least `threshold`.
std::span<const ScoredBox> selectAboveThreshold(std::span<const ScoredBox> detections, double threshold);

} // namespace houghlens
