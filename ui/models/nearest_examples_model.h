#pragma once

#include "ui/report/chart.h"
#include "ui/report/example_tile.h"
#include "ui/state/inspection_state.h"

#include <QAbstractListModel>

namespace houghlens {

/// The training examples behind the selected detection, nearest first. Pictures are made when a
/// view first asks for them.
class NearestExamplesModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t { MaskRole = Qt::UserRole, ExampleRole };

    explicit NearestExamplesModel(const InspectionState& inspection, QObject* parent = nullptr);

    /// In device pixels.
    void setThumbnailSize(QSize size);
    Table getTable() const;
    /// Invalid if the example has no vote here.
    QModelIndex findExampleIndex(std::optional<std::uint32_t> example) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const ExampleTile& getTile(int row) const;

    std::span<const NearExample> getNearest() const;

    std::shared_ptr<const Explanation> m_explanation;
    QSize m_thumbnailSize{100, 60};

    mutable std::map<int, ExampleTile> m_tiles;
};

} // namespace houghlens
