#include "engine/core/random.h"
#include "engine/io/image_cache.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

#include <malloc.h>

namespace houghlens {
namespace {

/// Works a window at random, with whatever is enabled and in view.
class Monkey {
public:
    Monkey(WindowDriver& driver, std::uint64_t seed) : m_driver(driver), m_random{seed}
    {
        // Menus and some dialogs run a loop of their own, in which only a timer can act.
        QObject::connect(&m_timer, &QTimer::timeout, [this] { exitNestedLoop(); });
        m_timer.start(2);
    }

    void performRandomAction()
    {
        QWidget* top =
            QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_driver.getWindow();
        const std::size_t kind = m_random.drawIndex(100);
        if (top != &m_driver.getWindow() && kind < 25) {
            QTest::keyClick(top, kind < 15 ? Qt::Key_Escape : Qt::Key_Return);
        } else if (kind < 30) {
            trigger(*top);
        } else if (QWidget* widget =
                       kind < 55 && top == &m_driver.getWindow() && m_driver.getCanvas().isVisible()
                           ? &m_driver.getCanvas()
                           : pickRandomWidget(*top)) {
            kind % 4 == 0 ? type(*widget) : sendMouseInput(*widget);
        }
        m_driver.getSession().getTraining() = {makeQuickSettings(false)}; // so that trainings finish
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    template <class T>
    T* pickRandomItem(QList<T*> items, const std::function<bool(const T*)>& isUsable)
    {
        items.removeIf(std::not_fn(isUsable));
        return items.isEmpty() ? nullptr : items[static_cast<qsizetype>(m_random.drawIndex(items.size()))];
    }

    QWidget* pickRandomWidget(QWidget& top)
    {
        return pickRandomItem<QWidget>(top.findChildren<QWidget*>(), [](const QWidget* widget) {
            return widget->isVisible() && widget->isEnabled() && !widget->size().isEmpty() &&
                   !widget->inherits("QMenuBar") && !widget->inherits("QSizeGrip") &&
                   (widget->focusPolicy() != Qt::NoFocus || widget->children().isEmpty() ||
                    widget->inherits("QTabBar"));
        });
    }

    void trigger(QWidget& top)
    {
        // The demo, new colours and random detection settings take long, and a checkable action without a
        // text hides a toolbar.
        if (QAction* action = pickRandomItem<QAction>(top.findChildren<QAction*>(), [](const QAction* one) {
                return one->isEnabled() && one->isVisible() && !one->menu() && one->objectName() != "quit" &&
                       one->objectName() != "demo" && one->objectName() != "detectionSettings" &&
                       one->parent()->objectName() != "appearance" &&
                       !(one->isCheckable() && one->text().isEmpty());
            })) {
            action->trigger();
        }
    }

    void type(QWidget& widget)
    {
        constexpr std::array keys = {Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,   Qt::Key_Down,
                                     Qt::Key_Tab,   Qt::Key_Return, Qt::Key_Home, Qt::Key_End,
                                     Qt::Key_Space, Qt::Key_Escape, Qt::Key_1,    Qt::Key_Backspace};
        widget.setFocus();
        QTest::keyClick(&widget, m_random.drawBernoulli(0.6)
                                     ? keys.at(m_random.drawIndex(keys.size()))
                                     : static_cast<Qt::Key>(Qt::Key_A + m_random.drawIndex(26)));
    }

    void sendMouseInput(QWidget& widget)
    {
        const QPointer<QWidget> alive = &widget;
        const auto location = [&] {
            return QPoint(static_cast<int>(m_random.drawIndex(widget.width())),
                          static_cast<int>(m_random.drawIndex(widget.height())));
        };
        const QPoint from = location();
        const QPoint to = m_random.drawBernoulli(0.3) ? location() : from;
        if (m_random.drawBernoulli(0.08)) {
            QWheelEvent wheel(from, widget.mapToGlobal(from), {},
                              {0, m_random.drawBernoulli(0.5) ? 240 : -240}, {}, Qt::ControlModifier,
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&widget, &wheel);
        } else if (m_random.drawBernoulli(0.08)) {
            QTest::mouseDClick(&widget, Qt::LeftButton, {}, from);
        } else {
            QTest::mousePress(&widget, Qt::LeftButton, {}, from);
            QCoreApplication::processEvents(); // a job may end in the middle of a drag
            if (alive) {
                QTest::mouseMove(&widget, to);
            }
            if (alive) {
                QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
            }
        }
    }

    void exitNestedLoop()
    {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            QTest::keyClick(popup, Qt::Key_Down);
            QTest::keyClick(popup, m_random.drawBernoulli(0.7) ? Qt::Key_Return : Qt::Key_Escape);
        } else if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            pickRandomItem<QAbstractButton>(box->buttons(), &QWidget::isEnabled)->click();
        } else if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            files->reject();
        }
    }

    WindowDriver& m_driver;
    Random m_random;
    QTimer m_timer;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// HOUGHLENS_MONKEY_SEED and HOUGHLENS_MONKEY_ACTIONS change the run. The moments at which jobs end
    /// differ every time.
    void tenThousandRandomActions()
    {
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const int actions = qEnvironmentVariable("HOUGHLENS_MONKEY_ACTIONS", "10000").toInt();
        const TemporaryDirectory temporaryDirectory;
        WindowDriver d;
        Monkey monkey(d, qEnvironmentVariableIntValue("HOUGHLENS_MONKEY_SEED"));
        // The image cache is bounded, but would otherwise fill at a random moment and look like a leak.
        for (const ImageEntry& entry : getSmallDemo({}).dataset->images) {
            loadCachedImage(entry);
        }
        for (const Example& example : getSmallModel(false)->examples) {
            loadExampleCrop(example);
        }
        constexpr int rounds = 10;
        std::vector<std::pair<qsizetype, double>> sizes; // objects and megabytes
        for (int round = 0; round <= rounds; ++round) {
            // Each round starts from the same state, so that what it holds can be compared.
            for (QDialog* dialog : d.getWindow().findChildren<QDialog*>()) {
                dialog->reject();
            }
            d.find<QAction>("play").setChecked(false);
            d.waitUntilIdle();
            d.getSession().setDiscardGuard([] { return true; });
            d.drop(writeEditedDemo(temporaryDirectory.getPath(QString::number(round)),
                                   [](std::size_t, ImageEntry&) {}));
            d.drop(getSmallModelFile(round % 2 == 0));
            d.clickTab(1);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const struct mallinfo2 heap = mallinfo2();
            sizes.emplace_back(d.getWindow().findChildren<QObject*>().size(),
                               static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6);
            for (int i = 0; round < rounds && i < actions / rounds; ++i) {
                monkey.performRandomAction();
            }
        }
        qInfo() << "Objects and megabytes after each round:" << sizes;
        VERIFY_AT_LEAST(static_cast<double>(sizes[2].first + 60 - sizes[rounds].first), 0);
        VERIFY_AT_LEAST(sizes[2].second + 25 - sizes[rounds].second, 0);
    }
};

HOUGHLENS_TEST(MonkeyTest)

} // namespace houghlens

#include "monkey_test.moc"
