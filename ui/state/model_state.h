#pragma once

#include "ui/state/active_model.h"
#include "ui/state/dataset_state.h"

namespace houghlens {

/// The open model, its score threshold, and what it has detected in the open data set.
class ModelState : public QObject {
    Q_OBJECT

public:
    explicit ModelState(const DatasetState& datasetState);

    /// These three are null without a model.
    const std::shared_ptr<const ActiveModel>& getActive() const { return m_active; }
    const Detector* getDetector() const { return m_active ? &m_active->detector : nullptr; }
    const Model* getModel() const { return m_active ? &m_active->detector.getModel() : nullptr; }
    /// A null `active` closes the model. `path` is empty for a model that has not been saved.
    void setActive(std::shared_ptr<const ActiveModel> active, const QString& path);

    const QString& getModelPath() const { return m_modelPath; }
    void setModelPath(const QString& path);
    /// Whether the model is neither saved nor stored as a run.
    bool hasUnsavedModel() const;
    /// The number of the open data set's run that produced the model; 0 if none.
    int getRunNumber() const;

    bool hasMultipleClasses() const { return m_active && getModel()->classes.size() > 1; }
    /// The views of all classes, in display order.
    std::vector<std::string> getViewNames() const;
    /// The class name that a detection of the model's class `className` gets as a label: the data set's
    /// spelling, if it has the class.
    std::string getLabelClass(const std::string& className) const;
    /// Whether a class of the model passes the data set's class filter.
    bool isClassShown(const std::string& className) const;

    /// By image index, for the images that the model has processed.
    const std::map<std::size_t, ImageDetections>& getImageDetections() const { return m_imageDetections; }
    void addImageDetections(const std::vector<ImageDetections>& images);

    /// The one that the user set; until then, the model's mean threshold over the shown classes.
    double getThreshold() const { return m_chosenThreshold.value_or(m_modelThreshold); }
    const std::optional<double>& getChosenThreshold() const { return m_chosenThreshold; }
    void setThreshold(std::optional<double> threshold);

    /// For every true and false positive that the window shows.
    Protocol getProtocol() const { return m_protocol; }
    void setProtocol(Protocol protocol);

Q_SIGNALS:
    /// Class indices and example ids are about to become invalid.
    void modelAboutToChange();
    void modelChanged();
    void modelPathChanged();
    void imageDetectionsChanged();
    /// Also emitted for a new protocol, which changes the same counts.
    void thresholdChanged();
    void protocolChanged();

private:
    double computeModelThreshold() const;
    void setThresholds(std::optional<double> chosenThreshold, double modelThreshold);
    const DatasetState& m_datasetState;
    std::shared_ptr<const ActiveModel> m_active;
    QString m_modelPath;
    std::map<std::size_t, ImageDetections> m_imageDetections;
    Protocol m_protocol = Protocol::Voc2007;
    double m_modelThreshold = suggestedThreshold;
    std::optional<double> m_chosenThreshold;
};

} // namespace houghlens
