#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace houghlens {

/// The value with the given fraction of the others below it. `values` must not be empty.
inline double computeQuantile(std::vector<double> values, double fraction)
{
    const auto rank = static_cast<std::size_t>(fraction * static_cast<double>(values.size()));
    const auto chosen = values.begin() + static_cast<std::ptrdiff_t>(std::min(rank, values.size() - 1));
    std::ranges::nth_element(values, chosen);
    return *chosen;
}

/// Whether the item at `index` is in the evenly spaced subsample of `sampleSize` items out of `totalCount`.
/// The first item always is.
inline bool isInEvenSubsample(std::size_t index, std::size_t sampleSize, std::size_t totalCount)
{
    return sampleSize >= totalCount || index * sampleSize % totalCount < sampleSize;
}

/// Erases the items that are not in that subsample.
template <class Item>
void subsampleEvenly(std::vector<Item>& items, std::size_t sampleSize)
{
    const std::size_t totalCount = items.size();
    std::size_t index = 0;
    std::erase_if(items, [&](const Item&) { return !isInEvenSubsample(index++, sampleSize, totalCount); });
}

inline double sigmoid(double logit)
{
    return 1 / (1 + std::exp(-logit));
}

} // namespace houghlens
