#include "ui/shell/view_menu.h"

#include "ui/common/appearance.h"
#include "ui/widgets/image_list_panel.h"
#include "ui/workspaces/inspect/inspect_workspace.h"

#include <QSettings>

namespace houghlens {

ViewMenu::ViewMenu(Session& session, Workspaces& workspaces, ImageListPanel& images, QWidget* window)
    : QMenu(tr("&View"), window)
{
    QTabBar& tabs = workspaces.getTabs();
    for (int tab = 0; tab < tabs.count(); ++tab) {
        addAction(tabs.tabText(tab), Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + tab), this,
                  [&tabs, tab] { tabs.setCurrentIndex(tab); });
    }
    addSeparator();
    addActions(workspaces.getHistoryActions());
    addAction(tr("&Next Image"), Qt::Key_D, this, [&images] { images.step(1); });
    addAction(tr("&Previous Image"), Qt::Key_A, this, [&images] { images.step(-1); });
    addSeparator();
    addAction(tr("Zoom &In"), QKeySequence::ZoomIn, this,
              [&workspaces] { workspaces.getActiveCanvas().zoomBy(1.25); });
    addAction(tr("Zoom &Out"), QKeySequence::ZoomOut, this,
              [&workspaces] { workspaces.getActiveCanvas().zoomBy(0.8); });
    addAction(tr("&Fit"), Qt::CTRL | Qt::Key_F, this, [&workspaces] { workspaces.getActiveCanvas().fit(); });
    addAction(tr("&Actual Size"), Qt::CTRL | Qt::Key_0, this,
              [&workspaces] { workspaces.getActiveCanvas().zoomToActualSize(); });
    addSeparator();
    addActions(workspaces.getInspect().getCanvasPanel().getLayerActions());
    QAction* hide = addAction(tr("&Hide All Layers"), Qt::Key_H);
    hide->setCheckable(true);
    for (Canvas* canvas : workspaces.findChildren<Canvas*>()) {
        connect(hide, &QAction::toggled, canvas, &Canvas::setLayersHidden);
    }
    addSeparator();
    addSetting(tr("&Colours"), "appearance",
               {{{}, tr("As the Desktop")}, {"light", tr("Light")}, {"dark", tr("Dark")}}, setAppearance);
    // Each language is named in itself.
    addSetting(
        tr("&Language"), "language",
        {{{}, tr("As the Desktop")}, {"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}},
        [&session](const QString&) {
            Q_EMIT session.warningReported(tr(
                "The language changes when HoughLens next starts. German and Chinese are model-translated."));
        });
}

void ViewMenu::addSetting(const QString& title, const char* key,
                          const QList<std::pair<QString, QString>>& choices,
                          const std::function<void(const QString&)>& apply)
{
    QMenu* menu = addMenu(title);
    menu->setObjectName(key);
    auto* group = new QActionGroup(menu);
    for (const auto& choice : choices) {
        QAction* action =
            group->addAction(menu->addAction(choice.second, this, [key, apply, value = choice.first] {
                QSettings().setValue(key, value);
                apply(value);
            }));
        action->setCheckable(true);
        action->setChecked(QSettings().value(key).toString() == choice.first);
    }
}

} // namespace houghlens
