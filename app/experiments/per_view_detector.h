#pragma once

#include "app/experiments/experiment.h"

namespace houghlens {

/// The paper's baselines: a separate codebook for each view.
class PerViewDetector {
public:
    enum Kind : std::uint8_t {
        OneVsRest,      ///< The other views count as background.
        OneVsBackground ///< The other views are left out.
    };

    PerViewDetector(const TrainRequest& training, Kind kind, const Context& context);

    /// Runs every detector and applies NMS to the pooled detections. Scores are raw.
    DatasetDetections detect(const DataPart& data, const Context& context) const;

    double getCodebookSeconds() const { return m_codebookSeconds; }

private:
    std::vector<Detector> m_detectors;
    std::vector<std::string> m_views;
    std::size_t m_maxDetectionCount;
    double m_codebookSeconds = 0;
};

} // namespace houghlens
