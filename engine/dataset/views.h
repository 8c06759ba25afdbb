#pragma once

#include <optional>
#include <string>
#include <vector>

// A view is named by where the object points: "left" faces the left edge of the image. Azimuth 0
// is left, 90 front, 180 right and 270 rear.
namespace houghlens {

/// The name of the nearest of `count` evenly spaced views: a compass word if they all have one,
/// else the azimuth, such as "22.5°".
std::string quantizeAzimuth(double degrees, int count);

/// For the names that quantizeAzimuth() makes.
std::optional<double> getViewAzimuth(const std::string& view);

struct ViewDefinition {
    std::string name;
    std::string flippedName; ///< What it becomes in a mirror; empty if unknown.

    bool operator==(const ViewDefinition&) const = default;
};

using ViewSet = std::vector<ViewDefinition>;

ViewSet makeUniformViewSet(int count);

/// What a view becomes in a mirror: as `defined` says, or else as its name tells, or else nothing.
std::string flipView(const std::string& view, const ViewSet& defined = {});

/// Each name once, round the compass and then by the alphabet.
std::vector<std::string> sortViews(std::vector<std::string> views);

} // namespace houghlens
