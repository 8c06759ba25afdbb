#include "ui/models/crop_model.h"

#include "engine/io/image_cache.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/workflows/labelling.h"
#include "ui/common/match_style.h"
#include "ui/common/plain_text.h"
#include "ui/report/colours.h"
#include "ui/report/example_tile.h"
#include "ui/report/overlays.h"
#include "ui/report/result_charts.h"

namespace houghlens {
namespace {

constexpr QSize maxCropSize(220, 160);

} // namespace

Crop Crop::fromImage(const std::shared_ptr<const Dataset>& dataset, const ObjectLocation& location,
                     const QColor& colour, Qt::PenStyle line)
{
    const std::size_t image = location.image;
    const Box box = location.box;
    const auto picture = [=] {
        const QImage pixels = loadCachedImage(dataset->images[image]).pixels;
        const QRect source =
            toQt(box.expandBy(0.2 * std::sqrt(box.getArea()))).toAlignedRect() & pixels.rect();
        if (source.isEmpty()) {
            return QImage();
        }
        QImage crop = pixels.copy(source).scaled(maxCropSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        const double zoom = static_cast<double>(crop.width()) / source.width();
        QPainter painter(&crop);
        paintOutline(painter,
                     QTransform::fromScale(zoom, zoom).mapRect(toQt(box).translated(-source.topLeft())),
                     colour, line, 4);
        painter.end();
        return crop;
    };
    return {.description = toQString(dataset->images[image].name),
            .picture = picture,
            .location = location,
            .isDetection = true};
}

Crop Crop::fromOutcome(const std::shared_ptr<const Dataset>& dataset, const Outcome& outcome,
                       double threshold)
{
    const OutcomeKind kind = outcome.getKindAt(threshold).value_or(outcome.kind);
    const Object groundTruth = outcome.groundTruth.value_or(Object());
    const MatchStyle style = MatchStyle::fromStatus(DetectionMatch{
        kind == OutcomeKind::TruePositive ? MatchStatus::TruePositive : MatchStatus::FalsePositive, {}});
    const bool isFalseNegative = kind == OutcomeKind::FalseNegative;
    Crop crop = isFalseNegative ? fromImage(dataset, ObjectLocation::fromObject(outcome.image, groundTruth),
                                            overlay::falseNegative, Qt::DotLine)
                                : fromImage(dataset, {outcome.image, outcome.box, outcome.className},
                                            style.colour, style.line);
    crop.isDetection = !isFalseNegative;
    QStringList words = {isFalseNegative ? QString() : formatFixed(outcome.score, 2),
                         dataset->classes.size() > 1 ? toQString(outcome.className) : QString(),
                         getOutcomeName(kind)};
    words.removeAll(QString());
    crop.caption = words.join(u' ');
    crop.description += u'\n' + crop.caption;
    if (!groundTruth.view.empty()) {
        crop.description += u'\n' + CropModel::tr("Labelled view: %1").arg(toQString(groundTruth.view));
    }
    if (!isFalseNegative && !outcome.view.empty()) {
        crop.description += u'\n' + CropModel::tr("Estimated view: %1").arg(toQString(outcome.view));
    }
    if (groundTruth.occlusion != Occlusion::Unset) {
        crop.description +=
            u'\n' + CropModel::tr("Occlusion: %1").arg(formatOcclusion(groundTruth.occlusion));
    }
    return crop;
}

Crop Crop::fromExample(const Dataset* dataset, const Example& example, bool flipped)
{
    Crop crop{.description = toQString(example.imageName),
              .picture = [example, flipped] { return loadExampleCrop(example).mirrored(flipped, false); }};
    if (const std::optional<std::size_t> image =
            dataset ? findExampleImage(example, *dataset) : std::nullopt) {
        crop.location =
            ObjectLocation::fromObject(*image, *findExampleObject(example, dataset->images[*image]));
    }
    return crop;
}

CropModel::CropModel(QObject* parent) : QAbstractListModel(parent)
{
    connect(&m_thumbnails, &ThumbnailLoader::loaded, this, [this](std::size_t row) {
        Q_EMIT dataChanged(index(static_cast<int>(row)), index(static_cast<int>(row)), {Qt::DecorationRole});
    });
}

void CropModel::setCrops(std::size_t count, std::function<Crop(std::size_t)> makeCrop)
{
    beginResetModel();
    m_count = static_cast<int>(count);
    m_makeCrop = std::move(makeCrop);
    m_crops.clear();
    m_thumbnails.clear();
    endResetModel();
}

void CropModel::refreshCaptions()
{
    m_crops.clear();
    if (m_count > 0) {
        Q_EMIT dataChanged(index(0), index(m_count - 1), {Qt::DisplayRole});
    }
}

const Crop& CropModel::getCrop(int row) const
{
    if (!m_crops.contains(row)) {
        m_crops[row] = m_makeCrop(row);
    }
    return m_crops[row];
}

int CropModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_count;
}

QVariant CropModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return getCrop(index.row()).caption;
    case Qt::ToolTipRole:
        return escapeToolTip(getCrop(index.row()).description);
    case Qt::DecorationRole:
        return m_thumbnails.requestThumbnail(index.row(), getCrop(index.row()).picture).value_or(QImage());
    default:
        return {};
    }
}

} // namespace houghlens
