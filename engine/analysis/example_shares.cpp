#include "engine/analysis/example_shares.h"

namespace houghlens {

ExampleShares computeExampleShares(const Support& support)
{
    ExampleShares shares;
    std::ranges::transform(nearestExamples(support), std::back_inserter(shares), [](const NearExample& near) {
        return ExampleShare{near.example, static_cast<float>(near.share)};
    });
    std::ranges::sort(shares, {}, &ExampleShare::example);
    return shares;
}

std::vector<std::pair<const TracedDetection*, double>>
findSupportedDetections(std::span<const TracedDetection> detections, ExampleId example)
{
    std::vector<std::pair<const TracedDetection*, double>> supported;
    for (const TracedDetection& detection : detections) {
        for (const ExampleShare& entry :
             std::ranges::equal_range(detection.exampleShares, example, {}, &ExampleShare::example)) {
            supported.emplace_back(&detection, entry.share);
        }
    }
    std::ranges::stable_sort(supported, std::greater(), [](const auto& pair) { return pair.second; });
    return supported;
}

} // namespace houghlens
