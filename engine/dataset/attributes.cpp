#include "engine/dataset/attributes.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace houghlens {

double AttributeKind::wrapValue(double value) const
{
    return type == Angle ? value - period * std::floor((value - minimum) / period) : value;
}

double AttributeKind::computeDistance(double a, double b) const
{
    return std::abs(type == Angle ? std::remainder(a - b, period) : a - b);
}

double AttributeKind::computeMedian(std::span<const double> values) const
{
    std::vector<double> sorted(values.begin(), values.end());
    if (type == Angle) {
        // The circle is cut open opposite the most central value.
        const double central = *std::ranges::min_element(values, {}, [&](double candidate) {
            double sum = 0;
            for (const double other : values) {
                sum += computeDistance(candidate, other);
            }
            return sum;
        });
        for (double& value : sorted) {
            value = central + std::remainder(value - central, period);
        }
    }
    std::ranges::sort(sorted);
    return wrapValue((sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2);
}

AttributeKind getAttributeKind(const std::string& attribute, const AttributeKinds& kinds)
{
    const auto found = kinds.find(attribute);
    return found != kinds.end()
               ? found->second
               : AttributeKind{attribute == "azimuth" ? AttributeKind::Angle : AttributeKind::Plain};
}

} // namespace houghlens
