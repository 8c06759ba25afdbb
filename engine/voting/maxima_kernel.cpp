#include "engine/voting/maxima_kernel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/voting/maxima_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace houghlens::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

std::size_t findRowMaxima(const float* above, const float* row, const float* below, int width,
                          std::pair<int, int> range, float threshold, int* columns)
{
    std::size_t count = 0;
    const auto search = [&](auto d, int x, int left, int right) HWY_ATTR {
        const hn::RebindToSigned<decltype(d)> di;
        const auto value = hn::LoadU(d, row + x);
        const auto neighbours = hn::Max(hn::Max(hn::LoadU(d, row + left), hn::LoadU(d, row + right)),
                                        hn::Max(hn::LoadU(d, above + x), hn::LoadU(d, below + x)));
        const auto isLocalMaximum = hn::And(hn::Gt(value, hn::Set(d, threshold)), hn::Ge(value, neighbours));
        if (!hn::AllFalse(d, isLocalMaximum)) {
            count +=
                hn::CompressStore(hn::Iota(di, x), hn::RebindMask(di, isLocalMaximum), di, columns + count);
        }
        return static_cast<int>(hn::Lanes(d));
    };
    const hn::CappedTag<float, rowMaximaPadding> vectorTag;
    for (int x = range.first; x < range.second;) {
        x += x > 0 && x + static_cast<int>(hn::Lanes(vectorTag)) < range.second
                 ? search(vectorTag, x, x - 1, x + 1)
                 : search(hn::CappedTag<float, 1>(), x, std::max(x - 1, 0), std::min(x + 1, width - 1));
    }
    return count;
}

} // namespace houghlens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace houghlens {

HWY_EXPORT(findRowMaxima);

std::size_t findRowMaxima(const float* above, const float* row, const float* below, int width,
                          std::pair<int, int> range, float threshold, int* columns)
{
    return HWY_DYNAMIC_DISPATCH(findRowMaxima)(above, row, below, width, range, threshold, columns);
}

} // namespace houghlens
#endif
