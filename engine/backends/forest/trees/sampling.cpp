#include "engine/backends/forest/trees/sampling.h"

#include "engine/backends/forest/features/channels.h"

#include <cmath>

namespace houghlens {
namespace {

/// Background is read through windows of this side, in pixels after scaling, so that its cost does
/// not grow with the image.
constexpr double backgroundWindow = 96;
constexpr std::size_t minPatchesPerWindow = 4;
constexpr std::size_t maxWindows = 400;

/// The centres whose patches lie wholly on real pixels. A replicated border would identify the
/// positives of a data set of tight crops.
std::vector<Cell> listInnerCentres(const Level& level, const Channels& channels, bool edgesOnly)
{
    std::vector<Cell> centres =
        channels.listCentres(patchRadius, level.cells.width - patchRadius + 1, edgesOnly);
    std::erase_if(centres, [&](Cell centre) {
        return centre.y < patchRadius || centre.y > level.cells.height - patchRadius;
    });
    return centres;
}

void removeOverlappingCentres(std::vector<Cell>& centres, const GridTransform& frame,
                              std::span<const Box> excludedBoxes)
{
    std::erase_if(centres, [&](Cell centre) {
        const Box patch = frame.getPatchInImage(centre);
        return std::ranges::any_of(excludedBoxes, [&](const Box& box) { return box.intersects(patch); });
    });
}

} // namespace

Patch extractPatch(const Channels& channels, Cell centre)
{
    Patch patch;
    for (int row = 0; row < patchSize; ++row) {
        for (int channel = 0; channel < channelCount; ++channel) {
            const std::uint8_t* values = channels.getPatchRow(centre, channel, row);
            for (int column = 0; column < patchSize; ++column) {
                patch.values[(row * patchSize + column) * channelCount + channel] = values[column];
            }
        }
    }
    return patch;
}

Patch flipPatch(const Patch& patch)
{
    Patch result;
    for (int channel = 0; channel < channelCount; ++channel) {
        const int bin = channel % baseChannelCount - FirstOrientation;
        const int source = bin > 0 ? channel - bin + orientationCount - bin : channel;
        for (int cell = 0; cell < patchCells; ++cell) {
            result.values[cell * channelCount + channel] =
                patch.getValue(cell + patchSize - 1 - 2 * (cell % patchSize), source);
        }
    }
    result.offset = {static_cast<std::int8_t>(-patch.offset.x), patch.offset.y};
    result.flipped = !patch.flipped;
    return result;
}

PatchSampler::PatchSampler(const YccPyramid& pyramid, const ObjectSize& size, bool edgesOnly)
    : m_pyramid(pyramid), m_size(size), m_edgesOnly(edgesOnly)
{
}

Patches PatchSampler::sampleBox(const Box& boxInImage, std::size_t count, Random random,
                                std::span<const Box> excludedBoxes) const
{
    const double scale = m_size.height / boxInImage.getHeight();
    const Box reachable = Box::fromCentre(boxInImage.getCentre(), 2 * (Offset::limit - 1) * cellSize / scale,
                                          boxInImage.getHeight());
    const Box area = boxInImage.intersectWith(reachable);
    const Level level = m_pyramid.resampleLevel(scale, area.expandBy(Level::borderCells * cellSize / scale));
    if (level.cells.empty()) {
        return {};
    }
    const Channels channels(level, 0, level.cells.height);
    std::vector<Cell> centres = listInnerCentres(level, channels, m_edgesOnly);
    std::erase_if(centres, [&](Cell centre) { return !area.contains(level.grid.mapToImage(centre)); });
    removeOverlappingCentres(centres, level.grid, excludedBoxes);

    const Point objectCentre = level.grid.mapToGrid(boxInImage.getCentre());
    const std::span<Cell> chosen = random.sampleInPlace(std::span(centres), count);
    Patches patches;
    patches.reserve(chosen.size());
    for (const Cell centre : chosen) {
        patches.push_back(extractPatch(channels, centre));
        patches.back().offset = {static_cast<std::int8_t>(centre.x - std::lround(objectCentre.x)),
                                 static_cast<std::int8_t>(centre.y - std::lround(objectCentre.y))};
    }
    return patches;
}

Patches PatchSampler::sampleBackground(std::span<const Box> excludedBoxes, std::size_t count,
                                       Random random) const
{
    const Box bounds = m_pyramid.getBounds();
    const std::vector<double> scales = m_size.computeSearchScales(bounds, 4);
    const std::size_t perWindow = std::max(minPatchesPerWindow, 4 * count / maxWindows);
    const std::size_t attempts = std::min(maxWindows, 8 + 4 * count / perWindow);
    Patches patches;
    patches.reserve(count);
    for (std::size_t attempt = 0; attempt < attempts && patches.size() < count; ++attempt) {
        // The fine scales hold most of the patches that detection meets.
        const double position = random.drawUniform();
        const double scale =
            scales[static_cast<std::size_t>(position * position * static_cast<double>(scales.size()))];
        const double side = backgroundWindow / scale;
        const double x = random.drawUniform(0, std::max(0.0, bounds.getWidth() - side));
        const double y = random.drawUniform(0, std::max(0.0, bounds.getHeight() - side));
        const Level level = m_pyramid.resampleLevel(scale, {x, y, x + side, y + side});
        if (level.cells.empty()) {
            continue;
        }
        const Channels channels(level, 0, level.cells.height);
        std::vector<Cell> centres = listInnerCentres(level, channels, m_edgesOnly);
        removeOverlappingCentres(centres, level.grid, excludedBoxes);
        for (const Cell centre :
             random.sampleInPlace(std::span(centres), std::min(perWindow, count - patches.size()))) {
            patches.push_back(extractPatch(channels, centre));
        }
    }
    patches.shrink_to_fit();
    return patches;
}

} // namespace houghlens
