#include "ui/models/nearest_examples_model.h"

#include "engine/io/messages.h"
#include "ui/common/plain_text.h"

namespace houghlens {

NearestExamplesModel::NearestExamplesModel(const InspectionState& inspection, QObject* parent)
    : QAbstractListModel(parent)
{
    connect(&inspection, &InspectionState::filteredVotesChanged, this, [this, &inspection] {
        beginResetModel();
        m_tiles.clear();
        m_explanation = inspection.getExplanation();
        endResetModel();
    });
}

std::span<const NearExample> NearestExamplesModel::getNearest() const
{
    return m_explanation ? m_explanation->nearest : std::span<const NearExample>();
}

void NearestExamplesModel::setThumbnailSize(QSize size)
{
    if (std::exchange(m_thumbnailSize, size) != size) {
        m_tiles.clear();
    }
}

int NearestExamplesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(getNearest().size());
}

QVariant NearestExamplesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const NearExample& near = getNearest()[index.row()];
    const Example& example = m_explanation->model->examples[near.example];
    switch (role) {
    case Qt::DisplayRole:
        return formatPercent(near.share);
    case Qt::DecorationRole:
        return getTile(index.row()).crop;
    case MaskRole:
        return getTile(index.row()).mask;
    case ExampleRole:
        return near.example;
    case Qt::ToolTipRole: {
        QStringList lines = {
            toQString(example.imageName), tr("Example number: %1").arg(near.example),
            tr("Class: %1").arg(toQString(m_explanation->model->classes[example.classIndex].name)),
            tr("%n vote(s), %1 of the support", nullptr, static_cast<int>(near.voteCount))
                .arg(formatPercent(near.share))};
        if (!example.object.view.empty()) {
            lines.append(tr("View: %1").arg(toQString(example.object.view)));
        }
        if (near.isFlipped()) {
            lines.append(tr("Shown flipped horizontally, as it voted"));
        }
        return escapeToolTip(lines.join(u'\n'));
    }
    default:
        return {};
    }
}

QModelIndex NearestExamplesModel::findExampleIndex(std::optional<std::uint32_t> example) const
{
    const std::span<const NearExample> nearest = getNearest();
    return index(static_cast<int>(
        std::ranges::find_if(nearest, [&](const NearExample& near) { return near.example == example; }) -
        nearest.begin()));
}

Table NearestExamplesModel::getTable() const
{
    Table result{
        {}, {{"filename", "xmin", "ymin", "xmax", "ymax", "view", "share", "votes", "mirrored", "class"}}};
    for (const NearExample& near : getNearest()) {
        const Example& example = m_explanation->model->examples[near.example];
        result.rows.push_back(QStringList(toQString(example.imageName)) + formatCorners(example.object.box) +
                              QStringList{toQString(example.object.view), formatFixed(near.share, 5),
                                          QString::number(near.voteCount), near.isFlipped() ? "1" : "0",
                                          toQString(m_explanation->model->classes[example.classIndex].name)});
    }
    return result;
}

const ExampleTile& NearestExamplesModel::getTile(int row) const
{
    if (!m_tiles.contains(row)) {
        m_tiles[row] = makeExampleTile(m_explanation->detection.support, *m_explanation->model,
                                       getNearest()[row], m_thumbnailSize, m_explanation->filter);
    }
    return m_tiles[row];
}

} // namespace houghlens
