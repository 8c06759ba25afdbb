#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace houghlens {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

inline double computeDistance(Point a, Point b)
{
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// The area [x0, x1) x [y0, y1), counted from 0, after EXIF rotation.
struct Box {
    double x0 = 0;
    double y0 = 0;
    double x1 = 0;
    double y1 = 0;

    static Box fromCentre(Point centre, double width, double height)
    {
        return {centre.x - width / 2, centre.y - height / 2, centre.x + width / 2, centre.y + height / 2};
    }

    static Box fromCorners(Point a, Point b)
    {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }

    double getWidth() const { return x1 - x0; }
    double getHeight() const { return y1 - y0; }
    bool isEmpty() const { return !(x1 > x0 && y1 > y0); }
    double getArea() const { return isEmpty() ? 0 : getWidth() * getHeight(); }
    Point getCentre() const { return {(x0 + x1) / 2, (y0 + y1) / 2}; }
    bool contains(Point p) const { return p.x >= x0 && p.x < x1 && p.y >= y0 && p.y < y1; }
    Box expandBy(double margin) const { return {x0 - margin, y0 - margin, x1 + margin, y1 + margin}; }
    Box scaleBy(double factor) const
    {
        return fromCentre(getCentre(), getWidth() * factor, getHeight() * factor);
    }

    /// The part given in fractions of the sides: {0, 0, 0.5, 1} is the left half.
    Box getPart(const Box& fractions) const
    {
        return {x0 + fractions.x0 * getWidth(), y0 + fractions.y0 * getHeight(),
                x0 + fractions.x1 * getWidth(), y0 + fractions.y1 * getHeight()};
    }

    Box intersectWith(const Box& other) const
    {
        return {std::max(x0, other.x0), std::max(y0, other.y0), std::min(x1, other.x1),
                std::min(y1, other.y1)};
    }

    bool intersects(const Box& other) const { return !intersectWith(other).isEmpty(); }
    bool operator==(const Box&) const = default;
};

/// Empty for no points.
inline Box computeEnclosingBox(std::span<const Point> points)
{
    Box box = points.empty() ? Box() : Box::fromCorners(points.front(), points.front());
    for (const Point point : points) {
        box = {std::min(box.x0, point.x), std::min(box.y0, point.y), std::max(box.x1, point.x),
               std::max(box.y1, point.y)};
    }
    return box;
}

inline double computeIou(const Box& a, const Box& b)
{
    const double shared = a.intersectWith(b).getArea();
    return shared > 0 ? shared / (a.getArea() + b.getArea() - shared) : 0;
}

/// Among items with a `box` field, the index of the one with the highest IoU with `box`, if that exceeds
/// `minIou`.
template <class Range>
std::optional<std::size_t> findMaxIouIndex(const Range& items, const Box& box, double minIou = 0.5)
{
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (const double iou = computeIou(items[i].box, box); iou > minIou) {
            minIou = iou;
            best = i;
        }
    }
    return best;
}

/// The smallest box of whole pixels around a box.
inline Box roundOutward(const Box& box)
{
    return {std::floor(box.x0), std::floor(box.y0), std::ceil(box.x1), std::ceil(box.y1)};
}

} // namespace houghlens
