#pragma once

#include "engine/core/context.h"

#include <opencv2/core/mat.hpp>

namespace houghlens::nn {

/// Multi-head self-attention. A row of `projections` holds a token's query, key and value, each split evenly
/// among the heads. Memory is linear in the token count, and the result does not depend on the thread count.
cv::Mat1f computeAttention(const cv::Mat1f& projections, int headCount, const Context& context);

} // namespace houghlens::nn
