#pragma once

#include "engine/analysis/similarity.h"
#include "engine/detection/detector.h"

#include <mutex>

namespace houghlens {

/// The pose of a detection.
struct Estimate {
    std::string view;                             ///< Empty if its class has no views.
    std::map<std::string, double> viewConfidence; ///< For each view; they sum to 1.
    std::map<std::string, double> attributes;
    std::map<std::string, Point> keypoints;
};

/// Estimates views, attributes and keypoints. One estimator serves any number of threads.
class Estimator {
public:
    explicit Estimator(const Detector& detector);
    /// Overrides the options that the detector's settings give.
    Estimator(Detector detector, const EstimationOptions& options);

    /// Whether estimatePose() reads the votes of a detection's support.
    bool needsSupport() const;

    Estimate estimatePose(const Detection& detection) const;

    /// The most similar entries of the model's gallery, by eq. 13. The first call builds the index.
    std::vector<Neighbour> findSimilarInGallery(const Support& support, std::size_t count) const;

    /// computeViewShares() for a support of the class.
    std::vector<double> computeSupportViewShares(const Support& support, std::size_t classIndex) const;

private:
    std::vector<double> computeViewScores(const Detection& detection) const;
    std::vector<double> computeNeighbourViewShares(const Detection& detection) const;

    Detector m_detector;
    EstimationOptions m_options;
    std::vector<std::uint8_t> m_originViews;
    std::vector<std::size_t> m_galleryEntryCounts; ///< By class index.
    bool m_hasKeypoints;
    mutable std::once_flag m_indexed;
    mutable std::optional<SimilarityIndex> m_gallery;
};

} // namespace houghlens
