#include "ui/common/commands.h"

#include "ui/common/appearance.h"

#include <QEvent>

namespace houghlens {

Commands::Commands(const QString& title, QWidget* workspace)
    : QMenu(title, workspace), m_group(new QActionGroup(this))
{
    m_group->setExclusive(false);
    m_group->setEnabled(false);
    workspace->installEventFilter(this);
}

QAction* Commands::add(const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& callback, QWidget* focus)
{
    auto* action = new QAction(text, m_group);
    action->setShortcuts(keys);
    action->setShortcutContext(focus ? Qt::WidgetShortcut : Qt::WindowShortcut);
    connect(action, &QAction::triggered, this, callback);
    (focus ? focus : parentWidget())->addAction(action);
    if (!text.isEmpty()) {
        addAction(action);
    }
    return action;
}

void Commands::addArrowKeys(const std::function<void(QPoint)>& callback, QWidget* focus)
{
    for (const auto& [key, step] : {std::pair(Qt::Key_Left, QPoint(-1, 0)),
                                    {Qt::Key_Right, {1, 0}},
                                    {Qt::Key_Up, {0, -1}},
                                    {Qt::Key_Down, {0, 1}}}) {
        add(
            {}, {key}, [callback, by = step] { callback(by); }, focus);
        add(
            {}, {Qt::SHIFT | key}, [callback, by = 10 * step] { callback(by); }, focus);
    }
}

bool Commands::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_group->setEnabled(event->type() == QEvent::Show);
    }
    return false;
}

QAction* setDescription(QAction* action, const char* name, const char* icon, const QString& help)
{
    action->setObjectName(name);
    if (icon) {
        action->setIcon(loadIcon(icon));
    }
    action->setToolTip(
        action->shortcut().isEmpty()
            ? help
            : Commands::tr("%1 (%2)").arg(help, action->shortcut().toString(QKeySequence::NativeText)));
    return action;
}

} // namespace houghlens
