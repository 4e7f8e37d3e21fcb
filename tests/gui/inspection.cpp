// SPDX-License-Identifier: GPL-3.0-or-later
#include "inspection.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QStyleOptionComboBox>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace ibscope::test {
namespace {

QString describeWidget(const QWidget& widget)
{
    return QStringLiteral("%1 \"%2\"")
        .arg(QLatin1String(widget.metaObject()->className()),
             (QStringList{widget.objectName(), widget.accessibleName(), widget.property("text").toString().left(60)}
                  .join(u' ')
                  .simplified()));
}

bool clipsChoice(const QComboBox& box)
{
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const QRect field = box.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box);
    return !box.isEditable() && box.fontMetrics().horizontalAdvance(box.currentText()) > field.width();
}

bool clipsHeading(const QHeaderView& header)
{
    for (int section = 0; header.orientation() == Qt::Horizontal && section < header.count(); ++section) {
        const QString title = header.model()->headerData(section, Qt::Horizontal).toString();
        const int margins = 2 * header.style()->pixelMetric(QStyle::PM_HeaderMargin);
        if (!header.isSectionHidden(section) &&
            header.fontMetrics().horizontalAdvance(title) + margins > header.sectionSize(section))
            return true;
    }
    return false;
}

bool clipsText(const QWidget& widget)
{
    const bool narrow = widget.sizeHint().width() > widget.width();
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return !label->text().isEmpty() &&
               (label->wordWrap() ? label->heightForWidth(label->width()) > label->height() : narrow);
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        return button->objectName() == u"qt_toolbar_ext_button" || (narrow && !button->text().isEmpty());
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget))
        return field->fontMetrics().horizontalAdvance(field->placeholderText()) + 8 > field->width();
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return clipsChoice(*box);
    if (const auto* header = qobject_cast<const QHeaderView*>(&widget))
        return clipsHeading(*header);
    return narrow && qobject_cast<const QTabBar*>(&widget);
}

void collectLaidOut(const QLayout& layout, QList<const QWidget*>& widgets)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->layout())
            collectLaidOut(*item->layout(), widgets);
        else if (item->widget() && item->widget()->isVisible())
            widgets << item->widget();
    }
}

QStringList collisionsIn(const QWidget& parent)
{
    QList<const QWidget*> children;
    if (parent.layout())
        collectLaidOut(*parent.layout(), children);
    QStringList faults;
    while (!children.isEmpty()) {
        const QWidget* child = children.takeLast();
        if (!child->size().isEmpty() && !parent.rect().contains(child->geometry()))
            faults << QStringLiteral("%1 sticks out").arg(describeWidget(*child));
        for (const QWidget* other : children) {
            if (child->geometry().intersects(other->geometry()))
                faults << QStringLiteral("%1 overlaps %2").arg(describeWidget(*child), describeWidget(*other));
        }
    }
    return faults;
}

/// Who has which key.
class KeyClaims {
public:
    void add(const QKeySequence& keys, const QString& owner)
    {
        if (!keys.isEmpty() && m_owners.contains(keys))
            faults << QStringLiteral("%1 is for both \"%2\" and \"%3\"").arg(keys.toString(), m_owners[keys], owner);
        m_owners[keys] = owner;
    }

    void addMnemonic(const QString& text) { add(QKeySequence::mnemonic(text), text); }

    void addShortcuts(const QList<QAction*>& actions, bool windowWide)
    {
        for (const QAction* action : actions) {
            if ((action->shortcutContext() == Qt::WindowShortcut) != windowWide)
                continue;
            for (const QKeySequence& keys : action->shortcuts())
                add(keys, action->text());
        }
    }

    QStringList faults;

private:
    QMap<QKeySequence, QString> m_owners;
};

QStringList keyClashes(const QWidget& window)
{
    KeyClaims claims;
    claims.addShortcuts(window.findChildren<QAction*>(), true);
    for (const QWidget* widget : shownIn<QWidget>(window)) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* tabs = qobject_cast<const QTabBar*>(widget);
        if (qobject_cast<const QAbstractButton*>(widget) || (label && label->buddy()))
            claims.addMnemonic(widget->property("text").toString());
        for (int tab = 0; tabs && tab < tabs->count(); ++tab)
            claims.addMnemonic(tabs->tabText(tab));
        for (const QAction* menu : qobject_cast<const QMenuBar*>(widget) ? widget->actions() : QList<QAction*>())
            claims.addMnemonic(menu->text());
    }
    QStringList faults = claims.faults;
    for (const QWidget* widget : shownIn<QWidget>(window)) {
        KeyClaims withFocus = claims;
        withFocus.addShortcuts(widget->actions(), false);
        faults << withFocus.faults.mid(claims.faults.size());
    }
    return faults;
}

bool isPartOfControl(const QWidget& widget)
{
    const QObject* whole = widget.parent();
    return qobject_cast<const QLineEdit*>(whole) || qobject_cast<const QTabBar*>(whole) ||
           qobject_cast<const QDockWidget*>(whole) || qobject_cast<const QAbstractItemView*>(whole);
}

} // namespace

QStringList layoutFaults(const QWidget& window)
{
    // What a panel and the window's frame leave of 1366 by 768.
    constexpr QSize room(1366, 700);
    QStringList faults = collisionsIn(window);
    if (const QSize least = window.minimumSizeHint(); least.expandedTo(room) != room)
        faults << QStringLiteral("The window needs %1 by %2").arg(least.width()).arg(least.height());
    for (const QWidget* widget : shownIn<QWidget>(window)) {
        if (clipsText(*widget))
            faults << QStringLiteral("%1 in %2 is clipped")
                          .arg(describeWidget(*widget), describeWidget(*widget->parentWidget()));
        faults << collisionsIn(*widget);
    }
    return faults;
}

QStringList keyboardFaults(const QWidget& window, const QList<QAction*>& listed)
{
    QStringList faults = keyClashes(window);
    for (QWidget* widget : shownIn<QWidget>(window)) {
        const bool takesFocus = (widget->focusPolicy() & Qt::TabFocus) != 0;
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        if (isPartOfControl(*widget) && button)
            continue;
        if ((button || (takesFocus && !widget->focusProxy())) &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults << QStringLiteral("%1 in %2 has no name")
                          .arg(describeWidget(*widget), describeWidget(*widget->parentWidget()));
        if (button && !takesFocus && button->actions().isEmpty())
            faults << QStringLiteral("No key leads to %1").arg(describeWidget(*widget));
        for (QAction* action : listed.isEmpty() ? QList<QAction*>() : widget->actions()) {
            if (!action->text().isEmpty() && !listed.contains(action))
                faults << QStringLiteral("\"%1\" of %2 is in no menu").arg(action->text(), describeWidget(*widget));
        }
    }
    return faults;
}

QStringList menuFaults(const QMenu& menu)
{
    KeyClaims claims;
    QStringList texts;
    for (const QAction* entry : menu.actions()) {
        if (entry->isSeparator() || !entry->isVisible())
            continue;
        if (entry->text().isEmpty() || texts.contains(entry->text()))
            claims.faults << QStringLiteral("\"%1\" tells no entry of \"%2\" apart").arg(entry->text(), menu.title());
        texts << entry->text();
        claims.addMnemonic(entry->text());
    }
    return claims.faults;
}

} // namespace ibscope::test
