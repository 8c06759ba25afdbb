#include "ui/backends/forest/channel_layer.h"

#include "engine/backends/forest/features/channels.h"
#include "engine/backends/forest/inspection.h"
#include "ui/report/colours.h"

#include <QActionGroup>

namespace houghlens {

ChannelLayer::ChannelLayer(const InspectionState& inspection, JobRunner& jobs, QObject* parent)
    : MapLayer(inspection, jobs, parent)
{
    setVisible(false);
}

QStringList ChannelLayer::getBaseNames()
{
    QStringList names = {tr("Brightness"),
                         tr("Blue"),
                         tr("Red"),
                         tr("Horizontal gradient"),
                         tr("Vertical gradient"),
                         tr("Horizontal second derivative"),
                         tr("Vertical second derivative")};
    for (int bin = 0; bin < orientationCount; ++bin) {
        names.append(tr("Gradient at %1°").arg(bin * 180 / orientationCount));
    }
    return names;
}

void ChannelLayer::setChannel(std::optional<int> channel)
{
    setAndInvalidate(m_channel, channel.value_or(m_channel));
    setVisible(channel.has_value());
}

QMenu* ChannelLayer::createMenu(QWidget* parent)
{
    auto* menu = new QMenu(tr("Channel"), parent);
    menu->setObjectName("channels");
    menu->menuAction()->setToolTip(
        tr("Show one of the feature channels that the trees test, instead of the image"));
    auto* group = new QActionGroup(menu);
    const auto addChoice = [&](QMenu& parentMenu, const QString& name, std::optional<int> channel) {
        QAction* action =
            group->addAction(parentMenu.addAction(name, this, [this, channel] { setChannel(channel); }));
        action->setCheckable(true);
        action->setChecked(!channel);
    };
    addChoice(*menu, tr("None"), std::nullopt);
    int channel = 0;
    for (QMenu* filterMenu : {menu->addMenu(tr("Local Minimum")), menu->addMenu(tr("Local Maximum"))}) {
        for (const QString& name : getBaseNames()) {
            addChoice(*filterMenu, name, channel++);
        }
    }
    return menu;
}

MapLayer::RenderTask ChannelLayer::makeRenderTask() const
{
    return {[space = getInspection().getVoteSpace(), level = getInspection().getVoteLevel(),
             channel = m_channel](const Context& context) {
        const Heatmap map = computeChannelMap(*space, level, channel, context);
        QImage grey(map.values.cols, map.values.rows, QImage::Format_Grayscale8);
        cv::normalize(map.values, cv::Mat1b(grey.height(), grey.width(), grey.bits(), grey.bytesPerLine()), 0,
                      255, cv::NORM_MINMAX, CV_8U);
        return RenderedMap{{}, {grey.convertToFormat(QImage::Format_RGB32), map.area}};
    }};
}

void ChannelLayer::paint(QPainter& painter, const QTransform& view)
{
    getRenderedMap().overlay.paint(painter, view);
    const QString name = getBaseNames()[m_channel % baseChannelCount];
    paintTag(painter, QRectF(8, painter.window().bottom() - 8, 1, 1),
             (m_channel < baseChannelCount ? tr("%1, local minimum") : tr("%1, local maximum")).arg(name),
             overlay::ignored);
}

} // namespace houghlens
