#pragma once

#include "engine/core/random.h"

#include <Eigen/Geometry>

#include <array>
#include <vector>

// The demo's world is in metres, with z up and the ground at z = 0.
namespace houghlens::demo {

using Vector = Eigen::Vector3f;
using Colour = Eigen::Array3f; ///< Linear red, green and blue.
using Placement = Eigen::Affine3f;

struct Material {
    Colour colour = Colour::Zero();
    float gloss = 0; ///< How much of the sky and the sun it mirrors.
    float grain = 0; ///< Strength of its mottled texture.
};

struct Triangle {
    std::array<Vector, 3> corners;
    std::array<Vector, 3> normals;
    Material material;
};

inline float uniform(Random& random, float low, float high)
{
    return static_cast<float>(random.drawUniform(low, high));
}

/// Turns by `yaw` radians about the vertical, then moves to (x, y).
Placement makePlacement(float x, float y, float yaw = 0);

class Mesh {
public:
    const std::vector<Triangle>& getTriangles() const { return m_triangles; }

    void addQuad(const std::array<Vector, 4>& corners, const Material& material);
    /// A curved quad, with a normal for each corner.
    void addQuad(const std::array<Vector, 4>& corners, const std::array<Vector, 4>& normals,
                 const Material& material);
    void addBlock(const Vector& from, const Vector& to, const Material& material);
    /// With flat ends; a cone if one radius is 0.
    void addCylinder(const Vector& from, const Vector& to, float fromRadius, float toRadius,
                     const Material& material);
    void addEllipsoid(const Vector& centre, const Vector& radii, const Material& material);
    void add(const Mesh& other, const Placement& placement);

private:
    std::vector<Triangle> m_triangles;
};

} // namespace houghlens::demo
