#pragma once

#include "engine/nn/network_kernel.h"

namespace houghlens::nn {

/// Like multiply(), but `a` is indexed by channel too: c[cRows[i] + n] gains the sum over j of
/// a[aRows[i] + aColumns[j] + n] * b[bRows[j] + n]. The output mode must be OutputMode::Add.
void multiplyDepthwise(const Product<float>& product);

} // namespace houghlens::nn
