#pragma once

#include "engine/core/context.h"
#include "engine/core/parallel.h"

#include <opencv2/core/types.hpp>

#include <algorithm>
#include <cstring>
#include <opencv2/core/mat.hpp>
#include <span>

namespace houghlens::nn {

/// Calls `body` in parallel for consecutive ranges of at most `blockSize` rows, and throws if asked to stop.
inline void forEachRowBlock(int rowCount, int blockSize, const Context& context,
                            const std::function<void(cv::Range)>& body)
{
    parallelFor((rowCount + blockSize - 1) / blockSize, [&](std::size_t block) {
        context.throwIfStopped();
        const int firstRow = static_cast<int>(block) * blockSize;
        body({firstRow, std::min(firstRow + blockSize, rowCount)});
    });
}

/// A copy of the given rows of a matrix of any element type.
inline cv::Mat gatherRows(const cv::Mat& matrix, std::span<const int> rows)
{
    cv::Mat gathered(static_cast<int>(rows.size()), matrix.cols, matrix.type());
    for (int i = 0; i < gathered.rows; ++i) {
        std::memcpy(gathered.ptr(i), matrix.ptr(rows[i]), matrix.cols * matrix.elemSize());
    }
    return gathered;
}

} // namespace houghlens::nn
