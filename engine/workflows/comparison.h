#pragma once

#include "engine/workflows/detect.h"

#include <QImage>

// Two detections of one model, side by side (eq. 13).
namespace houghlens {

/// A detection with the image that it is in.
struct ComparedDetection {
    std::shared_ptr<const Model> model;
    QString title;
    QImage pixels;
    Box box;
    Support support;
};

struct Comparison {
    std::array<ComparedDetection, 2> sides;
    std::array<double, 2> intersection; ///< With each side as the first support.
    std::vector<Correspondence> pairs;
};

/// Throws an Error if the two come from different models.
Comparison compareDetections(ComparedDetection first, ComparedDetection second);

/// Detects a gallery entry again: in its image if `dataset` has that, else in its stored crop.
ComparedDetection loadGalleryDetection(const std::shared_ptr<const Model>& model, std::size_t entry,
                                       const Dataset& dataset);

/// Detects in an image again and takes the detection of the given rank.
ComparedDetection loadRankedDetection(const Detector& detector, const ImageEntry& entry, std::size_t rank,
                                      const Context& context = {});

/// The detections that have a signature, indexed for eq. 13.
class DetectionIndex {
public:
    /// Moves the signatures and example shares out of `detections`.
    DetectionIndex(const Model& model, DatasetDetections& detections);

    std::vector<Neighbour> findNearest(const Support& support, std::size_t count) const
    {
        return m_index.findNearest(computeSignature(support), count);
    }
    const std::vector<TracedDetection>& getDetections() const { return m_entries; }

private:
    std::vector<const Signature*> collectEntries(const Model& model, DatasetDetections& detections);

    std::vector<TracedDetection> m_entries;
    SimilarityIndex m_index;
};

} // namespace houghlens
