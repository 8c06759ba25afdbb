#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <vector>

// Single-precision products for training. They run on the calling thread.
namespace houghlens::nn {

/// 0, `stride`, 2 * `stride` and so on: an offset table for multiply().
std::vector<std::uint32_t> createOffsetTable(int count, std::size_t stride);

/// Returns `left * right`; the result may not be continuous.
cv::Mat1f multiplyMatrices(const cv::Mat1f& left, const cv::Mat1f& right);

} // namespace houghlens::nn
