#pragma once

#include "engine/backends/embedding/embedding_model.h"

namespace houghlens::embedding {

/// Backbone features of patches of some training images.
struct PatchSample {
    std::vector<int> blocks;
    cv::Mat1f features;            ///< A row per patch, with the outputs of `blocks` side by side.
    std::vector<int> classIndices; ///< -1 for background.
    std::vector<std::size_t> imageIndices;
};

/// The blocks at each quarter of the backbone's depth.
std::vector<int> listCandidateBlocks(int blockCount);

/// Drops the last block, whose features are the most semantic, or the first, which describes textures. The
/// last one stays only if nearest neighbours from other images classify the patches better with it.
PatchSample selectBlocks(const PatchSample& sample);

} // namespace houghlens::embedding
