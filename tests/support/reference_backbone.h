#pragma once

#include <opencv2/core.hpp>

#include <filesystem>

// DINOv2 and its operations as plain loops in double precision, to test the kernels against.
namespace houghlens::reference {

double computeGelu(double x);

cv::Mat1d computeAttention(const cv::Mat1d& queries, const cv::Mat1d& keys, const cv::Mat1d& values,
                           int headCount);

/// The patch tokens after `blockCount` blocks and the final LayerNorm.
cv::Mat1d embedImage(const std::filesystem::path& directory, const cv::Mat4b& image, int blockCount);

} // namespace houghlens::reference
