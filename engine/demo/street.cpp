#include "engine/demo/street.h"

#include "engine/demo/props.h"
#include "engine/demo/renderer.h"
#include "engine/demo/vehicle.h"

#include <numbers>

namespace houghlens::demo {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
constexpr float vehicleRadius = 2.6F;

class StreetBuilder {
public:
    explicit StreetBuilder(std::uint64_t number) : m_random{number, 0x5ce9e}, m_depth(between(27, 33)) {}

    Street build()
    {
        setCameraAndLight();
        addGround();
        addBackdrop();
        const std::size_t vehicles = m_random.drawBernoulli(0.08) ? 0 : 2 + m_random.drawIndex(3);
        for (std::size_t i = 0; i < vehicles; ++i) {
            addVehicle();
        }
        for (std::size_t i = 4 + m_random.drawIndex(5); i > 0; --i) {
            addProp();
        }

        Rendering rendering = render(m_scene);
        Street street{rendering.image, {}};
        for (std::size_t i = 0; i < rendering.sightings.size(); ++i) {
            if (rendering.sightings[i].hidden < 0.97) {
                street.vehicles.push_back(label(rendering.sightings[i], m_azimuths[i]));
            }
        }
        return street;
    }

private:
    float between(float low, float high) { return uniform(m_random, low, high); }

    void setCameraAndLight()
    {
        Camera& camera = m_scene.camera;
        camera = {{640, 400}, between(1.7F, 3.6F), 0, between(560, 680)};
        camera.pitch = std::atan((camera.height - 1.3F) / 13);
        const float bearing = between(-2.9F, -0.25F);
        m_scene.towardsSun = Vector(std::cos(bearing), std::sin(bearing), between(0.7F, 1.6F)).normalized();
        const float overcast = m_random.drawBernoulli(0.25) ? between(0.5F, 1) : 0;
        m_scene.sunStrength = 1.05F - 0.6F * overcast;
        m_scene.zenith = Colour(0.14F, 0.33F, 0.78F) + overcast * Colour(0.4F, 0.25F, -0.12F);
        m_scene.horizon = Colour(0.70F, 0.78F, 0.86F) + between(0, 1) * Colour(0.16F, 0.02F, -0.12F);
    }

    void addPatch(float x0, float y0, float x1, float y1, float z, const Material& material)
    {
        m_scene.scenery.addQuad({Vector(x0, y0, z), Vector(x1, y0, z), Vector(x1, y1, z), Vector(x0, y1, z)},
                                material);
    }

    void addGround()
    {
        const Colour tarmac = Colour(0.16F, 0.155F, 0.15F) * between(0.6F, 1.7F);
        addPatch(-40, 2, 40, m_depth - 3, 0, {tarmac, 0, 0.22F});
        addPatch(-400, m_depth - 3, 400, 600, 0, {{0.11F, 0.2F, 0.05F}, 0, 0.5F});
        m_scene.scenery.addBlock({-40, m_depth - 3.2F, 0}, {40, m_depth - 1.2F, 0.14F},
                                 {Colour::Constant(0.42F), 0, 0.2F});
        const Material paint{m_random.drawBernoulli(0.3) ? Colour(0.7F, 0.55F, 0.1F) : Colour::Constant(0.7F),
                             0, 0.4F};
        const float row = between(7, 13);
        const bool bays = m_random.drawBernoulli(0.5);
        for (int i = -8; i < 8; ++i) {
            const float x = 2.8F * static_cast<float>(i) + row;
            addPatch(x - 10, row, x - (bays ? 9.88F : 8.4F), row + (bays ? 4.5F : 0.16F), 0.01F, paint);
        }
    }

    void addBackdrop()
    {
        float x = between(-30, -24);
        while (x < 24) {
            const float width = between(5, 11);
            const float y = m_depth + between(0, 4);
            if (m_random.drawBernoulli(0.72)) {
                m_scene.scenery.add(makeBuilding(m_random, width), makePlacement(x, y));
            } else {
                m_scene.scenery.add(makeTree(m_random), makePlacement(x + 0.7F * width, y + 6));
                m_scene.scenery.add(makeTree(m_random), makePlacement(x + 0.3F * width, y));
            }
            if (m_random.drawBernoulli(0.4)) {
                m_scene.scenery.add(makeTree(m_random), makePlacement(x, m_depth - 2));
            }
            x += width + between(0.2F, 2);
        }
    }

    /// Takes a free spot in view.
    std::optional<Eigen::Vector2f> matchSpotFiles(float radius, float nearest)
    {
        for (int attempt = 0; attempt < 20; ++attempt) {
            const float y = between(nearest, m_depth - 6);
            const Eigen::Vector2f spot(y * between(-0.44F, 0.44F), y);
            if (std::ranges::all_of(m_taken, [&](const Vector& other) {
                    return (other.head<2>() - spot).norm() > other.z() + radius;
                })) {
                m_taken.emplace_back(spot.x(), spot.y(), radius);
                return spot;
            }
        }
        return std::nullopt;
    }

    void addVehicle()
    {
        const auto spot = matchSpotFiles(vehicleRadius, 9.5F);
        if (!spot) {
            return;
        }
        // Azimuth 0 points to the image's left and 90 at the camera, seen along the line of sight.
        const float azimuth = between(0, fullTurn);
        const Placement placement =
            makePlacement(spot->x(), spot->y(), fullTurn / 2 + azimuth - std::atan2(spot->x(), spot->y()));
        m_scene.subjects.emplace_back().add(makeVehicle(m_random), placement);
        m_azimuths.push_back(360.0 * azimuth / fullTurn);

        Mesh shade; // the sky does not reach under it
        shade.addQuad({Vector(-1.75F, -0.8F, 0.02F), Vector(1.75F, -0.8F, 0.02F), Vector(1.75F, 0.8F, 0.02F),
                       Vector(-1.75F, 0.8F, 0.02F)},
                      {Colour::Constant(0.035F)});
        m_scene.scenery.add(shade, placement);
    }

    void addProp()
    {
        if (const auto spot = matchSpotFiles(1.0F, 9)) {
            const float yaw = between(-0.7F, 0.7F);
            m_scene.scenery.add(makeStreetProp(m_random), makePlacement(spot->x(), spot->y(), yaw));
        }
    }

    Object label(const Sighting& sighting, double azimuth) const
    {
        constexpr std::array views = {"left",  "front-left", "front", "front-right",
                                      "right", "rear-right", "rear",  "rear-left"};
        const cv::Size2d size = m_scene.camera.imageSize;
        const Box seen = sighting.box.intersectWith({0, 0, size.width, size.height});
        const double inside = seen.getArea() / sighting.box.getArea();
        Object object{className,
                      {std::floor(seen.x0), std::floor(seen.y0), std::ceil(seen.x1), std::ceil(seen.y1)},
                      views.at(std::lround(azimuth / 45) % views.size()),
                      quantizeOcclusion(sighting.hidden)};
        object.truncated = inside < 0.99;
        object.difficult = sighting.hidden > 0.7 || inside < 0.5;
        object.attributes["azimuth"] = std::round(azimuth * 10) / 10;
        return object;
    }

    Random m_random;
    float m_depth; ///< Of the square, up to the houses.
    Scene m_scene;
    std::vector<Vector> m_taken; ///< x, y and radius.
    std::vector<double> m_azimuths;
};

} // namespace

Street renderStreet(std::uint64_t number)
{
    return StreetBuilder(number).build();
}

} // namespace houghlens::demo
