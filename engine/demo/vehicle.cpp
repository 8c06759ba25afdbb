#include "engine/demo/vehicle.h"

namespace houghlens::demo {
namespace {

/// Positions along the vehicle are fractions of its length, from the rear.
struct Shape {
    float length;
    float width;
    float belt; ///< The height at which the windows start.
    float roof;
    float wheelRadius;
    float cabinRear;
    float roofRear;
    float roofFront;
    float cabinFront;
    float windowsFrom; ///< A van has no side windows behind this.

    float x(float fraction) const { return (fraction - 0.5F) * length; }
};

constexpr std::array<Shape, 6> shapes = {{
    {4.6F, 1.80F, 0.92F, 1.42F, 0.33F, 0.14F, 0.30F, 0.57F, 0.73F, 0},    // saloon
    {3.9F, 1.72F, 0.94F, 1.48F, 0.31F, 0.02F, 0.14F, 0.55F, 0.75F, 0},    // hatchback
    {4.6F, 1.88F, 1.10F, 1.70F, 0.38F, 0.02F, 0.09F, 0.58F, 0.72F, 0},    // estate
    {4.9F, 1.92F, 1.16F, 1.98F, 0.35F, 0.01F, 0.03F, 0.72F, 0.86F, 0.5F}, // van
    {5.1F, 1.90F, 1.12F, 1.76F, 0.40F, 0.37F, 0.40F, 0.63F, 0.75F, 0},    // pickup
    {4.3F, 1.84F, 0.84F, 1.26F, 0.33F, 0.06F, 0.33F, 0.50F, 0.68F, 0},    // coupe
}};

class VehicleBuilder {
public:
    explicit VehicleBuilder(Random& random)
        : m_random(random), m_shape(shapes.at(random.drawIndex(shapes.size())))
    {
        const std::array<Colour, 11> paints = {{{0.55F, 0.02F, 0.02F},
                                                {0.02F, 0.10F, 0.45F},
                                                {0.80F, 0.80F, 0.78F},
                                                {0.36F, 0.38F, 0.41F},
                                                {0.03F, 0.03F, 0.04F},
                                                {0.80F, 0.50F, 0.02F},
                                                {0.02F, 0.22F, 0.11F},
                                                {0.72F, 0.17F, 0.02F},
                                                {0.03F, 0.33F, 0.42F},
                                                {0.20F, 0.02F, 0.07F},
                                                {0.50F, 0.42F, 0.28F}}};
        m_paint.colour = paints.at(random.drawIndex(paints.size()));
        m_paint.colour *= uniform(random, 0.75F, 1.1F);
        m_paint.gloss = 0.35F;
        m_shape.length *= uniform(random, 0.92F, 1.06F);
        m_shape.roof *= uniform(random, 0.96F, 1.06F);
        m_shape.roofFront += uniform(random, -0.03F, 0.03F);
        m_shape.wheelRadius *= uniform(random, 0.94F, 1.08F);
    }

    /// Builds the left half and mirrors it.
    Mesh build()
    {
        addBody();
        addCabin();
        addWheels();
        addEnds();
        Mesh whole = m_half;
        whole.add(m_half, Placement(Eigen::Scaling(1.0F, -1.0F, 1.0F)));
        return whole;
    }

private:
    float sill() const { return 0.72F * m_shape.wheelRadius; }

    /// A point of the body's skin: `along` runs from the rear to the nose, `ring` from the sill
    /// over the shoulder to the middle.
    Vector skin(int along, int ring) const
    {
        static constexpr std::array<float, 9> at = {0, 0.008F, 0.04F, 0.2F, 0.7F, 0.86F, 0.95F, 0.99F, 1};
        static constexpr std::array<float, 9> breadth = {0.80F, 0.88F, 0.97F, 1,    1,
                                                         0.99F, 0.94F, 0.84F, 0.72F};
        static constexpr std::array<float, 9> rise = {0.86F, 0.96F, 1, 1, 1, 0.95F, 0.88F, 0.78F, 0.70F};
        static constexpr std::array<float, 6> out = {0.94F, 1, 1, 0.97F, 0.89F, 0};
        static constexpr std::array<float, 6> up = {0, 0.2F, 0.68F, 0.9F, 1, 1.04F};
        const auto i = static_cast<std::size_t>(std::clamp(along, 0, 8));
        const auto j = static_cast<std::size_t>(std::clamp(ring, 0, 5));
        return {m_shape.x(at.at(i)), m_shape.width / 2 * breadth.at(i) * out.at(j),
                std::lerp(sill(), m_shape.belt * rise.at(i), up.at(j))};
    }

    void addBody()
    {
        const auto normal = [&](int along, int ring) -> Vector {
            const Vector here = skin(along, ring);
            const auto tangent = [&](const Vector& before, const Vector& after) -> Vector {
                return (here - before).normalized() + (after - here).normalized();
            };
            return tangent(skin(along, ring - 1), skin(along, ring + 1))
                .cross(tangent(skin(along - 1, ring), skin(along + 1, ring)))
                .normalized();
        };
        for (int j = 0; j < 5; ++j) {
            for (int i = 0; i < 8; ++i) {
                m_half.addQuad({skin(i, j), skin(i + 1, j), skin(i + 1, j + 1), skin(i, j + 1)},
                               {normal(i, j), normal(i + 1, j), normal(i + 1, j + 1), normal(i, j + 1)},
                               m_paint);
            }
            for (const int end : {0, 8}) {
                const Vector a = skin(end, j);
                const Vector b = skin(end, j + 1);
                m_half.addQuad({a, b, Vector(b.x(), 0, b.z()), Vector(a.x(), 0, a.z())}, m_paint);
            }
        }
        m_half.addBlock({m_shape.x(0.05F), 0, 0.8F * sill()},
                        {m_shape.x(0.95F), 0.44F * m_shape.width, sill() + 0.02F}, m_rubber);
        if (m_shape.cabinRear > 0.3F) { // the load bed
            m_half.addBlock(
                {m_shape.x(0.04F), 0, m_shape.belt},
                {m_shape.x(m_shape.cabinRear - 0.02F), 0.41F * m_shape.width, m_shape.belt + 0.04F},
                m_rubber);
        }
    }

    /// A rectangle on a panel, given as fractions of its sides and lifted off it.
    void addInset(const std::array<Vector, 4>& panel, float u0, float u1, float v0, float v1,
                  const Material& material)
    {
        Vector lift = (panel[2] - panel[0]).cross(panel[3] - panel[1]).normalized() * 0.012F;
        lift *= lift.z() < 0 ? -1 : 1;
        const auto at = [&](float u, float v) -> Vector {
            return (1 - v) * ((1 - u) * panel[0] + u * panel[1]) + v * ((1 - u) * panel[3] + u * panel[2]) +
                   lift;
        };
        m_half.addQuad({at(u0, v0), at(u1, v0), at(u1, v1), at(u0, v1)}, material);
    }

    void addCabin()
    {
        const Shape& s = m_shape;
        const Vector lowRear(s.x(s.cabinRear), 0.445F * s.width, s.belt - 0.02F);
        const Vector lowFront(s.x(s.cabinFront), 0.445F * s.width, s.belt - 0.04F);
        const Vector highFront(s.x(s.roofFront), 0.35F * s.width, s.roof - 0.06F);
        const Vector highRear(s.x(s.roofRear), 0.35F * s.width, s.roof - 0.06F);
        const auto middle = [](const Vector& v, float forward, float up) {
            return Vector(v.x() + forward, 0, v.z() + up);
        };
        const std::array<Vector, 4> side = {lowRear, lowFront, highFront, highRear};
        const std::array<Vector, 4> front = {middle(lowFront, 0.08F, 0), lowFront, highFront,
                                             middle(highFront, 0, 0.06F)};
        const std::array<Vector, 4> rear = {middle(lowRear, 0, 0), lowRear, highRear,
                                            middle(highRear, 0, 0.06F)};
        for (const auto& panel : {side, front, rear}) {
            m_half.addQuad(panel, m_paint);
        }
        m_half.addQuad({highRear, highFront, front[3], rear[3]},
                       {Vector(-0.3F, 0.5F, 0.8F), Vector(0.3F, 0.5F, 0.8F), Vector(0.3F, 0, 0.95F),
                        Vector(-0.3F, 0, 0.95F)},
                       m_paint);

        const Material glass{Colour(0.012F, 0.02F, 0.028F) * uniform(m_random, 0.5F, 2.5F), 0.7F};
        addInset(front, 0, 0.91F, 0.14F, 0.93F, glass);
        addInset(rear, 0, 0.86F, 0.24F, 0.88F, glass);
        const float from = std::max(0.08F, s.windowsFrom);
        const int windows = std::max(1, static_cast<int>((lowFront.x() - lowRear.x()) * (1 - from) / 1.0F));
        const float pitch = (0.98F - from) / static_cast<float>(windows);
        for (int i = 0; i < windows; ++i) {
            const float u = from + static_cast<float>(i) * pitch;
            addInset(side, u, u + pitch - 0.035F, 0.12F, 0.9F, glass);
            // A door's seam and handle.
            const float x = std::lerp(lowRear.x(), lowFront.x(), u + pitch - 0.02F);
            m_half.addBlock({x, 0, sill() + 0.12F}, {x + 0.014F, s.width / 2 + 0.002F, 0.78F * s.belt},
                            m_rubber);
            m_half.addBlock({x - 0.8F, 0, 0.8F * s.belt},
                            {x - 0.64F, s.width / 2 + 0.012F, 0.8F * s.belt + 0.03F}, m_metal);
        }
        m_half.addEllipsoid({lowFront.x() - 0.3F, s.width / 2 + 0.05F, s.belt + 0.07F}, {0.06F, 0.11F, 0.07F},
                            m_paint);
    }

    void addWheels()
    {
        const float radius = m_shape.wheelRadius;
        const float rim = radius * uniform(m_random, 0.56F, 0.7F);
        const int spokes = 5 + static_cast<int>(m_random.drawIndex(3));
        for (const float along : {0.19F, 0.81F}) {
            const auto axle = [&](float outward) {
                return Vector(m_shape.x(along), m_shape.width / 2 + outward, radius);
            };
            const Vector archLift(0, 0, 0.05F);
            m_half.addCylinder(axle(-0.1F) + archLift, axle(0.004F) + archLift, radius + 0.025F,
                               radius + 0.025F, {Colour::Constant(0.004F)});
            m_half.addCylinder(axle(-0.22F), axle(0.02F), radius, radius * 0.96F, m_rubber);
            m_half.addCylinder(axle(0), axle(0.03F), rim, rim, m_metal);
            for (int spoke = 0; spoke < spokes; ++spoke) {
                const float angle = along + 6.283F * static_cast<float>(spoke) / static_cast<float>(spokes);
                const auto towards = [&](float turn, float share) -> Vector {
                    return axle(0.035F) +
                           rim * share * Vector(std::cos(angle + turn), 0, std::sin(angle + turn));
                };
                m_half.addQuad({towards(-0.1F, 0.35F), towards(-0.25F, 0.85F), towards(0.25F, 0.85F),
                                towards(0.1F, 0.35F)},
                               m_rubber);
            }
        }
    }

    void addEnds()
    {
        const float nose = m_shape.x(1);
        const float half = m_shape.width / 2;
        const float lamps = 0.7F * m_shape.belt;
        const Material plate{m_random.drawBernoulli(0.3) ? Colour(0.85F, 0.65F, 0.05F)
                                                         : Colour::Constant(0.85F)};
        m_half.addEllipsoid({nose - 0.13F, 0.63F * half, lamps}, {0.15F, 0.21F, 0.085F},
                            {{1.2F, 1.2F, 1.1F}, 0.6F});
        m_half.addBlock({nose - 0.1F, 0, lamps - 0.14F}, {nose + 0.01F, 0.38F * half, lamps + 0.01F},
                        m_rubber);
        m_half.addBlock({nose - 0.2F, 0, sill()}, {nose + 0.03F, 0.72F * half, sill() + 0.12F}, m_rubber);
        m_half.addBlock({nose, 0, sill() + 0.1F}, {nose + 0.04F, 0.24F, sill() + 0.2F}, plate);
        m_half.addBlock({-nose - 0.012F, 0.52F * half, lamps + 0.02F},
                        {-nose + 0.14F, 0.93F * half, lamps + 0.17F}, {{0.75F, 0.01F, 0.01F}, 0.4F});
        m_half.addBlock({-nose - 0.04F, 0, sill()}, {-nose + 0.2F, 0.88F * half, sill() + 0.15F}, m_rubber);
        m_half.addBlock({-nose - 0.015F, 0, lamps - 0.1F}, {-nose + 0.1F, 0.25F, lamps + 0.02F}, plate);
    }

    Random& m_random;
    Shape m_shape;
    Material m_paint;
    Material m_rubber{Colour::Constant(0.018F), 0.03F};
    Material m_metal{Colour::Constant(0.55F), 0.3F};
    Mesh m_half;
};

} // namespace

Mesh makeVehicle(Random& random)
{
    return VehicleBuilder(random).build();
}

} // namespace houghlens::demo
