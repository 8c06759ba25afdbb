#pragma once

#include "tests/support/testing.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QMessageBox>

namespace houghlens {

/// A window, and the mouse and keys to work it. Our item models in it are checked as they change.
class WindowDriver {
public:
    explicit WindowDriver(bool checkModels = true);

    MainWindow& getWindow() { return m_window; }
    Session& getSession() { return m_window.getSession(); }
    DatasetState& getDatasetState() { return getSession().getDatasetState(); }
    ModelState& getModelState() { return getSession().getModelState(); }
    InspectionState& getInspection() { return getSession().getInspection(); }
    Canvas& getCanvas()
    {
        return find<Canvas>("annotateCanvas").isVisible() ? find<Canvas>("annotateCanvas")
                                                          : find<Canvas>("inspectCanvas");
    }

    template <class T>
    T& find(const QString& name = {})
    {
        T* found = m_window.findChild<T*>(name);
        if (!found) {
            qFatal("The window has no %s", qPrintable(name));
        }
        return *found;
    }

    /// Until no job is running.
    void waitUntilIdle();
    void drop(const QString& path);
    /// The tool button of the action, or the button, with this name.
    void click(const QString& name);
    void clickRow(const QString& view, int row);
    void clickImage(Point inImage);
    void hover(Point inImage);
    void drag(Point from, Point to);
    void clickTab(int index, const QString& bar = "workspaces");
    /// With the keys, in the combo box's list.
    void selectItem(const QString& comboBox, int index);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Types the path into the next file dialog and accepts it.
    void answerFileDialog(const QString& path);

    /// Clicks a button of the next message box.
    void answerQuestion(QMessageBox::StandardButton button);

    int getRowCount(const QString& view) { return find<QAbstractItemView>(view).model()->rowCount(); }
    /// The canvas as it is drawn.
    QImage grabImage() { return getCanvas().grab().toImage(); }
    /// In the message bar; empty if that is hidden.
    QString getMessage();

private:
    MainWindow m_window;
};

} // namespace houghlens
