#pragma once

#include "engine/backends/forest/features/ycc_pyramid.h"

#include <cstdint>
#include <vector>

namespace houghlens {

/// The feature channels under all patches whose centres lie in a band of rows of one level.
class Channels {
public:
    /// Rows can be read this many bytes past their last cell.
    static constexpr int rowSlack = 64;

    Channels(const Level& level, int firstRow, int rowCount);

    /// The top left value of one channel of the patch at `centre`, moved down by `patchRow` cells.
    const std::uint8_t* getPatchRow(Cell centre, int channel, int patchRow = 0) const
    {
        return m_values.ptr((centre.y - m_firstRow + patchRow) * channelCount + channel) + centre.x;
    }

    /// The patch centres with x in [fromX, toX), row by row: those on an edge, or all. With `half`,
    /// only those of a checkerboard pattern.
    std::vector<Cell> listCentres(int fromX, int toX, bool edgesOnly, bool half = false) const;

private:
    int m_firstRow;
    int m_columns;
    cv::Mat1b m_values; ///< All channels of one row of cells, then those of the next.
    cv::Mat1b m_edges;
};

} // namespace houghlens
