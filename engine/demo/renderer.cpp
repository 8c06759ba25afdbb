#include "engine/demo/renderer.h"

#include <opencv2/imgproc.hpp>

namespace houghlens::demo {
namespace {

constexpr int oversampling = 2;
constexpr int shadowMapSide = 1024;
constexpr float shadowMapMetres = 56;

using Projected = std::array<Vector, 3>; ///< Column, row, and a nearness that is linear in both.

/// Calls visit(x, y, weights of the corners) for the pixels inside a triangle.
template <class Visit>
void rasterise(const Projected& p, cv::Size size, Visit visit)
{
    const float area = (p[1] - p[0]).cross(p[2] - p[0]).z();
    if (std::abs(area) < 1e-6F) {
        return;
    }
    const Vector low = p[0].cwiseMin(p[1]).cwiseMin(p[2]);
    const Vector high = p[0].cwiseMax(p[1]).cwiseMax(p[2]);
    const Vector columns(p[0].x(), p[1].x(), p[2].x());
    const Vector rows(p[0].y(), p[1].y(), p[2].y());
    const Vector perColumn = rows.cross(Vector::Ones()) / area;
    const int first = std::max(0, cvCeil(low.x() - 0.5F));
    const int end = std::min(size.width, cvCeil(high.x() - 0.5F));
    for (int y = std::max(0, cvCeil(low.y() - 0.5F)); y < std::min(size.height, cvCeil(high.y() - 0.5F));
         ++y) {
        const Vector start = (columns.array() - (static_cast<float>(first) + 0.5F))
                                 .matrix()
                                 .cross((rows.array() - (static_cast<float>(y) + 0.5F)).matrix()) /
                             area;
        bool hasEntered = false;
        for (int x = first; x < end; ++x) {
            const Vector weights = start + perColumn * static_cast<float>(x - first);
            if (weights.minCoeff() >= -1e-5F) {
                visit(x, y, weights);
                hasEntered = true;
            } else if (hasEntered) {
                break;
            }
        }
    }
}

/// Smooth noise between -1 and 1, read from a table that wraps around.
float noiseAt(float u, float v)
{
    constexpr int side = 256;
    static const cv::Mat1f table = [] {
        cv::Mat1f values(side, side);
        Random random{0};
        for (float& value : values) {
            value = uniform(random, -1, 1);
        }
        return values;
    }();
    const int x = cvFloor(u);
    const int y = cvFloor(v);
    const auto along = [&](int row) {
        const float* values = table[row & (side - 1)];
        const float left = values[x & (side - 1)];
        return left + (values[(x + 1) & (side - 1)] - left) * (u - static_cast<float>(x));
    };
    const float above = along(y);
    return above + (along(y + 1) - above) * (v - static_cast<float>(y));
}

class Renderer {
public:
    explicit Renderer(const Scene& scene)
        : m_scene(scene), m_size(scene.camera.imageSize * oversampling),
          m_focalLength(scene.camera.focalLength * oversampling), m_eye(0, 0, scene.camera.height),
          m_nearness(m_size, 0.0F), m_fragments(m_size.area()), m_shadow(shadowMapSide, shadowMapSide, -1e9F)
    {
        const float pitch = scene.camera.pitch;
        m_cameraFromWorld << 1, 0, 0, 0, -std::sin(pitch), -std::cos(pitch), 0, std::cos(pitch),
            -std::sin(pitch);
        const Vector across = scene.towardsSun.unitOrthogonal();
        constexpr float density = shadowMapSide / shadowMapMetres;
        m_sunFromWorld << density * across.transpose(), density * scene.towardsSun.cross(across).transpose(),
            scene.towardsSun.transpose();
    }

    Rendering run()
    {
        Rendering result;
        std::vector<int> wholeAreas;
        draw(m_scene.scenery, -1);
        for (const Mesh& subject : m_scene.subjects) {
            m_covered = cv::Mat1b::zeros(m_size);
            draw(subject, static_cast<int>(wholeAreas.size()));
            wholeAreas.push_back(cv::countNonZero(m_covered));
            result.sightings.push_back({boxOf(subject), 1});
        }

        cv::Mat4b large(m_size);
        for (int y = 0; y < m_size.height; ++y) {
            for (int x = 0; x < m_size.width; ++x) {
                const Fragment& fragment = m_fragments[y * m_size.width + x];
                if (fragment.subject >= 0) {
                    result.sightings[fragment.subject].hidden -= 1.0 / wholeAreas[fragment.subject];
                }
                // The square root stands in for a display's gamma.
                const Colour colour = shade(x, y, fragment).max(0).min(1).sqrt() * 255;
                large(y, x) = {static_cast<uchar>(colour[2]), static_cast<uchar>(colour[1]),
                               static_cast<uchar>(colour[0]), 255};
            }
        }
        cv::resize(large, result.image, m_scene.camera.imageSize, 0, 0, cv::INTER_AREA);
        return result;
    }

private:
    struct Fragment {
        const Triangle* triangle = nullptr;
        Vector weights = Vector::Zero();
        int subject = -1;
    };

    Vector project(const Vector& point) const
    {
        const Vector seen = m_cameraFromWorld * (point - m_eye);
        return {static_cast<float>(m_size.width) / 2 + m_focalLength * seen.x() / seen.z(),
                static_cast<float>(m_size.height) / 2 + m_focalLength * seen.y() / seen.z(), 1 / seen.z()};
    }

    Vector seenFromSun(const Vector& point) const
    {
        return m_sunFromWorld * (point - Vector(0, 22, 0)) +
               Vector(shadowMapSide / 2.0F, shadowMapSide / 2.0F, 0);
    }

    Box boxOf(const Mesh& mesh) const
    {
        Eigen::AlignedBox3f extent;
        for (const Triangle& triangle : mesh.getTriangles()) {
            for (const Vector& corner : triangle.corners) {
                extent.extend(project(corner) / oversampling);
            }
        }
        return {extent.min().x(), extent.min().y(), extent.max().x(), extent.max().y()};
    }

    void draw(const Mesh& mesh, int subject)
    {
        for (const Triangle& triangle : mesh.getTriangles()) {
            const auto& [a, b, c] = triangle.corners;
            const Projected p = {project(a), project(b), project(c)};
            const Vector nearness(p[0].z(), p[1].z(), p[2].z());
            if (nearness.minCoeff() > 0 && nearness.maxCoeff() < 2) {
                rasterise(p, m_size, [&](int x, int y, const Vector& weights) {
                    if (subject >= 0) {
                        m_covered(y, x) = 1;
                    }
                    if (const float here = weights.dot(nearness); here > m_nearness(y, x)) {
                        m_nearness(y, x) = here;
                        m_fragments[y * m_size.width + x] = {&triangle, weights, subject};
                    }
                });
            }
            if (std::max({a.z(), b.z(), c.z()}) > 0.1F) { // the ground casts no shadow
                const Projected s = {seenFromSun(a), seenFromSun(b), seenFromSun(c)};
                const Vector heights(s[0].z(), s[1].z(), s[2].z());
                rasterise(s, m_shadow.size(), [&](int x, int y, const Vector& weights) {
                    m_shadow(y, x) = std::max(m_shadow(y, x), weights.dot(heights));
                });
            }
        }
    }

    /// From 0 in full shadow to 1.
    float sunlightAt(const Vector& point) const
    {
        const Vector s = seenFromSun(point);
        const int x = cvFloor(s.x() - 0.5F);
        const int y = cvFloor(s.y() - 0.5F);
        if (x < 0 || y < 0 || x + 1 >= shadowMapSide || y + 1 >= shadowMapSide) {
            return 1;
        }
        const float right = s.x() - 0.5F - static_cast<float>(x);
        const float down = s.y() - 0.5F - static_cast<float>(y);
        const auto lit = [&](int row) {
            return (m_shadow(row, x) < s.z() + 0.08F ? 1 - right : 0) +
                   (m_shadow(row, x + 1) < s.z() + 0.08F ? right : 0);
        };
        return lit(y) * (1 - down) + lit(y + 1) * down;
    }

    Colour sky(const Vector& direction) const
    {
        if (direction.z() < 0) {
            return m_scene.horizon * std::max(0.12F, 0.5F + 4 * direction.z());
        }
        const float u = direction.x() / (direction.z() + 0.2F) + 40 * m_scene.towardsSun.x();
        const float v = direction.y() / (direction.z() + 0.2F);
        const float cloud =
            std::clamp(noiseAt(1.5F * u, 1.5F * v) + 0.4F * noiseAt(5 * u, 5 * v), 0.0F, 0.8F);
        const Colour clear =
            m_scene.horizon + (m_scene.zenith - m_scene.horizon) * std::min(1.0F, 3.5F * direction.z());
        return clear + (0.92F - clear) * cloud;
    }

    Colour shade(int x, int y, const Fragment& fragment) const
    {
        const Vector ray =
            m_cameraFromWorld.transpose() *
            Vector((static_cast<float>(x) + 0.5F - static_cast<float>(m_size.width) / 2) / m_focalLength,
                   (static_cast<float>(y) + 0.5F - static_cast<float>(m_size.height) / 2) / m_focalLength, 1);
        const Vector view = ray.normalized();
        if (!fragment.triangle) {
            return sky({view.x(), view.y(), std::abs(view.z())});
        }
        const auto& [corners, normals, material] = *fragment.triangle;
        const float distance = 1 / m_nearness(y, x);
        const Vector point = m_eye + ray * distance;
        Vector normal = (normals[0] * fragment.weights[0] + normals[1] * fragment.weights[1] +
                         normals[2] * fragment.weights[2])
                            .normalized();
        normal *= normal.dot(view) > 0 ? -1 : 1;

        Colour colour = material.colour;
        if (material.grain > 0) {
            const float u = point.x() + 0.4F * point.z();
            const float v = point.y() + 1.3F * point.z();
            colour *=
                1 + material.grain * (0.45F * noiseAt(0.9F * u, 0.9F * v) + 0.6F * noiseAt(14 * u, 14 * v));
        }
        const float facing = normal.dot(m_scene.towardsSun);
        const float sun = facing > 0 ? m_scene.sunStrength * sunlightAt(point + 0.06F * normal) : 0;
        colour *= Colour(0.40F, 0.45F, 0.54F) * (0.85F + 0.25F * normal.z()) +
                  Colour(1, 0.93F, 0.8F) * (sun * facing);
        if (material.gloss > 0) {
            const float slant = 1 + normal.dot(view);
            const Vector flipped = view - 2 * normal.dot(view) * normal;
            colour +=
                material.gloss * (sky(flipped) * (0.1F + 0.7F * slant * slant * slant) +
                                  2 * sun * std::pow(std::max(0.0F, flipped.dot(m_scene.towardsSun)), 40.0F));
        }
        return colour + (m_scene.horizon - colour) * (distance * distance / (distance * distance + 20000));
    }

    const Scene& m_scene;
    cv::Size m_size;
    float m_focalLength;
    Vector m_eye;
    Eigen::Matrix3f m_cameraFromWorld;
    Eigen::Matrix3f m_sunFromWorld;
    cv::Mat1f m_nearness;
    std::vector<Fragment> m_fragments;
    cv::Mat1f m_shadow;  ///< How near the sun the nearest surface is.
    cv::Mat1b m_covered; ///< By the subject being drawn, hidden or not.
};

} // namespace

Rendering render(const Scene& scene)
{
    return Renderer(scene).run();
}

} // namespace houghlens::demo
