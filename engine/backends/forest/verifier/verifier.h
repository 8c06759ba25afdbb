#pragma once

#include "engine/core/geometry.h"
#include "engine/core/statistics.h"
#include "engine/nn/network.h"

#include <string>

namespace houghlens {

/// The verification step that the paper's conclusion proposes. One network reads a candidate's
/// window and gives a score, a better box, and the view and angle.
struct Verifier {
    static constexpr std::size_t scoreOutput = 0; ///< The log odds that the box is on an object.
    static constexpr std::size_t boxOutput = 1;   ///< How far to move x0, y0, x1 and y1.
    static constexpr std::size_t angleOutput = 5; ///< Logits of the angle's bins.
    static constexpr std::size_t angleBins = 24;
    static constexpr std::size_t viewOutput = angleOutput + angleBins; ///< Logits of the model's views.
    /// Box outputs are in this share of the box's sides.
    static constexpr double boxUnit = 0.1;

    Network network;
    double typicalAspect = 1;
    std::string angle;           ///< The attribute that the angle outputs are for; empty if none.
    std::uint32_t viewCount = 0; ///< It predicts this many of the class's views, the first ones.

    bool isTrained() const { return !network.layers.empty(); }
    bool operator==(const Verifier&) const = default;
};

/// The box outputs that would turn `box` into `target`.
std::array<float, 4> computeBoxDeltas(const Box& box, const Box& target, bool flipped);

/// The inverse, within limits that keep the box a box.
Box applyBoxDeltas(const Box& box, std::span<const float> outputs, bool flipped);

std::vector<double> softmax(std::span<const float> logits);

} // namespace houghlens
