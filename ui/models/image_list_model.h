#pragma once

#include "ui/jobs/thumbnail_loader.h"
#include "ui/state/model_state.h"

#include <QAbstractListModel>

namespace houghlens {

/// The images of the split being browsed. A thumbnail is loaded when a view first asks for it.
class ImageListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        ImageIndexRole = Qt::UserRole, ///< In the data set.
        UncertaintyRole,   ///< Negative for images that are reviewed, or that the model has not seen.
        LabelStateRole,    ///< Such as "3 labelled".
        DetectionStateRole ///< Such as "2 TP, 1 FP, 1 FN".
    };

    static constexpr QSize thumbnailSize{76, 54};

    ImageListModel(const DatasetState& datasetState, const ModelState& modelState, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// Invalid if the image is not in the split.
    QModelIndex findImageIndex(std::size_t image) const;

    void reloadThumbnails() { m_thumbnails.clear(); }

Q_SIGNALS:
    /// Any row's state may have changed. dataChanged() for all rows would make a proxy visit each.
    void statesChanged();

private:
    QString getLabelState(const ImageEntry& entry) const;
    QString getDetectionState(std::size_t image) const;

    const DatasetState& m_datasetState;
    const ModelState& m_modelState;
    DataPart m_data;
    mutable ThumbnailLoader m_thumbnails;
};

} // namespace houghlens
