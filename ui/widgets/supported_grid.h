#pragma once

#include "engine/analysis/example_shares.h"
#include "ui/widgets/crop_grid.h"

namespace houghlens {

/// The detections that a training example voted for, by its share of their support.
class SupportedGrid : public CropGrid {
    Q_OBJECT

public:
    SupportedGrid(const char* name, QSize thumbnailSize, Session& session, QWidget* parent = nullptr);

    /// Without an example it is empty.
    void showExample(std::span<const TracedDetection> detections, std::optional<std::uint32_t> example);

private:
    Session& m_session;
};

} // namespace houghlens
