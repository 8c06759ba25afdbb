#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>

namespace houghlens {

/// How a numeric attribute behaves when its object is scaled or mirrored.
struct AttributeKind {
    enum Type : std::uint8_t { Plain, Length, Angle };

    Type type = Plain;
    double period = 360;  ///< Of an angle: a full turn.
    double minimum = 0;   ///< Angles lie in [least, least + period).
    double flipSum = 180; ///< An angle and its mirror image add up to this.

    double wrapValue(double value) const;
    double flipValue(double value) const { return type == Angle ? wrapValue(flipSum - value) : value; }
    /// The shorter way round, for angles.
    double computeDistance(double a, double b) const;
    /// The value with the least summed distance to the others; for two middle values, their mean.
    double computeMedian(std::span<const double> values) const;

    bool operator==(const AttributeKind&) const = default;
};

using AttributeKinds = std::map<std::string, AttributeKind>;

/// The kind in `kinds`, or else by name: azimuth is an angle in degrees, and all others are plain.
AttributeKind getAttributeKind(const std::string& attribute, const AttributeKinds& kinds);

} // namespace houghlens
