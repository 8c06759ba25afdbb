#pragma once

#include "engine/detection/model.h"
#include "engine/evaluation/outcomes.h"
#include "ui/jobs/thumbnail_loader.h"
#include "ui/state/object_location.h"

#include <QAbstractListModel>

namespace houghlens {

/// A small picture of a detection or an object.
struct Crop {
    QString caption;
    QString description;
    std::function<QImage()> picture;        ///< Runs on a worker.
    std::optional<ObjectLocation> location; ///< Empty if it is not in the open data set.
    bool isDetection = false;

    /// A box in an image, with its surroundings.
    static Crop fromImage(const std::shared_ptr<const Dataset>& dataset, const ObjectLocation& location,
                          const QColor& colour, Qt::PenStyle line = Qt::SolidLine);
    static Crop fromOutcome(const std::shared_ptr<const Dataset>& dataset, const Outcome& outcome,
                            double threshold);
    /// A training example.
    static Crop fromExample(const Dataset* dataset, const Example& example, bool flipped = false);
};

/// A list of crops that are described when first shown, and whose pictures load in the background.
class CropModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit CropModel(QObject* parent = nullptr);

    void setCrops(std::size_t count, std::function<Crop(std::size_t)> makeCrop);
    const Crop& getCrop(int row) const;
    /// Creates the crops again, but keeps their thumbnails.
    void refreshCaptions();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    int m_count = 0;
    std::function<Crop(std::size_t)> m_makeCrop;
    mutable std::map<int, Crop> m_crops;
    mutable ThumbnailLoader m_thumbnails;
};

} // namespace houghlens
