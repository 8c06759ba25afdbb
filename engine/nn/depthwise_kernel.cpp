#include "engine/nn/depthwise_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/nn/depthwise_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace houghlens::nn::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void multiplyDepthwise(const Product<float>& product)
{
    // Four independent sums hide the latency of the multiply-add.
    const hn::CappedTag<float, productBlock / 4> tag;
    const std::size_t laneCount = hn::Lanes(tag);
    const std::size_t width = product.width;
    const Offsets aColumns = product.aColumns;
    const Offsets bRows = product.bRows;
    for (std::size_t row = 0; row < product.aRows.size(); ++row) {
        for (std::size_t channel = 0; channel < width; channel += 4 * laneCount) {
            const float* a = product.a + product.aRows[row] + channel;
            const float* b = product.b + channel;
            float* c = product.c + product.cRows[row] + channel;
            const auto load = [&](const float* source, std::size_t vector)
                                  HWY_ATTR { return hn::LoadU(tag, source + vector * laneCount); };
            auto sum0 = load(c, 0);
            auto sum1 = load(c, 1);
            auto sum2 = load(c, 2);
            auto sum3 = load(c, 3);
            for (std::size_t term = 0; term < aColumns.size(); ++term) {
                const float* left = a + aColumns[term];
                const float* right = b + bRows[term];
                sum0 = hn::MulAdd(load(left, 0), load(right, 0), sum0);
                sum1 = hn::MulAdd(load(left, 1), load(right, 1), sum1);
                sum2 = hn::MulAdd(load(left, 2), load(right, 2), sum2);
                sum3 = hn::MulAdd(load(left, 3), load(right, 3), sum3);
            }
            hn::StoreU(sum0, tag, c);
            hn::StoreU(sum1, tag, c + laneCount);
            hn::StoreU(sum2, tag, c + 2 * laneCount);
            hn::StoreU(sum3, tag, c + 3 * laneCount);
        }
    }
}

} // namespace houghlens::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace houghlens::nn {

HWY_EXPORT(multiplyDepthwise);

void multiplyDepthwise(const Product<float>& product)
{
    HWY_DYNAMIC_DISPATCH(multiplyDepthwise)(product);
}

} // namespace houghlens::nn
#endif
