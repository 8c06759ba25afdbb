#include "tests/support/window_driver.h"

#include "ui/widgets/message_bar.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QTabBar>
#include <QTimer>

namespace houghlens {

WindowDriver::WindowDriver(bool checkModels)
{
    for (QAbstractItemView* view : m_window.findChildren<QAbstractItemView*>()) {
        if (checkModels && !view->objectName().isEmpty() && !view->inherits("QTreeWidget") &&
            !view->inherits("QListWidget") && !view->inherits("QTableWidget")) {
            new QAbstractItemModelTester(view->model(), view->model());
        }
    }
    m_window.setWindowState({});
    m_window.resize(1366, 768);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window)) {
        qFatal("The window did not become active");
    }
}

void WindowDriver::waitUntilIdle()
{
    const auto isIdle = [&] {
        QCoreApplication::processEvents();
        return getSession().getJobs().isIdle();
    };
    if (!QTest::qWaitFor(isIdle, 600'000)) {
        qFatal("Timeout: a job is still running after 600 s");
    }
    for (int depth = 0; depth < 4; ++depth) { // each layout asks its parent's in turn
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

void WindowDriver::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QDropEvent release({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &release);
    waitUntilIdle();
}

void WindowDriver::click(const QString& name)
{
    for (QAbstractButton* button : m_window.findChildren<QAbstractButton*>()) {
        const auto* tool = qobject_cast<QToolButton*>(button);
        if (button->isVisible() &&
            (button->objectName() == name ||
             (tool && tool->defaultAction() && tool->defaultAction()->objectName() == name))) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            return;
        }
    }
    qFatal("No button %s is in view", qPrintable(name));
}

void WindowDriver::clickRow(const QString& view, int row)
{
    const auto& list = find<QAbstractItemView>(view);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(row, 0)).center());
}

void WindowDriver::clickImage(Point inImage)
{
    QTest::mouseClick(&getCanvas(), Qt::LeftButton, {}, getCanvas().getView().map(toQt(inImage)).toPoint());
}

void WindowDriver::hover(Point inImage)
{
    const QPointF location = getCanvas().getView().map(toQt(inImage));
    QMouseEvent move(QEvent::MouseMove, location, getCanvas().mapToGlobal(location), Qt::NoButton,
                     Qt::NoButton, {});
    QCoreApplication::sendEvent(&getCanvas(), &move);
}

void WindowDriver::drag(Point from, Point to)
{
    const auto location = [&](Point point) { return getCanvas().getView().map(toQt(point)).toPoint(); };
    QTest::mousePress(&getCanvas(), Qt::LeftButton, {}, location(from));
    QTest::mouseMove(&getCanvas(), (location(from) + location(to)) / 2);
    QTest::mouseMove(&getCanvas(), location(to));
    QTest::mouseRelease(&getCanvas(), Qt::LeftButton, {}, location(to));
}

void WindowDriver::clickTab(int index, const QString& bar)
{
    auto& tabs = find<QTabBar>(bar);
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
    waitUntilIdle();
}

void WindowDriver::selectItem(const QString& comboBox, int index)
{
    auto& box = find<QComboBox>(comboBox);
    for (int i = 0; i <= index; ++i) {
        box.setFocus();
        QTest::keyClick(&box, i == 0 ? Qt::Key_Home : Qt::Key_Down);
    }
    waitUntilIdle();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    m_window.activateWindow();
    getCanvas().setFocus();
    QCoreApplication::processEvents();
    QTest::keyClick(&getCanvas(), key, modifiers);
}

void WindowDriver::answerFileDialog(const QString& path)
{
    auto* timer = new QTimer(&m_window);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, path] {
        if (const auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        }
    });
    timer->start(10);
}

void WindowDriver::answerQuestion(QMessageBox::StandardButton button)
{
    auto* timer = new QTimer(&m_window);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, button] {
        if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            timer->stop();
            QTest::mouseClick(box->button(button), Qt::LeftButton);
        }
    });
    timer->start(10);
}

QString WindowDriver::getMessage()
{
    const auto& bar = find<MessageBar>();
    return bar.isVisible() ? bar.getText() : QString();
}

} // namespace houghlens
