#include "engine/backends/embedding/patch_encoder.h"

#include "engine/backends/embedding/projection.h"

namespace houghlens::embedding {

int PatchEncoder::getKeySize(int embeddingSize)
{
    const int maxEmbeddingPartSize = 128;
    return Metric::outputChannelCount + std::min(embeddingSize, maxEmbeddingPartSize);
}

cv::Mat1f PatchEncoder::computeKeys(const nn::FeatureMap& embeddings) const
{
    const cv::Mat1f metricPart = metric.computeOutputs(embeddings).features * std::sqrt(metricShare);
    cv::Mat1f embeddingPart =
        embeddings.features.colRange(0, getKeySize(embeddings.features.cols) - metricPart.cols).clone();
    normalizeRows(embeddingPart, std::sqrt(1 - metricShare));
    cv::Mat1f keys;
    cv::hconcat(metricPart, embeddingPart, keys);
    return keys;
}

} // namespace houghlens::embedding
