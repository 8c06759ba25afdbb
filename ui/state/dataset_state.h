#pragma once

#include "engine/workflows/selection.h"

#include <QObject>

namespace houghlens {

/// The open data set, and the split and class that the user works on.
class DatasetState : public QObject {
    Q_OBJECT

public:
    /// Its `dataset` is null until one is opened.
    const DataPart& getData() const { return m_data; }
    void setData(DataPart data);
    /// The same images with edited labels. New images may follow them.
    void setLabels(std::shared_ptr<const Dataset> dataset);

    /// The class that is trained, shown and counted. Empty for all classes.
    const std::string& getClassFilter() const { return m_classFilter; }
    void setClassFilter(const std::string& className);
    bool isClassShown(const std::string& className) const
    {
        return m_classFilter.empty() || m_classFilter == className;
    }

Q_SIGNALS:
    /// Another data set replaces the open one, so image indices become invalid.
    void datasetAboutToChange();
    /// The data set or the split.
    void dataChanged();
    void labelsChanged();
    void classFilterChanged();

private:
    DataPart m_data;
    std::string m_classFilter;
};

} // namespace houghlens
