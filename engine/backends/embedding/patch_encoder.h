#pragma once

#include "engine/backends/embedding/metric.h"

namespace houghlens::embedding {

/// Turns projected embeddings into the keys that are matched. The similarity mixes that of the metric with
/// that of the embeddings themselves, which keeps objects unlike every example far from all of them.
struct PatchEncoder {
    Metric metric;
    float metricShare = 1;

    static int getKeySize(int embeddingSize);
    /// A unit vector per patch. The dot product of two is their similarity.
    cv::Mat1f computeKeys(const nn::FeatureMap& embeddings) const;
};

} // namespace houghlens::embedding
