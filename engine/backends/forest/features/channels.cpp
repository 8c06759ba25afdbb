#include "engine/backends/forest/features/channels.h"

#include "engine/backends/forest/features/channel_kernel.h"

namespace houghlens {

Channels::Channels(const Level& level, int firstRow, int rowCount)
    : m_firstRow(firstRow), m_columns(level.cells.width)
{
    // Each of the two 3 x 3 filters uses up one cell on every side.
    const int rows = rowCount + patchSize - 1;
    const int width = static_cast<int>(cv::alignSize(m_columns + patchSize + 4, rowSlack));
    const int stride = width + rowSlack;
    const int margin = Level::borderCells - patchRadius - 2;

    // Three rows of each stage are enough, and they stay in the cache.
    cv::Mat1b pooled = cv::Mat1b::zeros(3 * pooledPlaneCount, stride);
    cv::Mat1b base = cv::Mat1b::zeros(3 * pooledPlaneCount, stride);
    const auto slot = [](cv::Mat1b& ring, int row) { return ring.ptr(row % 3 * pooledPlaneCount); };
    const auto window = [&](cv::Mat1b& ring, int row) {
        return RowWindow{slot(ring, row), slot(ring, row + 1), slot(ring, row + 2)};
    };
    m_values.create(rows * channelCount, stride);
    m_edges.create(rowCount, stride);

    for (int row = 0; row < rows + 4; ++row) {
        const int y = firstRow + row + margin;
        poolRow({level.luma.ptr(y * cellSize, margin * cellSize),
                 static_cast<std::ptrdiff_t>(level.luma.step), level.blue.ptr(y, margin),
                 level.red.ptr(y, margin)},
                width, stride, slot(pooled, row));
        if (row >= 2) {
            smoothRow(window(pooled, row - 2), width, stride, slot(base, row - 2));
        }
        if (row >= 4) {
            computeExtremaRow(window(base, row - 4), width, stride, m_values.ptr((row - 4) * channelCount));
        }
        // A patch counts as on an edge if the cell below and right of its centre is.
        const int centreRow = row - 1 - 2 - patchRadius;
        if (centreRow >= 0 && centreRow < rowCount) {
            computeEdgeRow(window(pooled, row - 2), width, stride, m_edges.ptr(centreRow));
        }
    }
}

std::vector<Cell> Channels::listCentres(int fromX, int toX, bool edgesOnly, bool half) const
{
    toX = std::min(toX, m_columns);
    std::vector<Cell> result(static_cast<std::size_t>(std::max(0, toX - fromX)) * m_edges.rows);
    std::size_t count = 0;
    const std::uint8_t always = edgesOnly ? 0 : 1;
    for (int row = 0; row < m_edges.rows; ++row) {
        const std::uint8_t* isEdge = m_edges.ptr(row) + patchRadius + 1;
        for (int x = fromX + (half ? (fromX + m_firstRow + row) % 2 : 0); x < toX; x += half ? 2 : 1) {
            result[count] = {x, m_firstRow + row};
            count += isEdge[x] | always;
        }
    }
    result.resize(count);
    return result;
}

} // namespace houghlens
