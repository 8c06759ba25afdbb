#include "ui/shell/help_menu.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace houghlens {

HelpMenu::HelpMenu(QMainWindow* window) : QMenu(tr("&Help"), window)
{
    addAction(tr("&Keys"), Qt::Key_F1, this, [this, window] { showKeys(window); });
    addAction(tr("&About HoughLens"), this, [window] {
        QMessageBox::about(window, tr("About HoughLens"),
                           tr("HoughLens %1\n\nA Hough voting detector that explains itself, after "
                              "\"Backprojection Revisited\" by Razavi, Gall and Van Gool (ECCV 2010).")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

void HelpMenu::showKeys(QMainWindow* window)
{
    auto* list = new QTreeWidget;
    list->setHeaderLabels({tr("Action"), tr("Keys")});
    list->setRootIsDecorated(false);
    for (const QAction* menu : window->menuBar()->actions()) {
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty()) {
                list->addTopLevelItem(new QTreeWidgetItem(
                    {action->text().remove(u'&'), action->shortcut().toString(QKeySequence::NativeText)}));
            }
        }
    }
    list->addTopLevelItem(new QTreeWidgetItem({tr("Set the view"), tr("1 to 9")}));
    list->addTopLevelItem(new QTreeWidgetItem({tr("Move by 1 or 10 pixels"), tr("Arrows, with Shift")}));
    list->addTopLevelItem(new QTreeWidgetItem({tr("Zoom at the pointer"), tr("Wheel")}));
    list->addTopLevelItem(new QTreeWidgetItem({tr("Pan"), tr("Drag")}));
    list->resizeColumnToContents(0);

    auto* dialog = new QDialog(window);
    dialog->setObjectName("keys");
    dialog->setWindowTitle(tr("Keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    (new QVBoxLayout(dialog))->addWidget(list);
    dialog->resize(380, 560);
    dialog->show();
}

} // namespace houghlens
