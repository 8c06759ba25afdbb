#include "engine/backends/forest/verifier/verifier.h"

#include <cmath>

namespace houghlens {

std::array<float, 4> computeBoxDeltas(const Box& box, const Box& target, bool flipped)
{
    const auto move = [](double distance, double side) {
        return static_cast<float>(distance / side / Verifier::boxUnit);
    };
    const float left = move(target.x0 - box.x0, box.getWidth());
    const float right = move(target.x1 - box.x1, box.getWidth());
    return {flipped ? -right : left, move(target.y0 - box.y0, box.getHeight()), flipped ? -left : right,
            move(target.y1 - box.y1, box.getHeight())};
}

Box applyBoxDeltas(const Box& box, std::span<const float> outputs, bool flipped)
{
    const auto move = [&](std::size_t i) {
        return std::clamp(outputs[Verifier::boxOutput + i] * Verifier::boxUnit, -0.4, 0.4);
    };
    return {box.x0 + box.getWidth() * (flipped ? -move(2) : move(0)), box.y0 + box.getHeight() * move(1),
            box.x1 + box.getWidth() * (flipped ? -move(0) : move(2)), box.y1 + box.getHeight() * move(3)};
}

std::vector<double> softmax(std::span<const float> logits)
{
    std::vector<double> shares;
    const double highest = logits.empty() ? 0 : std::ranges::max(logits);
    double sum = 0;
    for (const float logit : logits) {
        sum += shares.emplace_back(std::exp(logit - highest));
    }
    for (double& share : shares) {
        share /= sum;
    }
    return shares;
}

} // namespace houghlens
