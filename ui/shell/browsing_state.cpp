#include "ui/shell/browsing_state.h"

#include "engine/io/messages.h"
#include "ui/shell/workspaces.h"
#include "ui/widgets/image_list_panel.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace houghlens {

BrowsingState::BrowsingState(Session& session, Workspaces& workspaces, ImageListPanel& images,
                             QObject* parent)
    : QObject(parent), m_session(session), m_workspaces(workspaces), m_images(images)
{
    connect(&session, &Session::aboutToOpenData, this, &BrowsingState::saveState);
    connect(&session, &Session::dataOpened, this, &BrowsingState::restoreState);
}

/// The image directory stays the same when the first edit turns label files into a project.
QString BrowsingState::getSettingsGroup() const
{
    const QString path = QFileInfo(toQString(m_session.getDatasetState().getData().dataset->imageDirectory))
                             .absoluteFilePath();
    return "browsing/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

void BrowsingState::saveState() const
{
    const ImageEntry* entry = m_session.getInspection().getEntry();
    if (!entry) {
        return;
    }
    QSettings settings;
    settings.beginGroup(getSettingsGroup());
    settings.setValue("workspace", m_workspaces.getTabs().currentIndex());
    settings.setValue("split", toQString(m_session.getDatasetState().getData().split));
    settings.setValue("image", toQString(entry->name));
    settings.setValue("sortsByUncertainty", m_images.sortsByUncertainty());
    if (const std::optional<double> threshold = m_session.getModelState().getChosenThreshold()) {
        settings.setValue("threshold", *threshold);
    }
}

void BrowsingState::restoreState()
{
    QSettings settings;
    settings.beginGroup(getSettingsGroup());
    const auto dataset = m_session.getDatasetState().getData().dataset;
    const auto image = std::ranges::find(dataset->images, settings.value("image").toString().toStdString(),
                                         &ImageEntry::name);
    if (image == dataset->images.end()) {
        return;
    }
    if (const std::string split = settings.value("split").toString().toStdString();
        split.empty() || dataset->splits.contains(split)) {
        m_session.showSplit(split);
    }
    m_images.showImage(image - dataset->images.begin());
    m_images.setSortsByUncertainty(settings.value("sortsByUncertainty").toBool());
    m_session.getModelState().setThreshold(settings.contains("threshold")
                                               ? std::optional(settings.value("threshold").toDouble())
                                               : std::nullopt);
    m_workspaces.getTabs().setCurrentIndex(settings.value("workspace").toInt());
}

} // namespace houghlens
