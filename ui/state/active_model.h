#pragma once

#include "engine/analysis/explanation.h"
#include "engine/workflows/detect.h"
#include "ui/state/shown_image.h"

namespace houghlens {

/// What the detector found in the shown image.
struct ImageDetectionResult {
    DetectionResult result;
    ImageDetections summary;
    /// Of the best detection, which is selected first, so that it appears with the boxes. May be null.
    std::shared_ptr<const Explanation> bestExplanation;
};

/// A model with its detection settings. It is immutable, so jobs can share it.
struct ActiveModel {
    Detector detector;
    Estimator estimator;
    QString runFile; ///< The model file of its run; empty if it has no run.

    ActiveModel(const std::shared_ptr<const Model>& model, const Settings& settings,
                QString runModelFile = {});

    /// Also loads the crops of the first nearest examples, so that the UI thread finds them in the cache.
    Explanation explain(const DetectionResult& result, Detection detection) const;

    std::shared_ptr<const ImageDetectionResult> detectInImage(const ShownImage& image,
                                                              const Context& context) const;
    std::shared_ptr<const ImageDetectionResult> makeImageResult(DetectionResult result,
                                                                const ShownImage& image) const;
};

} // namespace houghlens
