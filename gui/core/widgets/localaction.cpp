// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/localaction.h"

#include "gui/core/widgets/controls.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

namespace ibscope {
namespace {

/// Qt drops a shortcut that the window has too as ambiguous, so the keys are claimed before it looks.
class LocalKeyClaimer : public QObject {
public:
    explicit LocalKeyClaimer(QAction* action) : QObject(action), m_action(action) {}

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        const QKeyCombination pressed(key->modifiers() & ~Qt::KeypadModifier, Qt::Key(key->key()));
        if (!m_action->isEnabled() || !m_action->shortcuts().contains(pressed))
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            m_action->trigger();
        return true;
    }

private:
    QAction* m_action;
};

} // namespace

QAction* addLocalAction(QWidget& owner, const QString& text, const QList<QKeySequence>& keys, std::function<void()> act)
{
    auto* action = new QAction(text, &owner);
    action->setIconText(commandName(text));
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setShortcutVisibleInContextMenu(true);
    QObject::connect(action, &QAction::triggered, &owner, std::move(act));
    owner.addAction(action);
    owner.installEventFilter(new LocalKeyClaimer(action));
    return action;
}

void addSeparator(QWidget& owner)
{
    auto* separator = new QAction(&owner);
    separator->setSeparator(true);
    owner.addAction(separator);
}

QList<QKeySequence> zoomInKeys()
{
    return {Qt::Key_Plus, Qt::SHIFT | Qt::Key_Plus, Qt::Key_Equal};
}

} // namespace ibscope
