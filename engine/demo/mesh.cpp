#include "engine/demo/mesh.h"

#include <numbers>

namespace houghlens::demo {
namespace {

float turnOf(int step, int steps)
{
    return 2 * std::numbers::pi_v<float> * static_cast<float>(step) / static_cast<float>(steps);
}

} // namespace

Placement makePlacement(float x, float y, float yaw)
{
    return Eigen::Translation3f(x, y, 0) * Eigen::AngleAxisf(yaw, Vector::UnitZ());
}

void Mesh::addQuad(const std::array<Vector, 4>& corners, const Material& material)
{
    const Vector normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]).normalized();
    addQuad(corners, {normal, normal, normal, normal}, material);
}

void Mesh::addQuad(const std::array<Vector, 4>& corners, const std::array<Vector, 4>& normals,
                   const Material& material)
{
    for (const std::size_t i : {1, 2}) {
        m_triangles.push_back(
            {{corners[0], corners[i], corners[i + 1]}, {normals[0], normals[i], normals[i + 1]}, material});
    }
}

void Mesh::addBlock(const Vector& from, const Vector& to, const Material& material)
{
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {from[axis], to[axis]}) {
            std::array<Vector, 4> corners = {from, from, to, to};
            corners[1][(axis + 1) % 3] = to[(axis + 1) % 3];
            corners[3][(axis + 1) % 3] = from[(axis + 1) % 3];
            for (Vector& corner : corners) {
                corner[axis] = side;
            }
            addQuad(corners, material);
        }
    }
}

void Mesh::addCylinder(const Vector& from, const Vector& to, float fromRadius, float toRadius,
                       const Material& material)
{
    constexpr int sides = 16;
    const Vector axis = (to - from).normalized();
    const auto spoke = [&](int step) -> Vector {
        return Eigen::AngleAxisf(turnOf(step, sides), axis) * axis.unitOrthogonal();
    };
    for (int step = 0; step < sides; ++step) {
        const Vector a = spoke(step);
        const Vector b = spoke(step + 1);
        addQuad({from + fromRadius * a, from + fromRadius * b, to + toRadius * b, to + toRadius * a},
                {a, b, b, a}, material);
        m_triangles.push_back(
            {{from, from + fromRadius * a, from + fromRadius * b}, {axis, axis, axis}, material});
        m_triangles.push_back({{to, to + toRadius * a, to + toRadius * b}, {axis, axis, axis}, material});
    }
}

void Mesh::addEllipsoid(const Vector& centre, const Vector& radii, const Material& material)
{
    constexpr int sides = 10;
    const auto direction = [](int around, int down) {
        const float ring = std::sin(turnOf(down, sides));
        return Vector(ring * std::cos(turnOf(around, sides)), ring * std::sin(turnOf(around, sides)),
                      std::cos(turnOf(down, sides)));
    };
    for (int around = 0; around < sides; ++around) {
        for (int down = 0; down < sides / 2; ++down) {
            const std::array<Vector, 4> normals = {direction(around, down), direction(around + 1, down),
                                                   direction(around + 1, down + 1),
                                                   direction(around, down + 1)};
            std::array<Vector, 4> corners;
            std::ranges::transform(normals, corners.begin(),
                                   [&](const Vector& n) -> Vector { return centre + n.cwiseProduct(radii); });
            addQuad(corners, normals, material);
        }
    }
}

void Mesh::add(const Mesh& other, const Placement& placement)
{
    for (Triangle triangle : other.m_triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            triangle.corners[i] = placement * triangle.corners[i];
            triangle.normals[i] = placement.linear() * triangle.normals[i];
        }
        m_triangles.push_back(triangle);
    }
}

} // namespace houghlens::demo
