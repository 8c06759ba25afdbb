#include "engine/dataset/views.h"

#include "engine/dataset/attributes.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

namespace houghlens {
namespace {

constexpr std::array<std::string_view, 8> compass = {"left",  "front-left", "front", "front-right",
                                                     "right", "rear-right", "rear",  "rear-left"};
constexpr std::string_view degreeSign = "°";
constexpr AttributeKind azimuthKind{AttributeKind::Angle};

std::string degreesName(double degrees)
{
    std::array<char, 32> digits{};
    const auto written =
        std::to_chars(digits.begin(), digits.end(), std::round(azimuthKind.wrapValue(degrees) * 10) / 10);
    return std::string(digits.begin(), written.ptr).append(degreeSign);
}

} // namespace

std::string quantizeAzimuth(double degrees, int count)
{
    const long bin = std::lround(azimuthKind.wrapValue(degrees) / 360 * count) % count;
    return 8 % count == 0 ? std::string(compass.at(bin * 8 / count))
                          : degreesName(360.0 * static_cast<double>(bin) / count);
}

std::optional<double> getViewAzimuth(const std::string& view)
{
    if (const auto* word = std::ranges::find(compass, view); word != compass.end()) {
        return 45.0 * static_cast<double>(word - compass.begin());
    }
    double degrees = 0;
    const auto read = std::from_chars(view.data(), view.data() + view.size(), degrees);
    return read.ec == std::errc() && read.ptr == degreeSign && std::abs(degrees) <= 360
               ? std::optional(degrees)
               : std::nullopt;
}

ViewSet makeUniformViewSet(int count)
{
    ViewSet views;
    for (int i = 0; i < count; ++i) {
        const std::string name = quantizeAzimuth(360.0 * i / count, count);
        views.push_back({name, flipView(name)});
    }
    return views;
}

std::string flipView(const std::string& view, const ViewSet& defined)
{
    if (const auto found = std::ranges::find(defined, view, &ViewDefinition::name); found != defined.end()) {
        return found->flippedName;
    }
    if (const std::optional<double> azimuth = getViewAzimuth(view); azimuth && view.ends_with(degreeSign)) {
        return degreesName(azimuthKind.flipValue(*azimuth));
    }
    for (const auto& [from, to] :
         {std::pair<std::string_view, std::string_view>("left", "right"), {"right", "left"}}) {
        if (const std::size_t at = view.find(from); at != std::string::npos) {
            return std::string(view).replace(at, from.size(), to);
        }
    }
    constexpr std::array<std::string_view, 6> symmetric = {"front", "rear", "back", "side", "top", "bottom"};
    return std::ranges::find(symmetric, view) != symmetric.end() ? view : std::string();
}

std::vector<std::string> sortViews(std::vector<std::string> views)
{
    std::erase(views, std::string());
    std::ranges::sort(views);
    views.erase(std::unique(views.begin(), views.end()), views.end());
    std::ranges::stable_sort(views, {},
                             [](const std::string& view) { return getViewAzimuth(view).value_or(361); });
    return views;
}

} // namespace houghlens
