#include "engine/backends/embedding/block_selection.h"

#include "engine/nn/row_blocks.h"

#include <numeric>

namespace houghlens::embedding {
namespace {

PatchSample sliceBlocks(const PatchSample& sample, int first, int end)
{
    const int width = sample.features.cols / static_cast<int>(sample.blocks.size());
    PatchSample slice = sample;
    slice.blocks.assign(sample.blocks.begin() + first, sample.blocks.begin() + end);
    slice.features = sample.features.colRange(first * width, end * width).clone();
    return slice;
}

/// The probability that a soft nearest-neighbour classifier gives the true class, with each image left out in
/// turn.
double computeLeaveOneImageOutAccuracy(const PatchSample& sample)
{
    constexpr float temperature = 0.05F;
    constexpr int queryStride = 4;
    cv::Mat1f features = sample.features.clone();
    normalizeRows(features.reshape(1, features.rows * static_cast<int>(sample.blocks.size())));
    cv::Mat1f mean;
    cv::reduce(features, mean, 0, cv::REDUCE_AVG);
    features -= cv::repeat(mean, features.rows, 1);
    normalizeRows(features);
    const nn::QuantizedMatrix keys = nn::quantizeMatrix(features);
    const int queryCount = features.rows / queryStride;
    const cv::Mat1f queries(queryCount, features.cols, features[0], queryStride * features.step);
    std::vector<double> probabilities(queryCount);
    nn::forEachRowBlock(queryCount, 48, {}, [&](cv::Range rows) {
        const cv::Mat1f similarities = nn::multiplyQuantized(queries.rowRange(rows), keys);
        for (int row = 0; row < similarities.rows; ++row) {
            const int query = (rows.start + row) * queryStride;
            double agreeing = 0;
            double total = 1e-30;
            for (int key = 0; key < similarities.cols; ++key) {
                if (sample.imageIndices[key] != sample.imageIndices[query]) {
                    const float weight = std::exp(similarities(row, key) / temperature);
                    agreeing += sample.classIndices[key] == sample.classIndices[query] ? weight : 0;
                    total += weight;
                }
            }
            probabilities[rows.start + row] = agreeing / total;
        }
    });
    return std::accumulate(probabilities.begin(), probabilities.end(), 0.0) / std::max(queryCount, 1);
}

} // namespace

std::vector<int> listCandidateBlocks(int blockCount)
{
    std::set<int> blocks;
    for (int quarter = 1; quarter <= 4; ++quarter) {
        blocks.insert(std::max(1, blockCount * quarter / 4));
    }
    return {blocks.begin(), blocks.end()};
}

PatchSample selectBlocks(const PatchSample& sample)
{
    const int count = static_cast<int>(sample.blocks.size());
    if (count == 1) {
        return sample;
    }
    PatchSample shallow = sliceBlocks(sample, 0, count - 1);
    PatchSample deep = sliceBlocks(sample, 1, count);
    // The last block costs a third more time, and locates edges less well.
    const double minGain = 0.05;
    return computeLeaveOneImageOutAccuracy(deep) > computeLeaveOneImageOutAccuracy(shallow) + minGain
               ? std::move(deep)
               : std::move(shallow);
}

} // namespace houghlens::embedding
