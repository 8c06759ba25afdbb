#pragma once

#include <cstddef>
#include <utility>

namespace houghlens {

inline constexpr int rowMaximaPadding = 16;

/// Writes the columns in `range` where `row` exceeds `threshold` and is not below its four neighbours, and
/// returns their number. Rows are `width` long and are not read beyond that. `columns` has room for
/// `rowMaximaPadding` more than the range.
std::size_t findRowMaxima(const float* above, const float* row, const float* below, int width,
                          std::pair<int, int> range, float threshold, int* columns);

} // namespace houghlens
