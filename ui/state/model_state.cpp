#include "ui/state/model_state.h"

#include "engine/io/messages.h"
#include "engine/workflows/training_runs.h"

#include <QFileInfo>

namespace houghlens {

ModelState::ModelState(const DatasetState& datasetState) : m_datasetState(datasetState)
{
    connect(&datasetState, &DatasetState::datasetAboutToChange, this, [this] { m_imageDetections.clear(); });
    connect(
        &datasetState, &DatasetState::classFilterChanged, this,
        [this] { setThresholds(m_chosenThreshold, computeModelThreshold()); }, Qt::QueuedConnection);
}

void ModelState::setActive(std::shared_ptr<const ActiveModel> active, const QString& path)
{
    Q_EMIT modelAboutToChange();
    m_active = std::move(active);
    m_modelPath = path;
    m_imageDetections.clear();
    Q_EMIT modelChanged();
    setThresholds(m_chosenThreshold, computeModelThreshold());
    Q_EMIT imageDetectionsChanged();
}

void ModelState::setModelPath(const QString& path)
{
    m_modelPath = path;
    Q_EMIT modelPathChanged();
}

bool ModelState::hasUnsavedModel() const
{
    return m_active && m_modelPath.isEmpty() && !QFileInfo::exists(m_active->runFile);
}

int ModelState::getRunNumber() const
{
    const auto& dataset = m_datasetState.getData().dataset;
    return m_active && dataset ? RunStore(*dataset).findRunNumber(m_active->runFile) : 0;
}

std::vector<std::string> ModelState::getViewNames() const
{
    if (!m_active) {
        return {};
    }
    std::vector<std::string> views;
    for (const ModelClass& modelClass : getModel()->classes) {
        views.insert(views.end(), modelClass.views.begin(), modelClass.views.end());
    }
    return sortViews(std::move(views));
}

std::string ModelState::getLabelClass(const std::string& className) const
{
    const auto& dataset = m_datasetState.getData().dataset;
    const std::string datasetName = dataset ? findClass(*dataset, toQString(className)) : std::string();
    return datasetName.empty() ? className : datasetName;
}

bool ModelState::isClassShown(const std::string& className) const
{
    return m_datasetState.getClassFilter().empty() || m_datasetState.isClassShown(getLabelClass(className));
}

void ModelState::addImageDetections(const std::vector<ImageDetections>& images)
{
    for (const ImageDetections& image : images) {
        m_imageDetections[image.image] = image;
    }
    Q_EMIT imageDetectionsChanged();
}

void ModelState::setThreshold(std::optional<double> threshold)
{
    setThresholds(threshold, m_modelThreshold);
}

void ModelState::setProtocol(Protocol protocol)
{
    m_protocol = protocol;
    Q_EMIT protocolChanged();
    Q_EMIT thresholdChanged();
}

double ModelState::computeModelThreshold() const
{
    double sum = 0;
    int classCount = 0;
    for (std::size_t i = 0; m_active && i < getModel()->classes.size(); ++i) {
        if (isClassShown(getModel()->classes[i].name)) {
            sum += getModel()->calibrations[i].threshold;
            ++classCount;
        }
    }
    return classCount > 0 ? sum / classCount : suggestedThreshold;
}

void ModelState::setThresholds(std::optional<double> chosenThreshold, double modelThreshold)
{
    const double previous = getThreshold();
    m_chosenThreshold = chosenThreshold;
    m_modelThreshold = modelThreshold;
    if (getThreshold() != previous) {
        Q_EMIT thresholdChanged();
    }
}

} // namespace houghlens
