#include "ui/state/dataset_state.h"

#include "engine/io/messages.h"

namespace houghlens {

void DatasetState::setData(DataPart data)
{
    if (data.dataset != m_data.dataset) {
        Q_EMIT datasetAboutToChange();
        m_classFilter.clear();
    }
    m_data = std::move(data);
    Q_EMIT dataChanged();
}

void DatasetState::setLabels(std::shared_ptr<const Dataset> dataset)
{
    const bool partsChanged =
        dataset->splits != m_data.dataset->splits || dataset->images.size() != m_data.dataset->images.size();
    m_data.dataset = std::move(dataset);
    Q_EMIT labelsChanged();
    if (!std::ranges::binary_search(m_data.dataset->classes, m_classFilter)) {
        setClassFilter({});
    }
    if (partsChanged) {
        const bool keepsSplit = m_data.dataset->splits.contains(m_data.split);
        setData(selectPart(m_data.dataset, keepsSplit ? toQString(m_data.split) : QString(),
                           Purpose::Everything));
    }
}

void DatasetState::setClassFilter(const std::string& className)
{
    if (m_classFilter != className) {
        m_classFilter = className;
        Q_EMIT classFilterChanged();
    }
}

} // namespace houghlens
