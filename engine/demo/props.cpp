#include "engine/demo/props.h"

namespace houghlens::demo {
namespace {

Colour randomColour(Random& random, float low, float high)
{
    Colour colour;
    for (float& value : colour) {
        value = uniform(random, low, high);
    }
    return colour;
}

Material darkSteel()
{
    return {Colour::Constant(0.03F), 0.1F};
}

void addFoliage(Mesh& mesh, Random& random, const Vector& centre, const Vector& spread, float radius)
{
    const Colour green =
        Colour(0.07F, 0.17F, 0.03F) + Colour(0.13F, 0.05F, 0.01F) * uniform(random, -0.3F, 1);
    for (int i = 0; i < 22; ++i) {
        const Vector at = centre + randomColour(random, -1, 1).matrix().cwiseProduct(spread);
        const Vector radii = randomColour(random, 0.6F, 1.1F).matrix() * radius;
        mesh.addEllipsoid(at, radii, {green * uniform(random, 0.7F, 1.3F), 0, 0.9F});
    }
}

Mesh makeBush(Random& random)
{
    Mesh mesh;
    addFoliage(mesh, random, {0, 0, 0.5F}, {uniform(random, 0.3F, 0.9F), 0.3F, 0.35F}, 0.36F);
    return mesh;
}

Mesh makeFence(Random& random)
{
    Mesh mesh;
    const Material wood{Colour(0.6F, 0.45F, 0.3F) * uniform(random, 0.3F, 1.3F), 0, 0.3F};
    const int boards = 4 + static_cast<int>(random.drawIndex(5));
    const float height = uniform(random, 0.8F, 1.2F);
    for (int i = -boards; i <= boards; ++i) {
        const float x = 0.19F * static_cast<float>(i);
        mesh.addBlock({x - 0.055F, 0, 0}, {x + 0.055F, 0.03F, height}, wood);
    }
    const float end = 0.19F * static_cast<float>(boards);
    for (const float share : {0.25F, 0.75F}) {
        mesh.addBlock({-end, 0.03F, share * height}, {end, 0.07F, share * height + 0.08F}, wood);
    }
    return mesh;
}

Mesh makeSign(Random& random)
{
    Mesh mesh;
    const float height = uniform(random, 1.6F, 2.5F);
    mesh.addCylinder({0, 0, 0}, {0, 0, height}, 0.045F, 0.045F, {Colour::Constant(0.3F), 0.2F});
    mesh.addCylinder({0, -0.06F, height}, {0, 0.06F, height}, 0.36F, 0.36F,
                     {random.drawBernoulli(0.5) ? Colour(0.7F, 0.03F, 0.03F) : Colour(0.03F, 0.12F, 0.6F)});
    mesh.addCylinder({0, -0.07F, height}, {0, 0.07F, height}, 0.24F, 0.24F, {Colour::Constant(0.85F)});
    return mesh;
}

Mesh makeSkip(Random& random)
{
    Mesh mesh;
    const float half = uniform(random, 0.6F, 1.2F);
    mesh.addBlock({-half, -0.5F, 0.25F}, {half, 0.5F, 1.1F},
                  {randomColour(random, 0.02F, 0.4F), 0.3F, 0.15F});
    mesh.addBlock({-half - 0.04F, -0.54F, 1.1F}, {half + 0.04F, 0.54F, 1.22F}, darkSteel());
    for (const float x : {0.25F - half, half - 0.25F}) {
        mesh.addCylinder({x, -0.54F, 0.2F}, {x, 0.54F, 0.2F}, 0.2F, 0.2F, darkSteel());
        mesh.addCylinder({x, -0.55F, 0.2F}, {x, 0.55F, 0.2F}, 0.1F, 0.1F, {Colour::Constant(0.5F)});
    }
    return mesh;
}

Mesh makeKiosk(Random& random)
{
    Mesh mesh;
    const float half = uniform(random, 0.6F, 1.1F);
    const Material paint{randomColour(random, 0.05F, 0.6F), 0.3F};
    mesh.addBlock({-half, -0.6F, 0}, {half, 0.6F, 1.9F}, paint);
    mesh.addBlock({0.1F - half, -0.62F, 1.05F}, {half - 0.1F, 0.62F, 1.65F}, {Colour::Constant(0.02F), 0.7F});
    mesh.addBlock({-half - 0.15F, -0.8F, 1.9F}, {half + 0.15F, 0.8F, 2}, {Colour::Constant(0.7F)});
    return mesh;
}

Mesh makeCones(Random& random)
{
    Mesh mesh;
    for (const float x : {-0.7F, 0.0F, 0.7F}) {
        const float y = uniform(random, -0.3F, 0.3F);
        mesh.addCylinder({x, y, 0}, {x, y, 0.7F}, 0.17F, 0.02F, {{0.9F, 0.2F, 0.02F}});
        mesh.addCylinder({x, y, 0.3F}, {x, y, 0.44F}, 0.112F, 0.082F, {Colour::Constant(0.85F)});
    }
    return mesh;
}

Mesh makeCrates(Random& random)
{
    Mesh mesh;
    for (const Vector& corner : {Vector(-0.8F, 0, 0), Vector(0, 0.1F, 0), Vector(-0.45F, 0.05F, 0.7F)}) {
        mesh.addBlock(corner, corner + Vector::Constant(0.7F),
                      {Colour(0.45F, 0.28F, 0.12F) * uniform(random, 0.6F, 1.2F), 0, 0.4F});
    }
    return mesh;
}

} // namespace

Mesh makeBuilding(Random& random, float width)
{
    const std::array<Colour, 6> walls = {{{0.42F, 0.15F, 0.09F},
                                          {0.72F, 0.62F, 0.44F},
                                          {0.55F, 0.56F, 0.56F},
                                          {0.70F, 0.42F, 0.22F},
                                          {0.30F, 0.40F, 0.46F},
                                          {0.78F, 0.74F, 0.68F}}};
    Mesh mesh;
    const int floors = 1 + static_cast<int>(random.drawIndex(3));
    const float height = 2.8F * static_cast<float>(floors) + 0.6F;
    mesh.addBlock({0, 0, 0}, {width, 7, height}, {walls.at(random.drawIndex(walls.size())), 0, 0.18F});
    mesh.addBlock({-0.15F, -0.25F, height}, {width + 0.15F, 7, height + 0.25F}, {Colour::Constant(0.2F)});
    const int columns = static_cast<int>(width / uniform(random, 1.7F, 2.8F));
    const float pitch = width / static_cast<float>(columns);
    const float half = pitch * uniform(random, 0.22F, 0.38F);
    for (int floor = 0; floor < floors; ++floor) {
        for (int column = 0; column < columns; ++column) {
            const float x = (static_cast<float>(column) + 0.5F) * pitch;
            const float top = 2.8F * static_cast<float>(floor) + 2.3F;
            const float bottom = floor == 0 && random.drawBernoulli(0.3) ? 0.05F : top - 1.3F;
            mesh.addBlock({x - half - 0.08F, -0.04F, bottom - 0.08F}, {x + half + 0.08F, 0.1F, top + 0.08F},
                          {Colour::Constant(0.8F)});
            mesh.addBlock({x - half, -0.06F, bottom}, {x + half, 0.1F, top},
                          {Colour(0.02F, 0.03F, 0.045F) * uniform(random, 0.5F, 3), 0.7F});
            if (floor == 0 && random.drawBernoulli(0.3)) {
                mesh.addBlock({x - half - 0.2F, -0.8F, top + 0.1F}, {x + half + 0.2F, 0, top + 0.35F},
                              {randomColour(random, 0.02F, 0.6F)});
            }
        }
    }
    return mesh;
}

Mesh makeTree(Random& random)
{
    Mesh mesh;
    const float height = uniform(random, 3.2F, 5);
    mesh.addCylinder({0, 0, 0}, {0, 0, height}, 0.19F, 0.11F, {{0.12F, 0.07F, 0.04F}, 0, 0.6F});
    addFoliage(mesh, random, {0, 0, height}, {1.1F, 1.1F, 0.9F}, 0.85F);
    return mesh;
}

Mesh makeStreetProp(Random& random)
{
    constexpr std::array makers = {makeBush, makeBush,  makeFence, makeSign,
                                   makeSkip, makeKiosk, makeCones, makeCrates};
    return makers.at(random.drawIndex(makers.size()))(random);
}

} // namespace houghlens::demo
