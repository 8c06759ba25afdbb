#pragma once

#include "engine/dataset/dataset.h"

#include <optional>
#include <span>

namespace houghlens {

/// How detections are matched to objects, and summarised. docs/formats.md spells each out.
enum class Protocol : std::uint8_t { Voc2007, Voc2006, Voc2012, Coco, Uiuc };

struct ScoredBox {
    Box box;
    double score = 0;
    std::string className; ///< As the model or the results file spells it.
};

enum class MatchStatus : std::uint8_t {
    TruePositive,
    FalsePositive,
    Ignored ///< On a difficult object or in an ignore region.
};

struct DetectionMatch {
    MatchStatus status = MatchStatus::FalsePositive;
    std::optional<std::size_t> object; ///< The index of the object that it matches.
};

/// Whether the protocol counts the object as ground truth.
bool isScored(const Object& object, Protocol protocol);

/// Matches the detections of one image to its objects of their class, best score first. The
/// result is in the order of `detections`.
std::vector<DetectionMatch> matchDetections(std::span<const ScoredBox> detections,
                                            std::span<const Object> objects, Protocol protocol,
                                            double minIou = 0.5);

/// Whether an object that is not difficult has no true positive among `matches`.
bool isFalseNegative(std::span<const Object> objects, std::size_t object,
                     std::span<const DetectionMatch> matches);

struct CurvePoint {
    double score = 0;
    double recall = 0;
    double precision = 0;
};

struct PrecisionRecall {
    std::size_t objectCount = 0; ///< Those for which isScored() holds.
    std::size_t truePositiveCount = 0;
    std::size_t falsePositiveCount = 0;
    /// A point for each detection that is not ignored, best first. For Protocol::Coco, at an IoU of 0.5.
    std::vector<CurvePoint> curve;
    /// The protocol's summary metric: AP, or for Protocol::Uiuc the recall at equal error.
    double metric = 0;

    /// The point where recall equals precision, which is after as many detections as there are objects.
    CurvePoint findEqualErrorPoint() const;
    /// The first point with at least this recall, or else the last.
    CurvePoint findPointAtRecall(double recall) const;
    /// The last point with at least this score.
    CurvePoint findPointAtThreshold(double threshold) const;
};

struct ImageToScore {
    std::vector<ScoredBox> detections;
    std::vector<Object> objects;
};

PrecisionRecall scoreImages(std::span<const ImageToScore> images, Protocol protocol);

} // namespace houghlens
