#include "ui/models/image_list_model.h"

#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/workflows/labelling.h"
#include "ui/common/plain_text.h"
#include "ui/state/image_matches.h"

namespace houghlens {

ImageListModel::ImageListModel(const DatasetState& datasetState, const ModelState& modelState,
                               QObject* parent)
    : QAbstractListModel(parent), m_datasetState(datasetState), m_modelState(modelState)
{
    connect(&datasetState, &DatasetState::dataChanged, this, [this] {
        beginResetModel();
        if (m_data.dataset != m_datasetState.getData().dataset) {
            m_thumbnails.clear();
        }
        m_data = m_datasetState.getData();
        endResetModel();
    });
    connect(&datasetState, &DatasetState::labelsChanged, this,
            [this] { m_data.dataset = m_datasetState.getData().dataset; });
    connect(&datasetState, &DatasetState::labelsChanged, this, &ImageListModel::statesChanged);
    connect(&datasetState, &DatasetState::classFilterChanged, this, &ImageListModel::statesChanged);
    connect(&modelState, &ModelState::imageDetectionsChanged, this, &ImageListModel::statesChanged);
    connect(&modelState, &ModelState::thresholdChanged, this, &ImageListModel::statesChanged);
    connect(&m_thumbnails, &ThumbnailLoader::loaded, this, [this](std::size_t image) {
        if (const QModelIndex changed = findImageIndex(image); changed.isValid()) {
            Q_EMIT dataChanged(changed, changed, {Qt::DecorationRole});
        }
    });
}

int ImageListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_data.size());
}

QVariant ImageListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const std::size_t image = m_data.images[index.row()];
    const ImageEntry& entry = m_data[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return toQString(entry.name);
    case Qt::ToolTipRole:
        return escapeToolTip(toQString(entry.name));
    case Qt::DecorationRole: {
        // Twice the size, for dense screens.
        const auto thumbnail =
            m_thumbnails.requestThumbnail(image, [entry = ImageEntry{entry.name, entry.path}] {
                return loadImage(entry, 2 * thumbnailSize).pixels;
            });
        return thumbnail ? QVariant(*thumbnail) : QVariant();
    }
    case ImageIndexRole:
        return QVariant::fromValue(image);
    case UncertaintyRole:
        return m_modelState.getImageDetections().contains(image) && !entry.isReviewedForAllClasses()
                   ? computeUncertainty(m_modelState.getImageDetections().at(image))
                   : -1.0;
    case LabelStateRole:
        return getLabelState(entry);
    case DetectionStateRole:
        return getDetectionState(image);
    default:
        return {};
    }
}

QModelIndex ImageListModel::findImageIndex(std::size_t image) const
{
    const auto found = std::ranges::lower_bound(m_data.images, image);
    return found != m_data.images.end() && *found == image
               ? index(static_cast<int>(found - m_data.images.begin()))
               : QModelIndex();
}

QString ImageListModel::getLabelState(const ImageEntry& entry) const
{
    const auto count = std::ranges::count_if(
        entry.objects, [&](const Object& object) { return m_datasetState.isClassShown(object.className); });
    switch (entry.review) {
    case Review::Incomplete:
        return tr("invalid labels");
    case Review::Unreviewed:
        return count > 0 ? tr("%1, unreviewed").arg(count) : tr("unreviewed");
    case Review::Reviewed:
        break;
    }
    if (!entry.unreviewedClasses.empty()) {
        return tr("unreviewed for %1").arg(toQString(*entry.unreviewedClasses.begin()));
    }
    return count > 0 ? tr("%1 labelled").arg(count) : tr("none labelled");
}

QString ImageListModel::getDetectionState(std::size_t image) const
{
    const auto detections = m_modelState.getImageDetections().find(image);
    if (detections == m_modelState.getImageDetections().end()) {
        return {};
    }
    const auto isHidden = [&](const std::string& className) { return !m_modelState.isClassShown(className); };
    std::vector<std::string> classNames = m_modelState.getModel()->getClassNames();
    std::erase_if(classNames, isHidden);
    std::vector<ScoredBox> boxes = detections->second.boxes;
    std::erase_if(boxes, [&](const ScoredBox& box) {
        return box.score < m_modelState.getThreshold() || isHidden(box.className);
    });

    const ImageMatches matches =
        matchImage(*m_data.dataset, image, boxes, classNames, m_modelState.getProtocol());
    const auto countMatches = [&](std::optional<MatchStatus> status) {
        return std::ranges::count(matches.matches, status, [](const std::optional<DetectionMatch>& match) {
            return match ? std::optional(match->status) : std::nullopt;
        });
    };
    std::ptrdiff_t falseNegativeCount = 0;
    for (std::size_t object = 0; object < matches.groundTruth.size(); ++object) {
        falseNegativeCount += matches.isFalseNegative(object, boxes.size()) ? 1 : 0;
    }
    QStringList parts;
    for (const auto& [count, text] : {std::pair(countMatches(MatchStatus::TruePositive), tr("%1 TP")),
                                      {countMatches(MatchStatus::FalsePositive), tr("%1 FP")},
                                      {falseNegativeCount, tr("%1 FN")},
                                      {countMatches(std::nullopt), tr("%1 detected")}}) {
        if (count > 0) {
            parts.append(text.arg(count));
        }
    }
    return parts.isEmpty() ? tr("none detected") : parts.join(", ");
}

} // namespace houghlens
